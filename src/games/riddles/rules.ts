import * as v from 'valibot';
import { clamp, sum } from '../../common/numbers.ts';
import { capitalised, counted } from '../../common/text.ts';
import type { Outcome } from '../../core/result.ts';
import { boundedList, boundedText, whole } from '../../core/schemas.ts';
import { choicesOf, type FreeGuess, guessText, judge } from './answers.ts';
import { KINDS, MODES, type Mode } from './choices.ts';
import type { RiddlesDetails } from './progress.ts';
import { GRADES, type Riddle, riddleId, riddleSchema } from './riddle.ts';

export const RIDDLES_IN_A_GAME = 5;
const TIPS = 2;

/** The attempts at one riddle: first the tries, and then the retries, which bring tips. */
export interface Allowance {
  tries: number;
  retries: number;
}

export const ALLOWANCES: Record<Mode, Allowance> = {
  easy: { tries: 3, retries: 2 },
  recommended: { tries: 2, retries: 2 },
  hard: { tries: 2, retries: 0 },
};

export function allowanceText({ tries, retries }: Allowance): string {
  return `${counted(tries, 'try', 'tries')}, ${retries === 0 ? 'no retries' : `then ${counted(retries, 'retry', 'retries')}`}`;
}

const guessSchema = v.object({ text: boundedText, kind: v.picklist(['right', 'wrong', 'skip', 'tip', 'close']) });
type Guess = v.InferOutput<typeof guessSchema>;

/** One riddle of a game, with the guesses made at it. */
const roundSchema = v.object({
  id: boundedText,
  riddle: riddleSchema,
  guesses: boundedList(guessSchema),
  /** It follows the first five, for a player who stayed aboard. */
  extra: v.optional(v.boolean()),
});
export type Round = v.InferOutput<typeof roundSchema>;

/** What a game was started with, by the names of the flags. */
const setupSchema = v.object({
  mode: v.picklist(MODES),
  pack: v.optional(boundedText),
  grade: v.optional(v.picklist(GRADES)),
  kind: v.optional(v.picklist(KINDS)),
  unsolved: v.optional(v.boolean()),
  all: v.optional(v.boolean()),
});
export type Setup = v.InferOutput<typeof setupSchema>;

/** A game for one player, in play or suspended. The game in a room is the quiz, in `online/`. */
export const soloGameSchema = v.object({
  ...setupSchema.entries,
  allowance: v.object({ tries: whole(0, 9), retries: whole(0, 9) }),
  /** The pack, as results record it. */
  source: v.optional(v.object({ name: boundedText, id: boundedText })),
  rounds: v.pipe(boundedList(roundSchema), v.nonEmpty()),
  /** The riddle that was solved last is still on screen. */
  showsSolved: v.optional(v.boolean()),
});
export type SoloGame = v.InferOutput<typeof soloGameSchema>;

export function newRound(riddle: Riddle, id = riddleId(riddle)): Round {
  return { id, riddle, guesses: [] };
}

export function newGame(rounds: Round[], setup: Setup): SoloGame {
  return { ...setup, allowance: ALLOWANCES[setup.mode], rounds };
}

export function setupOf({ mode, pack, grade, kind, unsolved = false, all = false }: SoloGame): Setup {
  return { mode, pack, grade, kind, unsolved, all };
}

/** A riddle with choices allows one attempt, or trying each in turn would pay. */
export function allowanceFor({ riddle, extra }: Round, { tries, retries }: Allowance): Allowance {
  if (extra || choicesOf(riddle)) return { tries: 1, retries: 0 };
  const most = Number(riddle.choices ?? Number.POSITIVE_INFINITY) - 1;
  return { tries: Math.min(tries, most), retries: clamp(most - tries, 0, retries) };
}

export function isSolved({ guesses }: Round): boolean {
  return guesses.at(-1)?.kind === 'right';
}

export function attemptsSpent({ guesses }: Round): number {
  return guesses.filter(({ kind }) => kind !== 'close').length;
}

export function attemptsUsed(round: Round, { tries }: Allowance): Allowance {
  return { tries: Math.min(attemptsSpent(round), tries), retries: Math.max(0, attemptsSpent(round) - tries) };
}

function isOpen(round: Round, allowance: Allowance): boolean {
  const { tries, retries } = allowanceFor(round, allowance);
  return !isSolved(round) && attemptsSpent(round) < tries + retries;
}

/** The index of the riddle in play, or -1 once all are done. */
export function currentIndex({ rounds, allowance }: SoloGame): number {
  return rounds.findIndex((round) => isOpen(round, allowance));
}

/** Each retry, and only a retry, brings a tip. */
export function tipsShown(round: Round, allowance: Allowance): string[] {
  const { tries, retries } = allowanceFor(round, allowance);
  const retriesBegun = attemptsSpent(round) - tries + Number(!isSolved(round));
  return [round.riddle.tip1, round.riddle.tip2].slice(0, clamp(retriesBegun, 0, retries));
}

function withGuess(game: SoloGame, made: Guess): SoloGame {
  const index = currentIndex(game);
  const round = game.rounds[index];
  if (!round) return game;
  const rounds = game.rounds.with(index, { ...round, guesses: [...round.guesses, made] });
  return { ...game, rounds, showsSolved: made.kind === 'right' };
}

/** Why a guess changed nothing. */
export type Unspent = Exclude<FreeGuess, 'close'> | 'asks for a tip';

/** An empty guess passes one attempt. */
export function guess(game: SoloGame, typed: string): SoloGame | Unspent {
  const round = game.rounds[currentIndex(game)];
  if (!round || typed.trim() === '') return withGuess(game, { text: '', kind: 'skip' });
  const text = guessText(round.riddle, typed);
  const kind = judge(
    round.riddle,
    text,
    round.guesses.map((earlier) => earlier.text),
  );
  if (kind === 'right' || kind === 'close') return withGuess(game, { text, kind });
  const isAnswer = kind === 'wrong' && (choicesOf(round.riddle) || (round.riddle.exact && text.startsWith('?')));
  if (!isAnswer && /^((an? )?(hint|tip|clue|help)s?( please)?[.!?]*|\?+)$/i.test(text)) return 'asks for a tip';
  return kind === 'wrong' ? withGuess(game, { text, kind }) : kind;
}

function spending(game: SoloGame, attempts: number, kind: Guess['kind']): SoloGame {
  return attempts > 0 ? spending(withGuess(game, { text: '', kind }), attempts - 1, kind) : game;
}

/** How many attempts stand before a riddle's next tip. Nothing if it has no more to give. */
export function attemptsBeforeTip(round: Round, allowance: Allowance): number | undefined {
  const { tries, retries } = allowanceFor(round, allowance);
  const shown = tipsShown(round, allowance).length;
  return shown < Math.min(retries, TIPS) ? tries + shown - attemptsSpent(round) : undefined;
}

export function takeTip(game: SoloGame): SoloGame {
  const round = game.rounds[currentIndex(game)];
  return spending(game, (round && attemptsBeforeTip(round, game.allowance)) ?? 0, 'tip');
}

/** Passes every attempt that the riddle in play has left. */
export function giveUp(game: SoloGame): SoloGame {
  const round = game.rounds[currentIndex(game)];
  if (!round) return game;
  const { tries, retries } = allowanceFor(round, game.allowance);
  return spending(game, tries + retries - attemptsSpent(round), 'skip');
}

/** The index of the riddle that was last guessed at, or -1. */
export function lastGuessedIndex({ rounds }: SoloGame): number {
  return rounds.findLastIndex(({ guesses }) => guesses.length > 0);
}

/** The riddle on screen: the one just solved, the one in play, or the last once the game is over. */
export function shownIndex(game: SoloGame): number {
  const current = currentIndex(game);
  return game.showsSolved || current < 0 ? Math.max(0, lastGuessedIndex(game)) : current;
}

/** Whether the player has earned another riddle, by missing none of a game of the built-in ones. */
export function mayStayAboard({ rounds, source, unsolved, all }: SoloGame): boolean {
  return !source && !unsolved && !all && rounds.length >= RIDDLES_IN_A_GAME && rounds.every(isSolved);
}

export const POINTS = {
  perGrade: 100,
  byAttempt: [60, 30, 10],
  perTipNotTaken: 20,
  byMode: { easy: 0, recommended: 20, hard: 50 },
  /** For each riddle of an unbroken run before this one. */
  perInARow: 10,
  mostInARow: 50,
};

type PointsPart = [label: string, points: number];

/** What a solved riddle earned, part by part. A riddle with no grade counts as grade 2. */
export function pointsParts({ rounds, mode, allowance }: SoloGame, index: number): PointsPart[] {
  const round = rounds[index];
  if (!round || !isSolved(round)) return [];
  const { grade } = round.riddle;
  const attempt = attemptsSpent(round);
  const tips = tipsShown(round, allowance).length;
  const inARow = index - rounds.slice(0, index).findLastIndex((earlier) => !isSolved(earlier));
  const parts: PointsPart[] = [
    [grade ? `Grade ${'★'.repeat(grade)}` : 'Solved', POINTS.perGrade * (grade ?? 2)],
    [['First try', 'Second try', 'Third attempt'][attempt - 1] ?? '', POINTS.byAttempt[attempt - 1] ?? 0],
    [tips === 0 ? 'No tip' : 'Only one tip', POINTS.perTipNotTaken * (TIPS - tips)],
    [capitalised(mode), POINTS.byMode[mode]],
    [`${inARow} in a row`, Math.min(POINTS.mostInARow, POINTS.perInARow * (inARow - 1))],
  ];
  return parts.filter(([, points]) => points > 0);
}

export function pointsFor(game: SoloGame, index: number): number {
  return sum(pointsParts(game, index).map(([, points]) => points));
}

export function pointsOf(game: SoloGame): number {
  return sum(game.rounds.map((_, index) => pointsFor(game, index)));
}

export function outcomeOf(game: SoloGame): Outcome<RiddlesDetails> {
  const riddles = game.rounds.map((round, index) => ({
    name: round.riddle.name,
    ...attemptsUsed(round, game.allowance),
    solved: isSolved(round),
    id: round.id,
    tips: tipsShown(round, game.allowance).length,
    points: pointsFor(game, index),
    ...(round.extra && { extra: true }),
  }));
  return {
    mode: game.unsolved ? 'replay' : game.mode,
    score: game.rounds.filter(isSolved).length,
    details: { riddles, points: pointsOf(game), ...(game.source && { pack: game.source }) },
  };
}
