// The screen of a game for one player: the ride, the riddle, the attempts or the points, and the input.
import { withCommas } from '../../common/numbers.ts';
import { capitalised, counted, pad, truncate } from '../../common/text.ts';
import type { Context } from '../../core/screen.ts';
import { artLines, artNamed } from '../../ui/art.ts';
import { giveUpQuestion } from '../../ui/keys.ts';
import {
  bold,
  clickable,
  hanging,
  type Line,
  lineWidth,
  padLine,
  paragraph,
  type Span,
  span,
  spread,
} from '../../ui/line.ts';
import { type Editor, editorLine } from '../../ui/line-editor.ts';
import {
  body,
  box,
  columns,
  type Frame,
  inner,
  type Pane,
  type Rect,
  rows,
  type Size,
  scrolledBox,
  unboxed,
} from '../../ui/pane.ts';
import { choicesOf, freeGuessText, rightAnswers } from './answers.ts';
import { choiceAdvice, choiceLines } from './choice-list.ts';
import { hasLongAnswer } from './matching.ts';
import { KIND_NAMES, nameRepeatsText, type Riddle } from './riddle.ts';
import { LARGE_RIDE_HEIGHT, RIDE_HEIGHT, rideLines } from './ride.ts';
import {
  type Allowance,
  allowanceFor,
  allowanceText,
  attemptsBeforeTip,
  attemptsSpent,
  attemptsUsed,
  currentIndex,
  isSolved,
  lastGuessedIndex,
  mayStayAboard,
  pointsFor,
  pointsOf,
  pointsParts,
  type Round,
  type SoloGame,
  shownIndex,
  tipsShown,
  type Unspent,
} from './rules.ts';

export interface PlayState {
  game: SoloGame;
  editor: Editor;
  /** The last guess, if it changed nothing. */
  unspent?: { why: Unspent; typed: string };
  /** The question "Give up this riddle?" is open. */
  givingUp?: boolean;
  /** The first line shown of a riddle too long for its pane. */
  top: number;
  /** The guard's. */
  remark?: string;
  /** How long the train has been under way. Absent while it stands. */
  travelMs?: number;
  /** It is a stop of a journey, which has its own route and its own points. */
  isStop?: boolean;
}

export const shownRound = (game: SoloGame): Round => game.rounds[shownIndex(game)] as Round;

/** A riddle's name, text and choices, with the tips given so far. It needs no answer, so it can show one from a server. */
export function riddleLines(
  { name, riddle, choices }: Pick<Riddle, 'name' | 'riddle' | 'choices'>,
  tips: readonly string[],
  width: number,
  chosen?: string,
): Line[] {
  const listed = choicesOf({ choices });
  return [
    ...(nameRepeatsText({ name, riddle }) ? [] : [...paragraph(name, width, 'title'), '']),
    ...paragraph(riddle, width),
    ...(listed ? ['', ...choiceLines(listed, width, chosen)] : []),
    ...tips.flatMap((tip, index) => ['', ...hanging(bold(`Tip ${index + 1}  `, 'key'), tip, width, 'accent')]),
  ];
}

function shownLines(game: SoloGame, width: number): Line[] {
  const round = shownRound(game);
  const { riddle } = round;
  if (!isSolved(round)) return riddleLines(riddle, tipsShown(round, game.allowance), width);
  const chosen = choicesOf(riddle) && round.guesses.at(-1)?.text;
  const answer = chosen ?? riddle.answer;
  const others = chosen ? rightAnswers(riddle).filter((each) => each !== chosen) : [];
  return [
    ...riddleLines(riddle, [], width, chosen),
    '',
    [bold('✓ Correct! ', 'good'), span(` ${answer} `, 'good', { bold: true, inverse: true })],
    ...(others.length > 0 ? paragraph(`Also right: ${others.join(', ')}`, width, 'good') : []),
    ...(riddle.why ? paragraph(riddle.why, width, 'accent') : []),
  ];
}

const INPUT_HEIGHT = 4;
const GUARD_HEIGHT = 5;
const LARGE_WINDOW = 36;

interface Layout {
  ride: Rect;
  left: Rect;
  /** What the left pane holds. */
  lines: Line[];
  right: Rect;
  input: Rect;
  /** Only a large window has rows for it. */
  guard: Rect;
}

/** The ride gives up all but one of its rows to a riddle that needs them, and the attempts their pane to its choices. */
export function layoutOf({ game, isStop }: PlayState, size: Size): Layout {
  const usualWidth = Math.floor(size.width * 0.4);
  const beside = shownLines(game, size.width - usualWidth - 4);
  const isCrowded = beside.length > body(size).height - INPUT_HEIGHT - 3;
  const rightWidth = isCrowded && choicesOf(shownRound(game).riddle) && !game.showsSolved ? 0 : usualWidth;
  const lines = rightWidth > 0 ? beside : shownLines(game, size.width - 4);
  const isLarge = size.height >= LARGE_WINDOW && !isStop;
  const guardHeight = isLarge && !game.showsSolved ? GUARD_HEIGHT : 0;
  const inputHeight = isLarge && game.showsSolved ? GUARD_HEIGHT : INPUT_HEIGHT;
  const spare = body(size).height - inputHeight - guardHeight - lines.length - 2;
  const wanted = isLarge && spare >= LARGE_RIDE_HEIGHT ? LARGE_RIDE_HEIGHT : RIDE_HEIGHT;
  const rideHeight = isStop ? 0 : Math.max(1, Math.min(wanted, spare));
  const [ride, middle, input, guard] = rows(body(size), [rideHeight, 'rest', inputHeight, guardHeight]);
  const [left, right] = columns(middle, ['rest', rightWidth]);
  return { ride, left, right, input, guard, lines: spare > rideHeight ? ['', ...lines] : lines };
}

function attemptName(number: number, { tries }: Allowance): string {
  return number <= tries ? `try ${number}` : `retry ${number - tries}`;
}

function attemptLines(round: Round, allowance: Allowance): Line[] {
  let number = 0;
  const lines = round.guesses.map(({ text, kind }): Line => {
    if (kind === 'close') return [pad('', 10), span(`~ ${text}: close!`, 'warn')];
    const label = `  ${pad(attemptName(++number, allowance), 8)}`;
    if (kind === 'skip' || kind === 'tip')
      return [label, span(kind === 'tip' ? '- (for the tip)' : '✗ (passed)', 'dim')];
    return [label, span(`✗ ${text}`, 'bad')];
  });
  return [...lines, [bold(`  ${pad(attemptName(number + 1, allowance), 8)}`), bold('_', 'key')]];
}

/** The last `count` riddles before the one on screen. */
function pastLines(game: SoloGame, count: number, width: number): Line[] {
  const index = shownIndex(game);
  const first = Math.max(0, index - Math.max(0, count));
  return game.rounds.slice(first, index).map((done, offset): Line => {
    const number = `${first + offset + 1} `;
    if (!isSolved(done)) return [number, span('✗ not solved', 'bad')];
    const how = span(`✓ solved on ${attemptName(attemptsSpent(done), game.allowance)}`, 'good');
    return spread([number, how], `${pointsFor(game, first + offset)}`, width);
  });
}

/** The past riddles at the top, as many as fit, then `middle`, and `bottom` on the last rows. */
function underPast(game: SoloGame, middle: Line[], bottom: Line[], { width, height }: Size): Line[] {
  const room = height - bottom.length;
  const past = pastLines(game, room - middle.length - 1, width);
  const upper = [...past, ...(past.length > 0 ? [''] : []), ...middle].slice(-room);
  return [...upper, ...Array<Line>(room - upper.length).fill(''), ...bottom];
}

function attemptsPane(game: SoloGame, rect: Rect): Pane {
  const round = shownRound(game);
  const allowance = allowanceFor(round, game.allowance);
  const { tries, retries } = attemptsUsed(round, allowance);
  const remainingLine = (label: string, gone: number, allowed: number): Line =>
    allowed === 0
      ? [span(`${label}none ${game.allowance.retries > 0 ? 'for this one' : 'in this mode'}`, 'dim')]
      : [label, bold(`${allowed - gone} left`, 'accent'), ` of ${allowed}`];
  const remaining = [
    remainingLine('Tries    ', tries, allowance.tries),
    remainingLine('Retries  ', retries, allowance.retries),
  ];
  const attempts = [[bold(`Riddle ${shownIndex(game) + 1}`)], ...attemptLines(round, allowance)];
  return box(rect, 'Attempts', underPast(game, attempts, remaining, inner(rect)));
}

function pointsPane(game: SoloGame, rect: Rect): Pane {
  const { width } = inner(rect);
  const index = shownIndex(game);
  const parts = pointsParts(game, index).map(([label, points], place) =>
    spread(`  ${label}`, `${place > 0 ? '+' : ''}${points}`, width),
  );
  const total = spread([bold(`Riddle ${index + 1}`)], [bold(`= ${pointsFor(game, index)}`, 'good')], width);
  return box(rect, 'Points', underPast(game, [...parts, total], [], inner(rect)));
}

export function tipAdvice(game: SoloGame): string {
  const round = shownRound(game);
  const cost = attemptsBeforeTip(round, game.allowance);
  if (cost !== undefined) return `F2 takes the tip, and spends ${counted(cost, 'attempt')}.`;
  if (tipsShown(round, game.allowance).length > 0) return 'You have every tip.';
  return game.allowance.retries > 0 ? 'This one has no tips.' : 'Hard has no tips.';
}

/** What to say about the last guess. A miss stays in sight until the next guess, even when play has moved on. */
export function verdictOf({ game, unspent }: Pick<PlayState, 'game' | 'unspent'>): Span {
  if (unspent?.why === 'asks for a tip') return bold(`~ ${tipAdvice(game)} Asking is free.`, 'warn');
  if (unspent) return bold(`~ ${freeGuessText(unspent.why, unspent.typed)} No attempt spent.`, 'warn');
  const index = lastGuessedIndex(game);
  const round = game.rounds[index];
  const last = round?.guesses.at(-1);
  if (!round || !last || last.kind === 'right') {
    const next = shownRound(game);
    const choices = choicesOf(next.riddle);
    if (choices) return span(choiceAdvice(choices, next.riddle.also.length > 0), 'accent');
    if (next.extra) return span('One try, and no tips. A miss ends the ride, and you keep your points.', 'accent');
    const rest = game.allowance.retries > 0 ? '. F2 trades the tries for a tip.' : ' for each riddle.';
    return span(`Your ticket allows ${allowanceText(game.allowance)}${rest}`, 'accent');
  }
  if (last.kind === 'close') return bold(`~ ${freeGuessText('close', last.text)} No attempt spent.`, 'warn');
  if (last.kind === 'tip') return span('Here is your tip.', 'accent');
  const miss = last.kind === 'skip' ? '✗ Passed.' : `✗ Wrong: not "${truncate(last.text, 24)}".`;
  const lost = `Riddle ${index + 1} goes unsolved, for now.`;
  if (index !== currentIndex(game)) return bold(`${last.kind === 'skip' ? '✗' : miss} ${lost}`, 'bad');
  const triesLeft = allowanceFor(round, game.allowance).tries - attemptsSpent(round);
  return bold(
    `${miss} ${triesLeft > 0 ? `${counted(triesLeft, 'try', 'tries')} left.` : 'Retry, with a new tip.'}`,
    'bad',
  );
}

function inputPane(state: PlayState, rect: Rect, hasRemark: boolean): Pane {
  const { riddle } = shownRound(state.game);
  const { width } = inner(rect);
  const typed = editorLine(state.editor, width);
  const remark = [span(`Guard: "${state.remark}"`, 'dim')];
  const fits = hasRemark && state.remark && lineWidth(typed) + lineWidth(remark) + 4 <= width;
  const words = hasLongAnswer(riddle) ? 'Your answer, in a few words' : 'Your one-word answer';
  const wanted = riddle.exact ? 'Your exact answer: capitals and signs count' : words;
  return box(rect, riddle.choices ? 'Your choice' : wanted, [
    fits ? spread(typed, remark, width) : typed,
    state.givingUp ? giveUpQuestion('gives up', 'Give up this riddle?') : [verdictOf(state)],
  ]);
}

const OFFER = clickable(
  [bold('S', 'key'), bold(' stays aboard', 'good'), ' for more points: ★★★ riddles, one try each, until you miss.'],
  ['s'],
);

function guardPane({ game, remark }: PlayState, rect: Rect, { library }: Context): Pane {
  const isOffered = game.showsSolved && mayStayAboard(game) && !shownRound(game).extra;
  const said: Line[] = [remark ? `"${remark}"` : '', isOffered ? OFFER : ''];
  if (rect.height < GUARD_HEIGHT) return box(rect, 'The guard', said);
  const portrait = artLines(artNamed(library, 'ride', 'guard'));
  const lines = portrait.map((row, index) => [...padLine(row, 11), ...padLine(said[index - 1] ?? '', rect.width - 15)]);
  return box(rect, 'The guard', lines);
}

export function titleOf({ mode, unsolved }: SoloGame): string {
  return `RIDDLES · ${unsolved ? 'Replay · ' : ''}${capitalised(mode)}`;
}

function riddleLabel(game: SoloGame): string {
  const { riddle, extra } = shownRound(game);
  const { kind, grade } = riddle;
  const number = `Riddle ${shownIndex(game) + 1}${extra ? '' : ` of ${game.rounds.length}`}`;
  return [number, kind && KIND_NAMES[kind], grade && '★'.repeat(grade)].filter(Boolean).join(' · ');
}

export function playView(state: PlayState, context: Context): Frame {
  const { game, isStop, travelMs } = state;
  const { size, player, library } = context;
  const { ride, left, lines, right, input, guard } = layoutOf(state, size);
  return {
    title: titleOf(game),
    status: `${player.name} · ${withCommas(pointsOf(game))} points`,
    panes: [
      ...(isStop ? [] : [unboxed(ride, rideLines(game, travelMs, ride, library))]),
      scrolledBox(left, riddleLabel(game), lines, state.top),
      ...(game.showsSolved
        ? [pointsPane(game, right), guardPane(state, input, context)]
        : [...(right.width > 0 ? [attemptsPane(game, right)] : []), inputPane(state, input, guard.height === 0)]),
      ...(guard.height > 0 ? [guardPane(state, guard, context)] : []),
    ],
  };
}
