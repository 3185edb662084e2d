import { clamp, untilNextBeat } from '../../common/numbers.ts';
import { type Binding, type Context, type Effect, type Screen, type Step, step } from '../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys } from '../../ui/keys.ts';
import { editorKeys, editorText, editorWith, typing } from '../../ui/line-editor.ts';
import { inner, lastTop } from '../../ui/pane.ts';
import { choicesOf, LONGEST_CHOICE } from './answers.ts';
import { choiceKeys } from './choice-list.ts';
import { dealExtra } from './deal.ts';
import { FRAME_MS, guardSays, type Occasion, TRAVEL_MS } from './ride.ts';
import {
  allowanceText,
  attemptsBeforeTip,
  attemptsSpent,
  currentIndex,
  giveUp,
  guess,
  lastGuessedIndex,
  mayStayAboard,
  POINTS,
  type Round,
  type SoloGame,
  shownIndex,
  takeTip,
  tipsShown,
} from './rules.ts';
import { layoutOf, type PlayState, playView, shownRound, tipAdvice } from './view.ts';

const GUESS_LENGTH = 60;
const SAVE: Effect = { type: 'save' };

export const HELP = [
  'Each riddle has a one-word answer, and there is no timer. When your tries are gone, each retry brings a new tip. F2 takes the next tip at once, and spends the attempts before it. An empty Enter passes one attempt, and F8 gives up the riddle.',
  `A solved riddle earns ${POINTS.perGrade} points for each star, and more for an early try, each tip not taken, a harder mode and an unbroken run. Solve all five, and you may stay aboard for more.`,
  'Capitals, accents, spaces, "a" or "the", plurals, and digits for number words make no difference. A sort of the answer wins too, as oak does for tree. A close guess, a slip in spelling and a repeat cost nothing. The game never tells you an answer: unsolved riddles come round again.',
];

const CHOICES_HELP = 'This riddle has choices, so it allows one try and no tips. Give a label or its text, or click.';
const EXACT_HELP = 'This answer is code, a command or a symbol. Unlike words, it counts only exactly as it is written.';

export function stateOf(game: SoloGame): PlayState {
  return { game, editor: editorWith(), top: 0 };
}

function withRemark(state: PlayState, occasion: Occasion, context: Context, ...effects: Effect[]): Step<PlayState> {
  if (state.isStop) return step(state, ...effects);
  const [remark, noted] = guardSays(occasion, state.game, context);
  return step({ ...state, remark }, ...effects, noted);
}

const departing = ({ settings }: Context): number | undefined => (settings.animation ? 0 : undefined);

export function boarding(game: SoloGame, occasion: 'start' | 'resume', context: Context): Step<PlayState> {
  const travelMs = occasion === 'start' ? departing(context) : undefined;
  return withRemark({ ...stateOf(game), travelMs }, occasion, context);
}

function occasionAfter(game: SoloGame): Occasion {
  const index = lastGuessedIndex(game);
  const round = game.rounds[index] as Round;
  const kind = round.guesses.at(-1)?.kind;
  const hasTip = tipsShown(round, game.allowance).length > 0;
  if (kind === 'close') return 'close';
  if (kind !== 'right' && index !== currentIndex(game)) return 'lost';
  if (kind !== 'right') return hasTip ? 'tip' : kind === 'skip' ? 'pass' : 'wrong';
  if (mayStayAboard(game) && !round.extra) return 'offer';
  if (hasTip) return 'helped';
  return attemptsSpent(round) === 1 ? 'first' : 'later';
}

/** Shows the game as it now is, and sets the train off if that is at the next riddle. */
function showing(state: PlayState, game: SoloGame, context: Context): PlayState {
  const hasMovedOn = shownIndex(game) !== shownIndex(state.game);
  // In a long riddle, a new tip or the answer is scrolled into sight.
  const hasNews = game.showsSolved || tipsShown(shownRound(game), game.allowance).length > 0;
  return {
    ...stateOf(game),
    isStop: state.isStop,
    top: hasNews ? Number.MAX_SAFE_INTEGER : 0,
    travelMs: hasMovedOn ? departing(context) : state.travelMs,
  };
}

function afterMove(state: PlayState, game: SoloGame, context: Context): Step<PlayState> {
  return withRemark(showing(state, game, context), occasionAfter(game), context, SAVE);
}

function hasOneTry(game: SoloGame): boolean {
  const { extra, riddle } = shownRound(game);
  return Boolean(extra || choicesOf(riddle));
}

function submit(state: PlayState, typed: string, context: Context): Step<PlayState> {
  // One Enter too many must not spend the only try.
  if (typed.trim() === '' && hasOneTry(state.game)) return step({ ...state, givingUp: true });
  const game = guess(state.game, typed);
  if (typeof game === 'string') return step({ ...state, editor: editorWith(), unspent: { why: game, typed } });
  return afterMove(state, game, context);
}

function tipKey(state: PlayState, context: Context): Binding<PlayState> {
  const { game, editor } = state;
  const hasTip = attemptsBeforeTip(shownRound(game), game.allowance) !== undefined;
  const run = (): Step<PlayState> => {
    if (!hasTip) return step(state, { type: 'notice', text: tipAdvice(game) });
    const taken = afterMove(state, takeTip(game), context);
    return { ...taken, state: { ...taken.state, editor } };
  };
  return { keys: ['f2'], label: 'tip', quiet: !hasTip, run };
}

function solvedKeys(state: PlayState, context: Context): Binding<PlayState>[] {
  const game = { ...state.game, showsSolved: false };
  const goOn = (): Step<PlayState> => withRemark(showing(state, game, context), 'onward', context, SAVE);
  if (currentIndex(game) >= 0) return [{ keys: ['enter'], label: 'next riddle', run: goOn }];
  const arrive = (key: string): Binding<PlayState> => ({ keys: [key], label: 'arrive', run: goOn });
  if (!mayStayAboard(game)) return [arrive('enter')];
  const stay = (): Step<PlayState> => {
    const extra = dealExtra(game, context);
    if (!extra) return goOn();
    return withRemark(showing(state, { ...game, rounds: [...game.rounds, extra] }, context), 'extra', context, SAVE);
  };
  return shownRound(state.game).extra
    ? [{ keys: ['enter'], label: 'next riddle', run: stay }, arrive('a')]
    : [arrive('enter'), { keys: ['s'], label: 'stay aboard', run: stay }];
}

function scrollKeys(state: PlayState, { size }: Context): Binding<PlayState>[] {
  const { left, lines } = layoutOf(state, size);
  const last = lastTop(lines, left);
  const by = (key: string): number => (key === 'up' ? -1 : 1) * (inner(left).height >> 1);
  const run = (key: string): Step<PlayState> =>
    step({ ...state, top: clamp(Math.min(state.top, last) + by(key), 0, last) });
  return last > 0 ? [{ keys: ['up', 'down'], label: 'scroll', run }] : [];
}

function keys(state: PlayState, context: Context): Binding<PlayState>[] {
  const leave: Binding<PlayState> = {
    keys: ['escape'],
    label: 'save and leave',
    run: () => step(state, { type: 'back' }),
  };
  if (state.game.showsSolved) return [...solvedKeys(state, context), ...scrollKeys(state, context), leave];
  if (state.givingUp) {
    return giveUpKeys<PlayState>(
      () => afterMove(state, giveUp(state.game), context),
      () => step({ ...state, givingUp: false }),
    );
  }
  return [
    {
      keys: ['enter'],
      label: editorText(state.editor).trim() || hasOneTry(state.game) ? 'answer' : 'answer (empty: pass)',
      run: () => submit(state, editorText(state.editor), context),
    },
    ...choiceKeys(choicesOf(shownRound(state.game).riddle), (choice) => submit(state, choice, context)),
    ...scrollKeys(state, context),
    tipKey(state, context),
    { keys: [GIVE_UP_KEY], label: 'give up', run: () => step({ ...state, givingUp: true }) },
    leave,
    ...editorKeys(state.editor, (editor) => step({ ...state, editor })),
  ];
}

export const playScreen: Screen<PlayState> = {
  view: playView,
  keys,
  update(state, event) {
    if (event.type === 'tick' && state.travelMs !== undefined) {
      const travelMs = state.travelMs + event.ms;
      return step({ ...state, travelMs: travelMs < TRAVEL_MS ? travelMs : undefined });
    }
    if (state.givingUp || state.game.showsSolved) return step(state);
    const { choices, exact } = shownRound(state.game).riddle;
    return typing(state, event, choices || exact ? LONGEST_CHOICE : GUESS_LENGTH);
  },
  tickMs: ({ travelMs }) => (travelMs === undefined ? undefined : untilNextBeat(travelMs, FRAME_MS)),
  help({ game, isStop }) {
    const { choices, exact } = shownRound(game).riddle;
    const own = choices ? [CHOICES_HELP] : exact ? [EXACT_HELP] : [];
    return [...own, `You have ${allowanceText(game.allowance)}. ${HELP[0]}`, ...HELP.slice(isStop ? 2 : 1)];
  },
};
