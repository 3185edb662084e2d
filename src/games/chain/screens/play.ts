import type { Binding } from '../../../core/keys.ts';
import { confirmKeys } from '../../../core/keys.ts';
import { bold, type Line, paragraph } from '../../../core/line.ts';
import { type Editor, editorKeys, editorText, editorWith, typeInto } from '../../../core/line-editor.ts';
import { cycle } from '../../../core/numbers.ts';
import type { Settings } from '../../../core/profile.ts';
import { type Screen, type Step, step } from '../../../core/screen.ts';
import { capitalised } from '../../../core/text.ts';
import { boardPanes } from './board.ts';
import { chainHelp } from './help.ts';
import { atKeyboard, isHumansTurn, type Journey, timeLeftMs } from './journey.ts';
import { afterTime, andThen, dueInMs, hurry, resign, submit } from './moves.ts';
import { afterVoiceReply, listeningLines, startListening, stopListening } from './voice.ts';
import { newsLines, seatName } from './wording.ts';

const INPUT_LENGTH = 80;
/** More would squeeze a fourth seat off the board. */
const VERDICT_LINES = 6;

export function titleOf({ lexicon, chain }: Journey): string {
  const level = chain.seats.some(({ kind }) => kind === 'computer') ? ` · ${capitalised(chain.rules.level)}` : '';
  return `LAST LETTER · ${lexicon.name}${level}`;
}

function verdictOf(journey: Journey, width: number): Line[] {
  const { chain, remark, givingUp, voiceProblems } = journey;
  if (givingUp) {
    const name = seatName(chain, atKeyboard(chain) ?? chain.turn);
    return [[bold(`Give up, ${name}?`, 'warn'), ' Enter gives up. Esc carries on.']];
  }
  const news = newsLines(chain);
  const verdict = listeningLines(journey, width) ?? (remark ? paragraph(remark, width, 'warn') : news);
  return [...verdict, ...voiceProblems.flatMap((problem) => paragraph(problem, width, 'warn'))].slice(-VERDICT_LINES);
}

/** Typing always works, so it takes over from listening. */
function edited(journey: Journey, editor: Editor): Step<Journey> {
  return stopListening({ ...journey, editor, typedAhead: journey.typedAhead && editorText(editor) !== '' });
}

function offerKeys(journey: Journey): Binding<Journey>[] {
  if (!journey.offers) return [];
  const { words, heard } = journey.offers;
  const at = words.indexOf(editorText(journey.editor));
  const run = (key: string): Step<Journey> =>
    edited(journey, editorWith(words[at < 0 ? 0 : cycle(at, key === 'up' ? -1 : 1, words.length)]));
  if (!heard) return [{ keys: ['up'], label: 'mend it', run }];
  return [
    { keys: ['up', 'down'], label: 'pick', run },
    { keys: ['tab'], label: 'pick the next guess', quiet: true, run },
  ];
}

function listenKey(journey: Journey, settings: Settings): Binding<Journey> {
  if (!journey.setup.voice) {
    const text = 'Voice is off in this game. Choose it in the preferences, or use --voice.';
    return {
      keys: ['f5'],
      label: 'listen, with voice on',
      quiet: true,
      run: () => step(journey, { type: 'notice', text }),
    };
  }
  if (journey.listening) return { keys: ['f5'], label: 'stop listening', run: () => stopListening(journey) };
  const listen = (now: Journey): Step<Journey> => (isHumansTurn(now.chain) ? startListening(now, settings) : step(now));
  return { keys: ['f5'], label: 'listen', run: () => andThen(hurry(journey, settings), listen) };
}

function keysOf(journey: Journey, settings: Settings): Binding<Journey>[] {
  const seat = atKeyboard(journey.chain);
  const enter = (label: string): Binding<Journey> => ({ keys: ['enter'], label, run: () => submit(journey, settings) });
  const leave: Binding<Journey> = {
    keys: ['escape'],
    label: 'save and leave',
    run: () => step(journey, { type: 'back' }),
  };
  if (seat === undefined) return [enter('hurry along'), leave];
  if (journey.givingUp) {
    return confirmKeys(
      { label: 'give up', run: () => resign(journey, seat, settings) },
      { label: 'carry on', run: () => step({ ...journey, givingUp: false }) },
      'f8',
    );
  }
  return [
    enter('play'),
    listenKey(journey, settings),
    ...offerKeys(journey),
    { keys: ['f8'], label: 'give up', run: () => stopListening({ ...journey, givingUp: true }) },
    leave,
    ...editorKeys(journey.editor, (editor) => edited(journey, editor)),
  ];
}

export const playScreen: Screen<Journey> = {
  view(journey, { size }) {
    const { chain, editor } = journey;
    const verdict = verdictOf(journey, size.width - 4);
    const board = { chain, viewer: atKeyboard(chain), editor, verdict, timeLeftMs: timeLeftMs(journey), size };
    return { title: titleOf(journey), panes: boardPanes(board) };
  },
  keys: (journey, { settings }) => keysOf(journey, settings),
  update(journey, event, { settings }) {
    if (event.type === 'tick') return afterTime(journey, event.ms, settings);
    if (event.type === 'reply') return step(afterVoiceReply(journey, event));
    if (journey.givingUp || atKeyboard(journey.chain) === undefined) return step(journey);
    const { state: editor, effects } = typeInto(journey.editor, event, INPUT_LENGTH);
    return editor === journey.editor ? { state: journey, effects } : edited(journey, editor);
  },
  help: ({ chain }) => chainHelp(chain.rules),
  tickMs(journey) {
    const due = dueInMs(journey);
    // A running timer is redrawn as each whole second passes.
    return due === undefined ? undefined : Math.max(1, due % 1000 || Math.min(due, 1000));
  },
};
