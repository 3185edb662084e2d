import { InputError } from '../../core/errors.ts';
import { roundTo } from '../../core/numbers.ts';
import { dealtChallenge, dealWith } from '../../games/regex/dealing.ts';
import { explain } from '../../games/regex/explain/explain.ts';
import { type Assessment, assess } from '../../games/regex/judge.ts';
import type { Lesson } from '../../games/regex/lessons.ts';
import { samplesOf } from '../../games/regex/puzzle.ts';
import { scoreOf } from '../../games/regex/scoring.ts';
import { readLessons } from '../../games/regex/start.ts';
import type { MatchOutcome, Refusal, Status } from '../protocol/server-messages.ts';
import type { DuelPuzzle, SetupOf } from '../protocol/setup.ts';
import {
  changed,
  type Dealing,
  type Entrant,
  type MatchInput,
  type MatchRules,
  type MatchStep,
  NOT_THIS_GAME,
  rankedByScore,
} from './match.ts';

interface Duellist extends Entrant {
  pattern: string;
  /** Counted here from the patterns that arrive, so that no figure in a score is the client's word. */
  keystrokes: number;
  backspaces: number;
  activeAtMs: number;
  right: number;
  total: number;
  /** A final answer is with the judge. */
  submitted: boolean;
  status: Status;
  solvedAtMs?: number;
}

interface Duel {
  puzzle: DuelPuzzle & { difficulty?: number };
  duellists: readonly Duellist[];
  endsAtMs: number;
}

const LIMIT_MS = 300_000;
const AFTER_FIRST_SOLUTION_MS = 90_000;
/** How long a player is waited for since their last edit or their drop, once another is done. */
const IDLE_MS = { away: 15_000, solved: 30_000, gaveUp: 60_000 };
const NOT_SOLVED: Refusal = { reason: 'bad-move', message: 'The server could not confirm that regex. Try another.' };

export function lessonAsPuzzle(lesson: Lesson): DuelPuzzle {
  return { title: lesson.title, description: lesson.description, samples: samplesOf(lesson), par: lesson.par };
}

function puzzleFor(setup: SetupOf<'regex'>, { round, random, library }: Dealing): Duel['puzzle'] {
  const puzzles = setup.puzzles ?? (setup.lesson && readLessons(library).map(lessonAsPuzzle));
  if (!puzzles) {
    const dealt = dealWith(setup, library, random);
    const { title, description, samples } = dealtChallenge(dealt);
    return { title, description, samples, par: dealt.par, difficulty: setup.difficulty };
  }
  const first = setup.lesson ?? 1;
  if (first > puzzles.length) throw new InputError(`There is no lesson ${first}: the last is ${puzzles.length}.`);
  return puzzles[(first + round - 2) % puzzles.length] as DuelPuzzle;
}

/** The fewest keys that turn one pattern into the next. */
function effortBetween(before: string, after: string): { typed: number; erased: number } {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { typed: after.length - start - end, erased: before.length - start - end };
}

/** Out of the same total for everyone: in a text, an extra match cancels a right one instead of adding to the total. */
function progressOf(assessment: Assessment): Pick<Assessment, 'right' | 'total' | 'solved'> {
  if (assessment.type !== 'select') return assessment;
  const { hit, missed, extra, solved } = assessment;
  return { right: Math.max(0, hit.length - extra.length), total: hit.length + missed.length, solved };
}

function outcomeOf(
  { puzzle }: Duel,
  { pattern, keystrokes, backspaces, solvedAtMs, activeAtMs }: Duellist,
): MatchOutcome {
  const solution = solvedAtMs === undefined ? '' : pattern;
  const { par, samples, difficulty } = puzzle;
  const seconds = roundTo((solvedAtMs ?? activeAtMs) / 1000, 1);
  const details = {
    solution,
    length: solution.length,
    par: par.length,
    seconds,
    keystrokes,
    backspaces,
    type: samples.type,
    difficulty,
  };
  return { game: 'regex', mode: 'online duel', score: solution ? scoreOf(details) : 0, details };
}

function move(duel: Duel, id: number, input: MatchInput, ms: number): MatchStep<Duel> {
  const own = duel.duellists.find((duellist) => duellist.id === id);
  if (own?.status !== 'playing') return { state: duel };
  const become = (changes: Partial<Duellist>): Duel => ({ ...duel, duellists: changed(duel.duellists, id, changes) });
  if (input.type === 'give-up') return { state: become({ status: 'out', activeAtMs: ms }) };
  if (input.type === 'judged') {
    const { trial, found } = input;
    const { right, total, solved } = found ? progressOf(assess(trial.samples, found)) : { ...own, solved: false };
    if (!trial.final) return { state: become({ right, total }) };
    if (!solved) return { state: become({ right, total, submitted: false }), refusal: NOT_SOLVED };
    const endsAtMs = Math.min(duel.endsAtMs, trial.ms + AFTER_FIRST_SOLUTION_MS);
    return { state: { ...become({ right, total, status: 'finished', solvedAtMs: trial.ms }), endsAtMs } };
  }
  if (input.type !== 'pattern') return { state: duel, refusal: NOT_THIS_GAME };
  const { pattern, final } = input;
  if (own.submitted) return { state: duel };
  if (pattern === '' || !explain(pattern).ok) return { state: duel, refusal: NOT_SOLVED };
  const { typed, erased } = effortBetween(own.pattern, pattern);
  const effort = { keystrokes: own.keystrokes + typed + erased, backspaces: own.backspaces + erased };
  const state = become({ ...effort, pattern, submitted: final, activeAtMs: ms });
  return { state, trial: { pattern, samples: duel.puzzle.samples, ms, final } };
}

export const regexMatch: MatchRules<Duel, SetupOf<'regex'>> = {
  countdownMs: 3000,
  describe: ({ puzzles, lesson, difficulty, type }) =>
    puzzles
      ? "the host's own puzzles"
      : lesson
        ? `lessons, from ${lesson}`
        : `level ${difficulty}${type ? `, ${type}` : ''}`,
  isBuiltIn: ({ puzzles }) => !puzzles,
  deal(setup, dealing) {
    const puzzle = puzzleFor(setup, dealing);
    const { total } = assess(puzzle.samples, []);
    const start = {
      pattern: '',
      keystrokes: 0,
      backspaces: 0,
      activeAtMs: 0,
      right: 0,
      total,
      submitted: false,
      status: 'playing',
    } as const;
    return {
      state: { puzzle, endsAtMs: LIMIT_MS, duellists: dealing.entrants.map((entrant) => ({ ...entrant, ...start })) },
    };
  },
  move,
  leave: (duel, id) => move(duel, id, { type: 'give-up', round: 0 }, 0).state,
  results(duel, ms, presence) {
    const { duellists, endsAtMs, puzzle } = duel;
    const playing = duellists.filter(({ status }) => status === 'playing');
    const anySolved = duellists.some(({ status }) => status === 'finished');
    const isWorthWaiting = ({ id, activeAtMs }: Duellist): boolean => {
      const droppedAt = presence.get(id);
      if (droppedAt !== undefined) return playing.length === duellists.length || ms - droppedAt < IDLE_MS.away;
      return playing.length === duellists.length || ms - activeAtMs < IDLE_MS[anySolved ? 'solved' : 'gaveUp'];
    };
    if (ms < endsAtMs && playing.some(isWorthWaiting)) return undefined;
    const standings = duellists.map((duellist) => {
      const { id, name, status, right, total, pattern } = duellist;
      const note = status === 'finished' ? undefined : pattern ? `${right}/${total} right: ${pattern}` : 'no attempt';
      return { id, name, outcome: outcomeOf(duel, duellist), note };
    });
    return { standings: rankedByScore(standings), remark: `Par was ${puzzle.par.length}: ${puzzle.par}` };
  },
  earlyOutcome(duel, id) {
    const own = duel.duellists.find((duellist) => duellist.id === id);
    return own && own.status !== 'playing' ? outcomeOf(duel, own) : undefined;
  },
  lanes: ({ duellists }) =>
    duellists.map(({ id, name, status, right, total }) => ({ id, name, status, done: right, total })),
  view: ({ puzzle: { title, description, samples, par }, duellists, endsAtMs }, id) => ({
    game: 'regex',
    challenge: { title, description, samples, par: par.length },
    pattern: duellists.find((duellist) => duellist.id === id)?.pattern ?? '',
    endsAtMs,
  }),
  milestone: ({ duellists }) => duellists.map(({ status }) => status).join(),
};
