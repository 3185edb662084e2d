import { roundTo } from '../../../core/numbers.ts';
import {
  changed,
  type Entrant,
  type MatchRules,
  type MatchStep,
  type MoveRefusal,
  rankedByScore,
  type Status,
} from '../../../core/online/match.ts';
import type { Outcome } from '../../../core/result.ts';
import type { RegexDetails } from '../details.ts';
import { explain } from '../explain/explain.ts';
import { type Assessment, assess } from '../judge.ts';
import { MATCH, type MatchReply } from '../matching.ts';
import { scoreOf } from '../scoring.ts';
import { type ComputerPlan, planFor } from './computer.ts';
import type { DuelDeal } from './setup.ts';
import type { RegexMove, RegexView } from './wire.ts';

interface Duellist extends Entrant {
  pattern: string;
  /** Counted here from the patterns that arrive, so that no figure in a score is the client's word. */
  keystrokes: number;
  backspaces: number;
  activeAtMs: number;
  right: number;
  total: number;
  /** A final answer is with the matcher. */
  submitted: boolean;
  status: Status;
  solvedAtMs?: number;
  /** What a computer has still to send. */
  plan?: ComputerPlan;
}

interface Duel {
  puzzle: DuelDeal;
  duellists: readonly Duellist[];
  endsAtMs: number;
}

/** A pattern that is with the matcher: when it arrived, and whether it was handed in. */
interface Trial {
  ms: number;
  final: boolean;
}

const LIMIT_MS = 300_000;
const AFTER_FIRST_SOLUTION_MS = 90_000;
/** How long a player is waited for since their last edit or their drop, once another is done. */
const IDLE_MS = { away: 15_000, solved: 30_000, gaveUp: 60_000 };
const NOT_SOLVED: MoveRefusal = {
  reason: 'bad-move',
  message: 'The server could not confirm that regex. Try another.',
};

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
): Outcome<RegexDetails> {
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
  return { mode: 'online duel', score: solution ? scoreOf(details) : 0, details };
}

const playing = ({ duellists }: Duel, id: number): Duellist | undefined =>
  duellists.find((duellist) => duellist.id === id && duellist.status === 'playing');

const withChanges = (duel: Duel, id: number, changes: Partial<Duellist>): Duel => ({
  ...duel,
  duellists: changed(duel.duellists, id, changes),
});

function move(duel: Duel, id: number, { pattern, final }: RegexMove, ms: number): MatchStep<Duel, Trial> {
  const own = playing(duel, id);
  if (!own || own.submitted) return { state: duel };
  if (pattern === '' || !explain(pattern).ok) return { state: duel, refusal: NOT_SOLVED };
  const { typed, erased } = effortBetween(own.pattern, pattern);
  const effort = { keystrokes: own.keystrokes + typed + erased, backspaces: own.backspaces + erased };
  const state = withChanges(duel, id, { ...effort, pattern, submitted: final, activeAtMs: ms });
  return {
    state,
    ask: { service: MATCH.name, request: { pattern, samples: duel.puzzle.samples }, job: { ms, final } },
  };
}

function answer(duel: Duel, id: number, trial: Trial, reply: MatchReply | undefined): MatchStep<Duel, Trial> {
  const own = playing(duel, id);
  if (!own) return { state: duel };
  const { right, total, solved } =
    reply?.kind === 'found' ? progressOf(assess(duel.puzzle.samples, reply.found)) : { ...own, solved: false };
  if (!trial.final) return { state: withChanges(duel, id, { right, total }) };
  if (!solved) return { state: withChanges(duel, id, { right, total, submitted: false }), refusal: NOT_SOLVED };
  const endsAtMs = own.computer ? duel.endsAtMs : Math.min(duel.endsAtMs, trial.ms + AFTER_FIRST_SOLUTION_MS);
  return { state: { ...withChanges(duel, id, { right, total, status: 'finished', solvedAtMs: trial.ms }), endsAtMs } };
}

export const regexMatch: MatchRules<DuelDeal, Duel, RegexMove, RegexView, RegexDetails, Trial> = {
  countdownMs: 3000,
  start(puzzle, { entrants, random }) {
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
      puzzle,
      endsAtMs: LIMIT_MS,
      duellists: entrants.map((entrant) => ({
        ...entrant,
        ...start,
        plan: entrant.computer && planFor(puzzle, entrant.computer, random),
      })),
    };
  },
  move,
  answer,
  playComputer(duel, id, _, ms) {
    const { plan = [], submitted } = playing(duel, id) as Duellist;
    const [next, ...rest] = plan;
    if (submitted || (next && ms < next.atMs)) return { state: duel };
    if (!next) return { state: withChanges(duel, id, { status: 'out' }) };
    return move(withChanges(duel, id, { plan: rest }), id, next.move, ms);
  },
  isPlaying: (duel, id) => playing(duel, id) !== undefined,
  giveUp: (duel, id, ms) => (playing(duel, id) ? withChanges(duel, id, { status: 'out', activeAtMs: ms }) : duel),
  results(duel, ms, presence) {
    const { duellists, endsAtMs, puzzle } = duel;
    const unfinished = duellists.filter(({ status }) => status === 'playing');
    // Nobody is hurried for a computer's sake.
    const done = duellists.filter(({ computer, status }) => !computer && status !== 'playing');
    const patience = IDLE_MS[done.some(({ status }) => status === 'finished') ? 'solved' : 'gaveUp'];
    const isWorthWaiting = ({ id, computer, activeAtMs }: Duellist): boolean => {
      const droppedAt = presence.get(id);
      if (computer || done.length === 0) return true;
      return droppedAt === undefined ? ms - activeAtMs < patience : ms - droppedAt < IDLE_MS.away;
    };
    if (ms < endsAtMs && unfinished.some(isWorthWaiting)) return undefined;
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
    challenge: { title, description, samples, par: par.length },
    pattern: duellists.find((duellist) => duellist.id === id)?.pattern ?? '',
    endsAtMs,
  }),
  milestone: ({ duellists }) => duellists.map(({ status }) => status).join(),
};
