import * as v from 'valibot';
import { boundedList, boundedText, wholeUpTo } from '../../core/bounded.ts';
import type { Outcome } from '../../core/result.ts';
import type { RiddlesDetails } from './details.ts';
import { countsAsSeveralWords, hasLongAnswer, matchOf, normalised, sameWord, withLeaksHidden } from './matching.ts';
import { ALLOWANCES, type Allowance, MODES, type Mode } from './modes.ts';
import { type Riddle, riddleId, riddleSchema } from './riddle.ts';

const guessSchema = v.object({ text: boundedText, kind: v.picklist(['right', 'wrong', 'skip', 'close']) });
export type Guess = v.InferOutput<typeof guessSchema>;

const roundSchema = v.object({ id: boundedText, riddle: riddleSchema, guesses: boundedList(guessSchema) });
export type Round = v.InferOutput<typeof roundSchema>;

/** Also the format of a suspended game. */
export const quizSchema = v.object({
  mode: v.picklist(MODES),
  allowance: v.object({ tries: wholeUpTo(9), retries: wholeUpTo(9) }),
  pack: v.optional(boundedText),
  rounds: v.pipe(boundedList(roundSchema), v.nonEmpty()),
});
export type Quiz = v.InferOutput<typeof quizSchema>;

/** A guess that is explained, and neither costs anything nor enters the history. */
export type Refusal = 'repeated' | 'several words' | 'no word' | 'misspelt';

export function newQuiz(riddles: readonly Riddle[], mode: Mode, pack: string | undefined): Quiz {
  const rounds = riddles.map((riddle) => ({
    id: riddleId(riddle),
    riddle: pack === undefined ? riddle : withLeaksHidden(riddle),
    guesses: [],
  }));
  return { mode, allowance: ALLOWANCES[mode], ...(pack !== undefined && { pack }), rounds };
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

/** The index of the riddle in play, or -1 once all are done. */
export function currentIndex({ rounds, allowance }: Quiz): number {
  return rounds.findIndex((round) => !isSolved(round) && attemptsSpent(round) < allowance.tries + allowance.retries);
}

/** Each retry, and only a retry, brings a tip. */
export function tipsShown(round: Round, { tries, retries }: Allowance): string[] {
  return [round.riddle.tip1, round.riddle.tip2].slice(
    0,
    Math.max(0, Math.min(retries, attemptsSpent(round) - tries + 1)),
  );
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
  }));
  return { mode: quiz.mode, score: scoreOf(quiz), details: { riddles } };
}
