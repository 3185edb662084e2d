import { cycle } from '../../common/numbers.ts';
import { capitalised } from '../../common/text.ts';
import { progressOf } from '../../core/profile.ts';
import type { Context, Scene } from '../../core/screen.ts';
import type { MenuItem } from '../../ui/menu.ts';
import { menuScene } from '../../ui/menu-screen.ts';
import { builtInRiddles } from './built-in.ts';
import { selected } from './deal.ts';
import { ALLOWANCES, allowanceText, MODES, type Mode } from './modes.ts';
import { RULES } from './play.ts';
import { type Progress, progressSchema } from './progress.ts';
import { GRADES, KIND_NAMES, KINDS, type Riddle, riddleId } from './riddle.ts';

const MODE_TEXTS: Record<Mode, [label: string, about: string]> = {
  easy: ['[E]asy       ', 'The stopping service: room to think, and a tip with each retry.'],
  recommended: ['[R]ecommended', 'The express: two clear shots, then a tip with each retry.'],
  hard: ['[H]ard       ', 'The night mail: no stops, no tips, no sympathy.'],
};

const GRADE_TEXTS = { 1: '★ gentle', 2: '★★ tricky', 3: '★★★ fiendish' };

const MODE_ITEMS = MODES.map(
  (mode): MenuItem => ({
    label: MODE_TEXTS[mode][0],
    note: allowanceText(ALLOWANCES[mode]),
    about: MODE_TEXTS[mode][1],
    effects: [
      { type: 'remember', game: 'riddles', progress: { mode } },
      { type: 'back' },
      { type: 'play', game: 'riddles', options: { mode } },
    ],
  }),
);

function after<Value>(value: Value, values: readonly Value[]): Value {
  return values[cycle(values.indexOf(value), 1, values.length)] as Value;
}

function otherItems(progress: Progress, riddles: readonly Riddle[]): MenuItem[] {
  const { mode, grade, kind, met } = progress;
  const unsolved = selected(riddles, { unsolved: true }, progress).length;
  const solved = riddles.filter((riddle) => met[riddleId(riddle)]?.[1]).length;
  return [
    {
      label: '[G]rade      ',
      note: grade ? GRADE_TEXTS[grade] : 'climbing from ★ to ★★★',
      about: 'How hard the riddles are. Press again for the next grade.',
      effects: [{ type: 'remember', game: 'riddles', progress: { grade: after(grade, [undefined, ...GRADES]) } }],
    },
    {
      label: '[K]ind       ',
      note: kind ? KIND_NAMES[kind] : 'a mix',
      about: 'Verse, word play, logic and more. Press again for the next kind.',
      effects: [{ type: 'remember', game: 'riddles', progress: { kind: after(kind, [undefined, ...KINDS]) } }],
    },
    {
      label: '[U]nsolved   ',
      note: unsolved > 0 ? `${unsolved} to retry` : 'none',
      about: `Another go at the riddles that got away, on ${capitalised(mode)}.`,
      effects:
        unsolved > 0
          ? [{ type: 'back' }, { type: 'play', game: 'riddles', options: { unsolved: true } }]
          : [{ type: 'notice', text: 'No riddle has got away from you.' }],
    },
    {
      label: 'B[o]ok       ',
      note: `${solved} of ${riddles.length} solved`,
      about: 'The riddles that you have solved, with their answers.',
      effects: [{ type: 'visit', game: 'riddles', page: 'book' }],
    },
    { label: '[B]ack', about: 'Return to the station.', effects: [{ type: 'back' }] },
  ];
}

export function lobby(opening: Context): Scene {
  const riddles = builtInRiddles(opening.library);
  const progressIn = ({ profile }: Context): Progress => progressOf(profile, 'riddles', progressSchema);
  return menuScene(
    (context) => ({
      title: 'Riddles',
      intro: 'Five riddles, each with a one-word answer. No timer: this train waits.',
      label: 'Choose your ticket',
      items: [...MODE_ITEMS, ...otherItems(progressIn(context), riddles)],
      help: RULES,
    }),
    MODES.indexOf(progressIn(opening).mode),
  );
}
