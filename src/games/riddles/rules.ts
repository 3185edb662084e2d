import * as v from 'valibot';
import { clamp } from '../../common/numbers.ts';
import { counted } from '../../common/text.ts';
import type { Outcome } from '../../core/result.ts';
import { boundedList, boundedText, whole } from '../../core/schemas.ts';
import type { Tone } from '../../ui/line.ts';
import { KINDS, MODES, type Mode } from './choices.ts';
import { countsAsSeveralWords, hasLongAnswer, matchOf, normalised, sameWord } from './matching.ts';
import type { RiddlesDetails } from './progress.ts';
import { GRADES, type Riddle, riddleId, riddleSchema } from './riddle.ts';

export const RIDDLES_IN_A_GAME = 5;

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

const guessSchema = v.object({ text: boundedText, kind: v.picklist(['right', 'wrong', 'skip', 'close']) });
type Guess = v.InferOutput<typeof guessSchema>;

/** One riddle of a game, with the guesses made at it. */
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

/** A game for one player, in play or suspended. The game in a room is the quiz, in `online/`. */
export const soloGameSchema = v.object({
  ...setupSchema.entries,
  allowance: v.object({ tries: whole(0, 9), retries: whole(0, 9) }),
  /** The pack, as results record it. */
  source: v.optional(v.object({ name: boundedText, id: boundedText })),
  rounds: v.pipe(boundedList(roundSchema), v.nonEmpty()),
});
export type SoloGame = v.InferOutput<typeof soloGameSchema>;

/** A guess that is explained, and neither costs anything nor enters the history. */
export type FreeGuess = 'repeated' | 'several words' | 'no word' | 'misspelt';

export function newRound(riddle: Riddle, id = riddleId(riddle)): Round {
  return { id, riddle, guesses: [] };
}

export function newGame(rounds: Round[], setup: Setup): SoloGame {
  return { ...setup, allowance: ALLOWANCES[setup.mode], rounds };
}

export function setupOf({ mode, pack, grade, kind, unsolved = false, all = false }: SoloGame): Setup {
  return { mode, pack, grade, kind, unsolved, all };
}

/** A riddle with choices allows fewer attempts than it has choices, or trying each in turn would always win. */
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
export function currentIndex({ rounds, allowance }: SoloGame): number {
  return rounds.findIndex((round) => isOpen(round, allowance));
}

/** Each retry, and only a retry, brings a tip. */
export function tipsShown(round: Round, allowance: Allowance): string[] {
  const { tries, retries } = allowanceFor(round, allowance);
  const retriesBegun = attemptsSpent(round) - tries + Number(!isSolved(round));
  return [round.riddle.tip1, round.riddle.tip2].slice(0, clamp(retriesBegun, 0, retries));
}

export function guess(game: SoloGame, typed: string): SoloGame | FreeGuess {
  const index = currentIndex(game);
  const round = game.rounds[index];
  if (!round) return game;
  const kind = judgeGuess(round, typed);
  if (kind === 'repeated' || kind === 'several words' || kind === 'no word' || kind === 'misspelt') return kind;
  const guesses = [...round.guesses, { text: typed.trim(), kind }];
  return { ...game, rounds: game.rounds.with(index, { ...round, guesses }) };
}

function judgeGuess({ riddle, guesses }: Round, typed: string): Guess['kind'] | FreeGuess {
  if (typed.trim() === '') return 'skip';
  const word = normalised(typed);
  if (word === '') return 'no word';
  const match = matchOf(riddle, typed);
  if (match === 'right' || match === 'misspelt') return match;
  if (guesses.some(({ text }) => sameWord(normalised(text), word))) return 'repeated';
  return match === 'wrong' && countsAsSeveralWords(typed) && !hasLongAnswer(riddle) ? 'several words' : match;
}

export function scoreOf({ rounds }: SoloGame): number {
  return rounds.filter(isSolved).length;
}

export function outcomeOf(game: SoloGame): Outcome<RiddlesDetails> {
  const riddles = game.rounds.map((round) => ({
    name: round.riddle.name,
    ...attemptsUsed(round, game.allowance),
    solved: isSolved(round),
    id: round.id,
    tips: tipsShown(round, game.allowance).length,
  }));
  return { mode: game.mode, score: scoreOf(game), details: { riddles, ...(game.source && { pack: game.source }) } };
}

interface Verdict {
  text: string;
  tone: Tone;
}

const FREE_GUESS_TEXTS: Record<FreeGuess, string> = {
  repeated: 'You have already tried that one. No attempt spent.',
  'several words': 'One word only, please. No attempt spent.',
  misspelt: 'Nearly! Check the spelling. No attempt spent.',
  'no word': 'That has no letters in it. No attempt spent.',
};

/** What to say about the last guess. It stays in sight until the next one, even when play has moved on. */
export function verdictOf(game: SoloGame, freeGuess?: FreeGuess): Verdict {
  if (freeGuess) return { text: `~ ${FREE_GUESS_TEXTS[freeGuess]}`, tone: 'warn' };
  const { rounds, allowance } = game;
  const index = rounds.findLastIndex(({ guesses }) => guesses.length > 0);
  const round = rounds[index];
  const last = round?.guesses.at(-1);
  if (!last && rounds[0]?.riddle.choices) return { text: 'Type one of the choices, or its label.', tone: 'accent' };
  if (!round || !last)
    return { text: `Your ticket allows ${allowanceText(allowance)} for each riddle.`, tone: 'accent' };
  if (last.kind === 'right')
    return { text: `✓ Correct! Riddle ${index + 1} was "${round.riddle.answer}".`, tone: 'good' };
  if (last.kind === 'close')
    return { text: `~ Close! "${last.text}" is a fair guess, but not it. No attempt spent.`, tone: 'warn' };
  const miss = last.kind === 'skip' ? '✗ Passed.' : `✗ Wrong: not "${last.text}".`;
  if (index !== currentIndex(game)) return { text: `${miss} Riddle ${index + 1} goes unsolved.`, tone: 'bad' };
  const triesLeft = allowanceFor(round, allowance).tries - attemptsSpent(round);
  return {
    text: `${miss} ${triesLeft > 0 ? `${counted(triesLeft, 'try', 'tries')} left.` : 'Retry, with a new tip.'}`,
    tone: 'bad',
  };
}

/** Why the last guess was right, if it was and its riddle says why. */
export function lastExplanation({ rounds }: SoloGame): string | undefined {
  const round = rounds.findLast(({ guesses }) => guesses.length > 0);
  return round && isSolved(round) ? round.riddle.why : undefined;
}
