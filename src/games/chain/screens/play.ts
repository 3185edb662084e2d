import { cycle } from '../../../common/numbers.ts';
import { capitalised } from '../../../common/text.ts';
import type { Settings } from '../../../core/profile.ts';
import { andThen, type Binding, type Screen, type Step, step } from '../../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys, giveUpQuestion } from '../../../ui/keys.ts';
import { bold, type Line, paragraph, span } from '../../../ui/line.ts';
import { type Editor, editorKeys, editorText, editorWith, typeInto } from '../../../ui/line-editor.ts';
import { allowsHints, HINT_COST, hintedWord, hintsLeft, takeHint } from '../rules.ts';
import { boardPanes } from './board.ts';
import {
  afterTime,
  agreementKeys,
  agreementLines,
  askOthersKeys,
  canAskOthers,
  dueInMs,
  giveUpSeat,
  skipPauses,
  submit,
} from './moves.ts';
import { atKeyboard, isHumansTurn, type PlayState, timeLeftMs } from './play-state.ts';
import { afterVoiceReply, listeningLines, startListening, stopListening } from './voice.ts';
import { chainHelp, newsLines, seatName } from './wording.ts';

const INPUT_LENGTH = 80;
/** More would squeeze a fourth seat off the board. */
const VERDICT_LINES = 6;

export function titleOf({ lexicon, chain }: PlayState): string {
  const level = chain.seats.some(({ kind }) => kind === 'computer') ? ` · ${capitalised(chain.rules.level)}` : '';
  return `LAST LETTER · ${lexicon.name}${level}`;
}

function hintLines({ chain, lexicon }: PlayState): Line[] {
  const word = hintedWord(chain, lexicon);
  if (!word) return [];
  const terms = `A hint costs ${HINT_COST} points. You have ${hintsLeft(chain)} left.`;
  return [['Hint: ', bold(word, 'accent'), span(`   ${terms}`, 'dim')]];
}

function hintKeys(play: PlayState, settings: Settings): Binding<PlayState>[] {
  const hint = (now: PlayState): Step<PlayState> => {
    if (!isHumansTurn(now.chain)) return step(now);
    const chain = takeHint(now.chain);
    if (chain !== now.chain) return step({ ...now, chain, remark: undefined, unlisted: undefined }, { type: 'save' });
    const text = hintsLeft(chain) > 0 ? 'The hint shows the whole word.' : 'You have used your hints for this game.';
    return step(now, { type: 'notice', text });
  };
  const run = (): Step<PlayState> => andThen(skipPauses(play, settings), hint);
  return allowsHints(play.chain) ? [{ keys: ['f2'], label: `hint (-${HINT_COST})`, run }] : [];
}

function verdictOf(play: PlayState, width: number): Line[] {
  const { chain, remark, givingUp, voiceProblems } = play;
  if (givingUp) {
    const name = seatName(chain, atKeyboard(chain) ?? chain.turn);
    return [giveUpQuestion('gives up', `Give up, ${name}?`)];
  }
  if (play.agreeing) return agreementLines(chain, play.agreeing);
  const told =
    remark && paragraph(canAskOthers(play) ? `${remark} F3 asks the others to allow it.` : remark, width, 'warn');
  const hint = hintLines(play);
  const verdict = listeningLines(play, width) ?? [...(told || newsLines(chain).slice(-2 + hint.length)), ...hint];
  return [...verdict, ...voiceProblems.flatMap((problem) => paragraph(problem, width, 'warn'))].slice(-VERDICT_LINES);
}

/** Typing always works, so it takes over from listening. */
function applyEdit(play: PlayState, editor: Editor): Step<PlayState> {
  return stopListening({ ...play, editor, typedAhead: play.typedAhead && editorText(editor) !== '' });
}

function suggestionKeys(play: PlayState): Binding<PlayState>[] {
  if (!play.suggestions) return [];
  const { words, heard } = play.suggestions;
  const at = words.indexOf(editorText(play.editor));
  const run = (key: string): Step<PlayState> =>
    applyEdit(play, editorWith(words[at < 0 ? 0 : cycle(at, key === 'up' ? -1 : 1, words.length)]));
  if (!heard) return [{ keys: ['up'], label: words.length > 1 ? 'take it' : 'mend it', run }];
  return [
    { keys: ['up', 'down'], label: 'pick', run },
    { keys: ['tab'], label: 'pick the next guess', quiet: true, run },
  ];
}

function listenKey(play: PlayState, settings: Settings): Binding<PlayState> {
  if (!play.setup.voice) {
    const text = 'Voice is off in this game. Choose it in the preferences, or use --voice.';
    return {
      keys: ['f5'],
      label: 'listen, with voice on',
      quiet: true,
      run: () => step(play, { type: 'notice', text }),
    };
  }
  if (play.listening) return { keys: ['f5'], label: 'stop listening', run: () => stopListening(play) };
  const listen = (now: PlayState): Step<PlayState> =>
    isHumansTurn(now.chain) ? startListening(now, settings) : step(now);
  return { keys: ['f5'], label: 'listen', run: () => andThen(skipPauses(play, settings), listen) };
}

function keysOf(play: PlayState, settings: Settings): Binding<PlayState>[] {
  const seat = atKeyboard(play.chain);
  const enter = (label: string): Binding<PlayState> => ({ keys: ['enter'], label, run: () => submit(play, settings) });
  const leave: Binding<PlayState> = {
    keys: ['escape'],
    label: 'save and leave',
    run: () => step(play, { type: 'back' }),
  };
  if (seat === undefined) return [enter('hurry along'), leave];
  if (play.agreeing) return agreementKeys(play, play.agreeing, settings);
  if (play.givingUp) {
    return giveUpKeys(
      () => giveUpSeat(play, seat, settings),
      () => step({ ...play, givingUp: false }),
    );
  }
  return [
    enter('play'),
    listenKey(play, settings),
    ...suggestionKeys(play),
    ...askOthersKeys(play),
    ...hintKeys(play, settings),
    { keys: [GIVE_UP_KEY], label: 'give up', run: () => stopListening({ ...play, givingUp: true }) },
    leave,
    ...editorKeys(play.editor, (editor) => applyEdit(play, editor)),
  ];
}

export const playScreen: Screen<PlayState> = {
  view(play, { size }) {
    const { chain, editor, lexicon } = play;
    const verdict = verdictOf(play, size.width - 4);
    const board = { chain, viewer: atKeyboard(chain), editor, verdict, timeLeftMs: timeLeftMs(play), lexicon, size };
    return { title: titleOf(play), panes: boardPanes(board) };
  },
  keys: (play, { settings }) => keysOf(play, settings),
  update(play, event, { settings }) {
    if (event.type === 'tick') return afterTime(play, event.ms, settings);
    if (event.type === 'reply') return step(afterVoiceReply(play, event));
    if (play.givingUp || play.agreeing || atKeyboard(play.chain) === undefined) return step(play);
    const { state: editor, effects } = typeInto(play.editor, event, INPUT_LENGTH);
    return editor === play.editor ? { state: play, effects } : applyEdit(play, editor);
  },
  help: ({ chain }) => chainHelp(chain.rules),
  tickMs(play) {
    const due = dueInMs(play);
    // A running timer is redrawn as each whole second passes.
    return due === undefined ? undefined : Math.max(1, due % 1000 || Math.min(due, 1000));
  },
};
