import * as v from 'valibot';
import { boundedList, boundedText, wholeUpTo } from '../../common/bounded.ts';
import { clamp } from '../../common/numbers.ts';
import type { Outcome } from '../../core/result.ts';
import type { RiddlesDetails } from './details.ts';
import { countsAsSeveralWords, hasLongAnswer, matchOf, normalised, sameWord } from './matching.ts';
import { ALLOWANCES, type Allowance, MODES } from './modes.ts';
import { GRADES, KINDS, type Riddle, riddleId, riddleSchema } from './riddle.ts';

const guessSchema = v.object({ text: boundedText, kind: v.picklist(['right', 'wrong', 'skip', 'close']) });
export type Guess = v.InferOutput<typeof guessSchema>;

const roundSchema = v.object({ id: boundedText, riddle: riddleSchema, guesses: boundedList(guessSchema) });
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

/** Also the format of a suspended game. */
export const quizSchema = v.object({
  ...setupSchema.entries,
  allowance: v.object({ tries: wholeUpTo(9), retries: wholeUpTo(9) }),
  /** The pack, as results record it. */
  source: v.optional(v.object({ name: boundedText, id: boundedText })),
  rounds: v.pipe(boundedList(roundSchema), v.nonEmpty()),
});
export type Quiz = v.InferOutput<typeof quizSchema>;

/** A guess that is explained, and neither costs anything nor enters the history. */
export type Refusal = 'repeated' | 'several words' | 'no word' | 'misspelt';

export function newRound(riddle: Riddle, id = riddleId(riddle)): Round {
  return { id, riddle, guesses: [] };
}

export function newQuiz(rounds: Round[], setup: Setup): Quiz {
  return { ...setup, allowance: ALLOWANCES[setup.mode], rounds };
}

export function setupOf({ mode, pack, grade, kind, unsolved = false, all = false }: Quiz): Setup {
  return { mode, pack, grade, kind, unsolved, all };
}

/** With choices on show, there is never an attempt for the last one: trying each in turn would always win. */
export function allowanceFor({ riddle }: Round, { tries, retries }: Allowance): Allowance {
  const most = (riddle.choices ?? Number.POSITIVE_INFINITY) - 1;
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
export function currentIndex({ rounds, allowance }: Quiz): number {
  return rounds.findIndex((round) => isOpen(round, allowance));
}

/** Each retry, and only a retry, brings a tip. */
export function tipsShown(round: Round, allowance: Allowance): string[] {
  const { tries, retries } = allowanceFor(round, allowance);
  const retriesBegun = attemptsSpent(round) - tries + Number(!isSolved(round));
  return [round.riddle.tip1, round.riddle.tip2].slice(0, clamp(retriesBegun, 0, retries));
}

export function guess(quiz: Quiz, typed: string): Quiz | Refusal {
  const index = currentIndex(quiz);
  const round = quiz.rounds[index];
  if (!round) return quiz;
  const kind = judgeGuess(round, typed);
  if (kind === 'repeated' || kind === 'several words' || kind === 'no word' || kind === 'misspelt') return kind;
  const guesses = [...round.guesses, { text: typed.trim(), kind }];
  return { ...quiz, rounds: quiz.rounds.with(index, { ...round, guesses }) };
}

function judgeGuess({ riddle, guesses }: Round, typed: string): Guess['kind'] | Refusal {
  if (typed.trim() === '') return 'skip';
  const word = normalised(typed);
  if (word === '') return 'no word';
  const match = matchOf(riddle, typed);
  if (match === 'right' || match === 'misspelt') return match;
  if (guesses.some(({ text }) => sameWord(normalised(text), word))) return 'repeated';
  return match === 'wrong' && countsAsSeveralWords(typed) && !hasLongAnswer(riddle) ? 'several words' : match;
}

export function scoreOf({ rounds }: Quiz): number {
  return rounds.filter(isSolved).length;
}

export function outcomeOf(quiz: Quiz): Outcome<RiddlesDetails> {
  const riddles = quiz.rounds.map((round) => ({
    name: round.riddle.name,
    ...attemptsUsed(round, quiz.allowance),
    solved: isSolved(round),
    id: round.id,
    tips: tipsShown(round, quiz.allowance).length,
  }));
  return { mode: quiz.mode, score: scoreOf(quiz), details: { riddles, ...(quiz.source && { pack: quiz.source }) } };
}
