import { roundTo } from '../../../common/numbers.ts';
import {
  type Entrant,
  type MatchRules,
  type MatchStep,
  type PlayerStatus,
  type Refusal,
  rankedByScore,
  updatePlayer,
} from '../../../core/online.ts';
import type { Outcome } from '../../../core/result.ts';
import { type Answer, flagsWhere, lengthOf, notedAnswerText, readAnswer } from '../answer.ts';
import { allSamples, type Challenge, filledIn, hiddenCaseText, isUnmarked } from '../challenge.ts';
import { type RegexDetails, scoreOf } from '../details.ts';
import { MATCH, type MatchReply } from '../matching.ts';
import { type Assessment, assess, moduleOf, type Samples } from '../puzzle.ts';
import type { Failure } from '../types/contract.ts';
import { type ComputerPlan, planFor } from './computer.ts';
import { type DuelDeal, patternMove, type RegexMove, type RegexView } from './wire.ts';

interface Duellist extends Entrant {
  answer: Answer;
  revealed: readonly Failure<Samples>[];
  /** Counted here from the patterns that arrive, so that a client cannot make up a figure. */
  keystrokes: number;
  backspaces: number;
  activeAtMs: number;
  right: number;
  total: number;
  /** A final answer is with the matcher. */
  submitted: boolean;
  status: PlayerStatus;
  solvedAtMs?: number;
  /** What a computer has still to send. */
  plan?: ComputerPlan;
}

interface Duel {
  puzzle: DuelDeal;
  duellists: readonly Duellist[];
  endsAtMs: number;
  /** Its text needed marking from its par, and that failed. */
  isUnplayable?: boolean;
}

/** A pattern that is with the matcher: when it arrived, and whether it was handed in. */
interface Trial {
  ms: number;
  final: boolean;
  /** The matcher is running par, to mark the puzzle's text. This move is played afterwards. */
  waiting?: RegexMove;
}

const LIMIT_MS = 300_000;
const AFTER_FIRST_SOLUTION_MS = 90_000;
/** How long a player is waited for since their last edit or their drop, once another is done. */
const IDLE_MS = { away: 15_000, solved: 30_000, gaveUp: 60_000 };
const NOT_SOLVED: Refusal = {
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

/** The replacement is shown only in a type that has one. */
function shown({ puzzle }: Duel, { pattern, replacement, flags }: Answer): Pick<RegexView, keyof Answer> {
  const { hasReplacement } = moduleOf(puzzle.challenge.samples.type);
  return { pattern, ...(hasReplacement && { replacement }), ...(flags && { flags }) };
}

function outcomeOf(
  duel: Duel,
  { answer, keystrokes, backspaces, solvedAtMs, activeAtMs }: Duellist,
): Outcome<RegexDetails> {
  const final = solvedAtMs === undefined ? { pattern: '' } : shown(duel, answer);
  const { pattern: solution, ...beside } = final;
  const { challenge, difficulty } = duel.puzzle;
  const seconds = roundTo((solvedAtMs ?? activeAtMs) / 1000, 1);
  const details = {
    solution,
    ...beside,
    length: lengthOf(final),
    par: challenge.par,
    seconds,
    keystrokes,
    backspaces,
    hints: 0,
    type: challenge.samples.type,
    difficulty,
  };
  return { mode: 'online duel', score: solution ? scoreOf(details) : 0, details };
}

const playing = ({ duellists }: Duel, id: number): Duellist | undefined =>
  duellists.find((duellist) => duellist.id === id && duellist.status === 'playing');

const withChanges = (duel: Duel, id: number, changes: Partial<Duellist>): Duel => ({
  ...duel,
  duellists: updatePlayer(duel.duellists, id, changes),
});

/** The answer in a move. Whatever the puzzle fixes, such as a flag, is taken from the puzzle instead. */
function allowedAnswer({ samples, flags = '', switches = '', given, draft }: Challenge, sent: RegexMove): Answer {
  return {
    pattern: sent.pattern,
    replacement: (moduleOf(samples.type).hasReplacement && sent.replacement) || '',
    flags: flagsWhere((flag) => (switches.includes(flag) ? (sent.flags ?? '') : flags).includes(flag)),
    ...(given && { [given]: draft?.[given] ?? '' }),
  };
}

function move(duel: Duel, id: number, sent: RegexMove, ms: number): MatchStep<Duel> {
  const own = playing(duel, id);
  if (!own || own.submitted) return { state: duel };
  const { challenge } = duel.puzzle;
  const { final } = sent;
  if (challenge.fillFrom) {
    const request = { ...challenge.fillFrom, samples: allSamples(challenge) };
    return {
      state: withChanges(duel, id, { submitted: final }),
      ask: { service: MATCH.name, request, job: { ms, final, waiting: sent } },
    };
  }
  if (sent.pattern === '' && !final) return { state: duel };
  const answer = allowedAnswer(challenge, sent);
  const parsed = readAnswer(answer, challenge.tool);
  if (answer.pattern === '' || !parsed.ok) return { state: duel, refusal: NOT_SOLVED };
  const { typed, erased } = effortBetween(
    own.answer.pattern + own.answer.replacement,
    answer.pattern + answer.replacement,
  );
  const effort = { keystrokes: own.keystrokes + typed + erased, backspaces: own.backspaces + erased };
  const state = withChanges(duel, id, { ...effort, answer, submitted: final, activeAtMs: ms });
  const request = { ...parsed.runnable, samples: final ? allSamples(challenge) : challenge.samples };
  return { state, ask: { service: MATCH.name, request, job: { ms, final } } };
}

/** A host's par may take for ever, so it runs in the matcher, at the first move. */
function fillIn(duel: Duel, reply: MatchReply): Duel {
  if (!duel.puzzle.challenge.fillFrom) return duel;
  const challenge = reply.kind === 'found' && filledIn(duel.puzzle.challenge, reply.found);
  if (!challenge) return { ...duel, isUnplayable: true };
  const { total } = assess(challenge.samples, []);
  return {
    ...duel,
    puzzle: { ...duel.puzzle, challenge },
    duellists: duel.duellists.map((each) => ({ ...each, total })),
  };
}

function refuseFinal(duel: Duel, own: Duellist, failure: Failure<Samples> | undefined): MatchStep<Duel> {
  const { samples } = duel.puzzle.challenge;
  const { texts } = moduleOf(samples.type);
  const inSight = [samples, ...own.revealed.map(({ sample }) => sample)].flatMap(texts);
  if (!failure || texts(failure.sample).some((text) => inSight.includes(text))) {
    const refusal =
      failure && own.revealed.length > 0 ? { ...NOT_SOLVED, message: `Not yet: ${failure.reason}.` } : NOT_SOLVED;
    return { state: withChanges(duel, own.id, { submitted: false }), refusal };
  }
  const { sample, reason } = failure;
  const state = withChanges(duel, own.id, { submitted: false, revealed: [...own.revealed, { sample, reason }] });
  return { state, refresh: true, refusal: { reason: 'bad-move', message: hiddenCaseText(reason) } };
}

function answer(duel: Duel, id: number, trial: Trial, reply: MatchReply | undefined): MatchStep<Duel> {
  const own = playing(duel, id);
  if (!own) return { state: duel };
  if (trial.waiting && reply) {
    const filled = withChanges(fillIn(duel, reply), id, trial.final ? { submitted: false } : {});
    return filled.isUnplayable ? { state: filled } : move(filled, id, trial.waiting, trial.ms);
  }
  if (reply?.kind !== 'found') return trial.final ? refuseFinal(duel, own, undefined) : { state: duel };
  const { challenge } = duel.puzzle;
  const samples = trial.final ? allSamples(challenge) : challenge.samples;
  const { right, solved } = progressOf(assess(samples, reply.found));
  if (!trial.final) return { state: withChanges(duel, id, { right }) };
  if (!solved) {
    const counted = challenge.hidden ? duel : withChanges(duel, id, { right });
    return refuseFinal(counted, own, moduleOf(samples.type).firstFailure(samples, reply.found));
  }
  const endsAtMs = own.computer ? duel.endsAtMs : Math.min(duel.endsAtMs, trial.ms + AFTER_FIRST_SOLUTION_MS);
  return {
    state: { ...withChanges(duel, id, { right: own.total, status: 'finished', solvedAtMs: trial.ms }), endsAtMs },
  };
}

export const duelMatch: MatchRules<Duel> = {
  countdownMs: 3000,
  moves: { pattern: patternMove },
  start(puzzle: DuelDeal, { entrants, random }) {
    const { total } = assess(puzzle.challenge.samples, []);
    const start = {
      answer: { pattern: '', replacement: '', flags: '' },
      revealed: [],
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
    if (duel.isUnplayable) {
      const remark = "This puzzle's par marks nothing in its text. The host can run the check command on its pack.";
      return { standings: duellists.map(({ id, name }) => ({ id, name, won: false })), remark };
    }
    const unfinished = duellists.filter(({ status }) => status === 'playing');
    // A computer that has finished shortens nobody's time.
    const done = duellists.filter(({ computer, status }) => !computer && status !== 'playing');
    const patience = IDLE_MS[done.some(({ status }) => status === 'finished') ? 'solved' : 'gaveUp'];
    const isWorthWaiting = ({ id, computer, activeAtMs }: Duellist): boolean => {
      const droppedAt = presence.get(id);
      if (computer || done.length === 0) return true;
      return droppedAt === undefined ? ms - activeAtMs < patience : ms - droppedAt < IDLE_MS.away;
    };
    if (ms < endsAtMs && unfinished.some(isWorthWaiting)) return undefined;
    const standings = duellists.map((duellist) => {
      const { id, name, status, right, total, answer } = duellist;
      const note =
        status === 'finished'
          ? undefined
          : answer.pattern
            ? `${right}/${total} right: ${notedAnswerText(shown(duel, answer))}`
            : 'no attempt';
      return { id, name, outcome: outcomeOf(duel, duellist), note };
    });
    return {
      standings: rankedByScore(standings),
      remark: `Par was ${puzzle.challenge.par}: ${notedAnswerText(shown(duel, puzzle.par))}`,
    };
  },
  earlyOutcome(duel, id) {
    const own = duel.duellists.find((duellist) => duellist.id === id);
    return own && own.status !== 'playing' ? outcomeOf(duel, own) : undefined;
  },
  lanes: ({ duellists }) =>
    duellists.map(({ id, name, status, right, total }) => ({ id, name, status, done: right, total })),
  view(duel, id): RegexView {
    const { title, description, samples, par, hidden, flags, switches, tool, given, draft } = duel.puzzle.challenge;
    const own = duel.duellists.find((duellist) => duellist.id === id);
    return {
      challenge: { title, description, samples, par, flags, switches, tool, given, draft, serverHides: hidden && true },
      ...(own ? shown(duel, own.answer) : { pattern: '' }),
      ...(own?.revealed.length && { revealed: [...own.revealed] }),
      endsAtMs: duel.endsAtMs,
    };
  },
  viewKey: ({ duellists, puzzle }) =>
    [isUnmarked(puzzle.challenge.samples), ...duellists.map(({ status }) => status)].join(),
};
