import { clamp } from '../../common/numbers.ts';
import { capitalised, pad } from '../../common/text.ts';
import { type Binding, type Context, type Screen, type Step, step } from '../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys, giveUpQuestion } from '../../ui/keys.ts';
import { bold, hanging, type Line, paragraph, span } from '../../ui/line.ts';
import { type Editor, editorKeys, editorLine, editorText, editorWith, typing } from '../../ui/line-editor.ts';
import {
  body,
  box,
  centredIn,
  columns,
  type Frame,
  inner,
  lastTop,
  type Rect,
  rows,
  type Size,
  scrolledBox,
} from '../../ui/pane.ts';
import { hasLongAnswer } from './matching.ts';
import { KIND_NAMES, nameRepeatsText, type Riddle } from './riddle.ts';
import {
  type Allowance,
  allowanceFor,
  allowanceText,
  attemptsSpent,
  attemptsUsed,
  currentIndex,
  type FreeGuess,
  guess,
  isSolved,
  lastExplanation,
  type Round,
  type SoloGame,
  scoreOf,
  tipsShown,
  verdictOf,
} from './rules.ts';

export interface PlayState {
  game: SoloGame;
  editor: Editor;
  freeGuess?: FreeGuess;
  /** The question "Give up this riddle?" is open. */
  givingUp?: boolean;
  /** The first line shown of a riddle too long for its pane. */
  top: number;
}

const USUAL_PANE_HEIGHT = 18;
const INPUT_HEIGHT = 4;

/** A riddle's name and text, with the tips given so far. It needs no answer, so it can show one from a server. */
export function riddleLines(
  { name, riddle }: Pick<Riddle, 'name' | 'riddle'>,
  tips: readonly string[],
  width: number,
): Line[] {
  return [
    '',
    ...(nameRepeatsText({ name, riddle }) ? [] : [...hanging(span('', 'plain'), name, width, 'title'), '']),
    ...paragraph(riddle, width),
    ...tips.flatMap((tip, index) => ['', ...hanging(bold(`Tip ${index + 1}  `, 'key'), tip, width, 'accent')]),
  ];
}

/** In a tall window the panes grow only for a riddle that needs it, so that the input stays near the text. */
function layout(size: Size, riddle: Riddle): { left: Rect; right: Rect; input: Rect } {
  const rightWidth = Math.floor(size.width * 0.4);
  const [fullLeft] = columns(body(size), ['rest', rightWidth]);
  const needed = riddleLines(riddle, [riddle.tip1, riddle.tip2], inner(fullLeft).width).length + 2;
  const area = centredIn(body(size), size.width, Math.max(USUAL_PANE_HEIGHT, needed) + INPUT_HEIGHT);
  const [top, input] = rows(area, ['rest', INPUT_HEIGHT]);
  const [left, right] = columns(top, ['rest', rightWidth]);
  return { left, right, input };
}

/** The riddle in play, or the last one once the game is over. */
function shownRound(game: SoloGame): { round: Round; index: number } {
  const current = currentIndex(game);
  const index = current < 0 ? game.rounds.length - 1 : current;
  return { round: game.rounds[index] as Round, index };
}

function shownLines(round: Round, allowance: Allowance, rect: Rect): Line[] {
  return riddleLines(round.riddle, tipsShown(round, allowance), inner(rect).width);
}

export function riddlePaneOf({ game }: PlayState, size: Size): { rect: Rect; lines: Line[] } {
  const { round } = shownRound(game);
  const rect = layout(size, round.riddle).left;
  return { rect, lines: shownLines(round, game.allowance, rect) };
}

function attemptName(number: number, { tries }: Allowance): string {
  return number <= tries ? `try ${number}` : `retry ${number - tries}`;
}

function attemptLines(round: Round, allowance: Allowance): Line[] {
  let number = 0;
  const lines = round.guesses.map(({ text, kind }): Line => {
    if (kind === 'close') return [pad('', 10), span(`~ ${text}: close!`, 'warn')];
    const label = `  ${pad(attemptName(++number, allowance), 8)}`;
    if (kind === 'skip') return [label, span('✗ (passed)', 'dim')];
    return [label, kind === 'right' ? span(`✓ ${text}`, 'good') : span(`✗ ${text}`, 'bad')];
  });
  return [...lines, [bold(`  ${pad(attemptName(number + 1, allowance), 8)}`), bold('_', 'key')]];
}

const PAST_SHOWN = 4;

function pastLines({ rounds, allowance }: SoloGame, index: number): Line[] {
  const first = Math.max(0, index - PAST_SHOWN);
  return rounds
    .slice(first, index)
    .map(
      (done, offset): Line => [
        `${first + offset + 1} `,
        isSolved(done)
          ? span(`✓ solved on ${attemptName(attemptsSpent(done), allowance)}`, 'good')
          : span('✗ not solved', 'bad'),
      ],
    );
}

function historyLines(game: SoloGame, { width, height }: Rect): Line[] {
  const { round, index } = shownRound(game);
  const allowance = allowanceFor(round, game.allowance);
  const { tries, retries } = attemptsUsed(round, allowance);
  const remainingLine = (label: string, gone: number, allowed: number): Line =>
    allowed === 0
      ? [span(`${label}none ${round.riddle.choices ? 'for this one' : 'in this mode'}`, 'dim')]
      : [label, bold(`${allowed - gone} left`, 'accent'), ` of ${allowed}`];
  const remaining = [
    remainingLine('Tries    ', tries, allowance.tries),
    remainingLine('Retries  ', retries, allowance.retries),
  ];
  // Until the next guess, the riddle just solved is explained under its line.
  const why = lastExplanation(game);
  const whyLines = why ? paragraph(why, width, 'dim').slice(0, height - PAST_SHOWN - 6) : [];
  const past = [...pastLines(game, index), ...whyLines];
  const heading: Line[] = [...past, ...(past.length > 0 ? [''] : []), [bold(`Riddle ${index + 1}`)]];
  const room = height - heading.length - remaining.length - 1;
  const attempts = attemptLines(round, allowance).slice(-room);
  return [...heading, ...attempts, ...Array<Line>(room - attempts.length + 1).fill(''), ...remaining];
}

function inputLabel(riddle: Riddle): string {
  if (riddle.choices) return 'Your choice';
  return hasLongAnswer(riddle) ? 'Your answer, in a few words' : 'Your one-word answer';
}

function riddlesView(state: PlayState, { size, player }: Context): Frame {
  const { game } = state;
  const verdict = verdictOf(game, state.freeGuess);
  const { round, index } = shownRound(game);
  const { left, right, input } = layout(size, round.riddle);
  const { kind, grade } = round.riddle;
  const label = [`Riddle ${index + 1} of ${game.rounds.length}`, kind && KIND_NAMES[kind], grade && '★'.repeat(grade)];
  return {
    title: `RIDDLES · ${capitalised(game.mode)}`,
    status: `${player.name} · Score ${scoreOf(game)}`,
    panes: [
      scrolledBox(left, label.filter(Boolean).join(' · '), shownLines(round, game.allowance, left), state.top),
      box(right, 'Attempts', historyLines(game, inner(right))),
      box(input, inputLabel(round.riddle), [
        editorLine(state.editor, inner(input).width),
        state.givingUp ? giveUpQuestion('gives up', 'Give up this riddle?') : [bold(verdict.text, verdict.tone)],
      ]),
    ],
  };
}

const GUESS_LENGTH = 60;

export const HELP = [
  'Each riddle has a one-word answer, and each one solved is a point. There is no timer. When your tries are gone, each retry brings a new tip. An empty Enter passes one attempt, and F8 gives up the riddle.',
  'Capitals, accents, spaces, "a" or "the", plurals, and digits for number words make no difference. A sort of the answer wins too, as oak does for tree. A close guess, a slip in spelling and a repeat cost nothing. The game never tells you an answer: unsolved riddles come round again.',
  'A game climbs from easy to hard: the stars are the grade. The book keeps the riddles that you solve. In a pack, an answer may have up to five words.',
];

export function openingState(game: SoloGame): PlayState {
  return { game, editor: editorWith(), top: 0 };
}

function submit(state: PlayState): Step<PlayState> {
  const game = guess(state.game, editorText(state.editor));
  if (typeof game === 'string') return step({ ...state, editor: editorWith(), freeGuess: game });
  const round = game.rounds[currentIndex(game)];
  // In a long riddle, a new tip is scrolled into sight.
  const top = round && tipsShown(round, game.allowance).length > 0 ? Number.MAX_SAFE_INTEGER : 0;
  return step({ game, editor: editorWith(), top }, { type: 'save' });
}

/** Passes every attempt that the riddle in play has left. */
function givenUp(game: SoloGame): SoloGame {
  const next = guess(game, '');
  if (typeof next === 'string' || next === game) return game;
  return currentIndex(next) === currentIndex(game) ? givenUp(next) : next;
}

function scrollKeys(state: PlayState, { size }: Context): Binding<PlayState>[] {
  const { rect, lines } = riddlePaneOf(state, size);
  const last = lastTop(lines, rect);
  const by = (key: string): number => (key === 'up' ? -1 : 1) * (inner(rect).height >> 1);
  const run = (key: string): Step<PlayState> =>
    step({ ...state, top: clamp(Math.min(state.top, last) + by(key), 0, last) });
  return last > 0 ? [{ keys: ['up', 'down'], label: 'scroll', run }] : [];
}

function keys(state: PlayState, context: Context): Binding<PlayState>[] {
  if (state.givingUp) {
    return giveUpKeys<PlayState>(
      () => step(openingState(givenUp(state.game)), { type: 'save' }),
      () => step({ ...state, givingUp: false }),
    );
  }
  return [
    {
      keys: ['enter'],
      label: editorText(state.editor).trim() ? 'answer' : 'answer (empty: pass)',
      run: () => submit(state),
    },
    ...scrollKeys(state, context),
    { keys: [GIVE_UP_KEY], label: 'give up', run: () => step({ ...state, givingUp: true }) },
    { keys: ['escape'], label: 'save and leave', run: () => step(state, { type: 'back' }) },
    ...editorKeys(state.editor, (editor) => step({ ...state, editor })),
  ];
}

export const playScreen: Screen<PlayState> = {
  view: riddlesView,
  keys,
  update: (state, event) => (state.givingUp ? step(state) : typing(state, event, GUESS_LENGTH)),
  help: ({ game }) => [`You have ${allowanceText(game.allowance)}. ${HELP[0]}`, ...HELP.slice(1)],
};
