import { capitalised } from '../../common/text.ts';
import type { Context, Effect, Scene } from '../../core/screen.ts';
import { choiceField, type Field } from '../../ui/form.ts';
import { type Lobby, lobbyScene } from '../../ui/lobby.ts';
import type { MenuItem } from '../../ui/menu.ts';
import { KINDS, type Mode } from './choices.ts';
import { filterRiddles, replayMode } from './deal.ts';
import { HELP } from './play.ts';
import { type Progress, progressSchema } from './progress.ts';
import { builtInRiddles, KIND_NAMES, type Riddle, riddleId } from './riddle.ts';
import { ALLOWANCES, allowanceText } from './rules.ts';

const MODE_TEXTS: Record<Mode, { label: string; about: string }> = {
  easy: { label: '[E]asy', about: 'The stopping service: room to think, and a tip with each retry.' },
  recommended: { label: '[R]ecommended', about: 'The express: two clear shots, then a tip with each retry.' },
  hard: { label: '[H]ard', about: 'The night mail: no stops, no tips, no sympathy.' },
};

/** The lobby closes first, so that leaving the game leads to the station. */
const playEffects = (options: object): Effect[] => [{ type: 'back' }, { type: 'play', game: 'riddles', options }];

function modeItem(mode: Mode): MenuItem {
  return {
    ...MODE_TEXTS[mode],
    note: allowanceText(ALLOWANCES[mode]),
    effects: [{ type: 'remember', game: 'riddles', progress: { mode } }, ...playEffects({ mode })],
  };
}

function moreItems(progress: Progress, riddles: readonly Riddle[]): MenuItem[] {
  const unsolved = filterRiddles(riddles, { unsolved: true }, progress).length;
  const solved = riddles.filter((riddle) => progress.met[riddleId(riddle)]?.[1]).length;
  return [
    {
      label: 'B[o]ok',
      note: `${solved} of ${riddles.length} solved`,
      about: 'The riddles that you have solved, with their answers.',
      effects: [{ type: 'visit', game: 'riddles', page: 'book' }],
    },
    {
      label: '[U]nsolved',
      note: unsolved > 0 ? `${unsolved} to retry` : 'none',
      about: `Another go at the riddles that got away, with tips, on ${capitalised(replayMode(progress))}.`,
      effects:
        unsolved > 0 ? playEffects({ unsolved: true }) : [{ type: 'notice', text: 'No riddle has got away from you.' }],
    },
    { label: '[B]ack', about: 'Return to the station.', effects: [{ type: 'back' }] },
  ];
}

function settings(progress: Progress): Field<Progress>[] {
  return [
    choiceField(progress, 'grade', {
      label: '[G]rade',
      about: 'How hard the riddles are.',
      choices: [
        [undefined, 'climbing from ★ to ★★★'],
        [1, '★ gentle'],
        [2, '★★ tricky'],
        [3, '★★★ fiendish'],
      ],
    }),
    choiceField(progress, 'kind', {
      label: '[K]ind',
      about: 'Verse, word play, logic and more.',
      choices: [[undefined, 'a mix'], ...KINDS.map((kind) => [kind, KIND_NAMES[kind]] as const)],
    }),
  ];
}

function lobbyOf(progress: Progress, riddles: readonly Riddle[]): Lobby<Progress> {
  const { mode, grade, kind } = progress;
  const note = [capitalised(mode), grade && '★'.repeat(grade), kind && KIND_NAMES[kind]].filter(Boolean).join(' · ');
  return {
    title: 'Riddles',
    intro: ['Five riddles, each with a one-word answer. No timer: this train waits.'],
    label: 'Choose your ticket',
    start: { label: 'Start', note, about: MODE_TEXTS[mode].about, effects: playEffects({ mode }) },
    choices: [modeItem('easy'), modeItem('recommended'), modeItem('hard')],
    more: [...settings(progress), ...moreItems(progress, riddles)],
    help: HELP,
  };
}

export function lobby({ library }: Context): Scene {
  const riddles = builtInRiddles(library);
  return lobbyScene('riddles', progressSchema, (progress) => lobbyOf(progress, riddles));
}
