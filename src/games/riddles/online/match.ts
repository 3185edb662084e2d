import * as v from 'valibot';
import { sum } from '../../../common/numbers.ts';
import type { Random } from '../../../common/random.ts';
import {
  type ComputerLevel,
  type Entrant,
  type MatchRules,
  type MatchStep,
  type Presence,
  rankedByScore,
  updatePlayer,
} from '../../../core/online.ts';
import type { Outcome } from '../../../core/result.ts';
import { boundedList, line, lines, memberId, milliseconds, whole } from '../../../core/schemas.ts';
import { QUIZ_SECONDS } from '../choices.ts';
import { freeGuessText, judge } from '../matching.ts';
import type { RiddlesDetails } from '../progress.ts';
import type { Riddle } from '../riddle.ts';

export const GUESS_LENGTH = 80;

/** `riddle` is its number, so that a late guess cannot spend a try on the next one. */
const guessMove = { riddle: whole(1), guess: line(GUESS_LENGTH) };
type QuizMove = { type: 'guess'; riddle: number; guess: string };

export const viewSchema = v.object({
  number: whole(1),
  count: whole(1),
  name: line(200),
  riddle: lines(4000),
  /** From half time on. */
  tip: v.optional(line(400)),
  /** When the riddle closes, or once it has, when the next one opens. */
  endsAtMs: milliseconds,
  /** Only once the riddle has closed. */
  solution: v.optional(
    v.object({
      answer: line(200),
      why: v.optional(line(400)),
      gains: boundedList(v.tuple([memberId, whole(0)]), 1000),
    }),
  ),
  /** Absent for a watcher. */
  own: v.optional(
    v.object({ misses: boundedList(line(GUESS_LENGTH), 20), triesLeft: whole(0), points: v.optional(whole(0)) }),
  ),
});
export type QuizView = v.InferOutput<typeof viewSchema>;

export interface QuizDeal {
  riddles: (Riddle & { id: string })[];
  /** Seconds for each riddle. */
  timer: number;
  /** The host's pack, if the riddles are from one. */
  source?: RiddlesDetails['pack'];
}

/** One player's go at one riddle. */
interface Attempt {
  misses: readonly string[];
  /** Present once it is solved. */
  points?: number;
  hasPassed?: boolean;
  /** The tip was on screen before they had done with it. */
  sawTip?: boolean;
}

interface Contestant extends Entrant {
  attempts: readonly Attempt[];
  hasLeft?: boolean;
  /** For a computer: how far into each riddle's time it answers rightly, or nothing if it will not. */
  plan?: readonly (number | undefined)[];
}

interface OnlineQuiz extends QuizDeal {
  contestants: readonly Contestant[];
  index: number;
  opensAtMs: number;
  showsTip: boolean;
  /** Set once the riddle has closed: when the standings give way to the next. */
  nextAtMs?: number;
}

export const TRIES = 3;
/** A right answer earns from `most`, at once, down to `least` at the last moment; each miss before it costs some. */
export const POINTS = { most: 1000, least: 500, miss: 100 };
const STANDINGS_MS = 6000;
const COMPUTERS: Record<ComputerLevel, { solves: number; from: number; to: number }> = {
  easy: { solves: 0.45, from: 0.5, to: 0.95 },
  normal: { solves: 0.68, from: 0.3, to: 0.75 },
  hard: { solves: 0.9, from: 0.15, to: 0.45 },
};
/** What each grade above or below the middle one takes from a computer's chance, or adds. */
const CHANCE_PER_GRADE = 0.1;
const UNTRIED: Attempt = { misses: [] };

const riddleOf = ({ riddles, index }: OnlineQuiz): Riddle => riddles[index] as Riddle;
const limitMs = ({ timer }: OnlineQuiz): number => timer * 1000;
const attemptOf = ({ index }: OnlineQuiz, { attempts }: Contestant): Attempt => attempts[index] ?? UNTRIED;
const contestantOf = ({ contestants }: OnlineQuiz, id: number | undefined): Contestant | undefined =>
  contestants.find((each) => each.id === id);
const scoreOf = ({ attempts }: Contestant): number => sum(attempts.map(({ points = 0 }) => points));

/** With a list of choices on screen, a second try would make guessing pay. */
function triesLeft(quiz: OnlineQuiz, { misses, points, hasPassed }: Attempt): number {
  return points !== undefined || hasPassed ? 0 : (riddleOf(quiz).choices ? 1 : TRIES) - misses.length;
}

function withAttempt(quiz: OnlineQuiz, contestant: Contestant, changes: Partial<Attempt>): OnlineQuiz {
  const attempts = contestant.attempts.with(quiz.index, { ...attemptOf(quiz, contestant), ...changes });
  return { ...quiz, contestants: updatePlayer(quiz.contestants, contestant.id, { attempts }) };
}

function solve(quiz: OnlineQuiz, contestant: Contestant, shareOfTime: number): OnlineQuiz {
  const { most, least, miss } = POINTS;
  const points =
    Math.round(most - (most - least) * Math.min(1, shareOfTime)) - miss * attemptOf(quiz, contestant).misses.length;
  return withAttempt(quiz, contestant, { points });
}

function move(quiz: OnlineQuiz, id: number, { riddle: number, guess }: QuizMove, ms: number): MatchStep<OnlineQuiz> {
  const contestant = contestantOf(quiz, id) as Contestant;
  const attempt = attemptOf(quiz, contestant);
  const refuse = (message: string): MatchStep<OnlineQuiz> => ({
    state: quiz,
    refusal: { reason: 'bad-move', message },
  });
  const shareOfTime = (ms - quiz.opensAtMs) / limitMs(quiz);
  const isOpen = number === quiz.index + 1 && quiz.nextAtMs === undefined && shareOfTime <= 1;
  if (!isOpen || contestant.hasLeft || triesLeft(quiz, attempt) === 0) return { state: quiz };
  const verdict = judge(riddleOf(quiz), guess, attempt.misses);
  if (verdict === 'right') return { state: solve(quiz, contestant, shareOfTime), refresh: true };
  if (verdict !== 'wrong') return refuse(`${freeGuessText(verdict, guess)} No try spent.`);
  return { state: withAttempt(quiz, contestant, { misses: [...attempt.misses, guess.trim()] }), refresh: true };
}

function planFor(riddles: readonly Riddle[], level: ComputerLevel, random: Random): (number | undefined)[] {
  const { solves, from, to } = COMPUTERS[level];
  return riddles.map(({ grade = 2 }) =>
    random.chance(solves - CHANCE_PER_GRADE * (grade - 2)) ? from + (to - from) * random.fraction() : undefined,
  );
}

/** The computer answers if its planned moment has come by `shareOfTime`. */
function playComputer(quiz: OnlineQuiz, contestant: Contestant, shareOfTime: number): OnlineQuiz {
  const planned = contestant.plan?.[quiz.index];
  const isDue =
    planned !== undefined &&
    planned <= shareOfTime &&
    !contestant.hasLeft &&
    triesLeft(quiz, attemptOf(quiz, contestant)) > 0;
  return isDue ? solve(quiz, contestant, planned) : quiz;
}

function showTip(quiz: OnlineQuiz): OnlineQuiz {
  const waiting = quiz.contestants.filter((each) => triesLeft(quiz, attemptOf(quiz, each)) > 0);
  return { ...waiting.reduce((before, each) => withAttempt(before, each, { sawTip: true }), quiz), showsTip: true };
}

function advance(quiz: OnlineQuiz, ms: number, presence: Presence): OnlineQuiz {
  if (quiz.nextAtMs !== undefined) {
    const hasNext = ms >= quiz.nextAtMs && quiz.index + 1 < quiz.riddles.length;
    return hasNext ? { ...quiz, index: quiz.index + 1, opensAtMs: ms, showsTip: false, nextAtMs: undefined } : quiz;
  }
  const shareOfTime = (ms - quiz.opensAtMs) / limitMs(quiz);
  const people = quiz.contestants.filter(({ id, computer }) => !computer && presence.has(id));
  const areAllDone = people.length > 0 && people.every((each) => triesLeft(quiz, attemptOf(quiz, each)) === 0);
  if (shareOfTime < 1 && !areAllDone) return shareOfTime >= 0.5 && !quiz.showsTip ? showTip(quiz) : quiz;
  // The riddle may close before a computer has answered, so it gives its planned answer now.
  return {
    ...quiz.contestants.reduce((before, each) => playComputer(before, each, 1), quiz),
    nextAtMs: ms + STANDINGS_MS,
  };
}

function outcomeOf({ riddles, source }: OnlineQuiz, contestant: Contestant): Outcome<RiddlesDetails> {
  const played = riddles.map(({ name, id }, index) => {
    const { misses, points, sawTip } = contestant.attempts[index] ?? UNTRIED;
    const solved = points !== undefined;
    return {
      name,
      id,
      tries: misses.length + Number(solved),
      retries: 0,
      tips: Number(sawTip ?? false),
      solved,
      points,
    };
  });
  return {
    mode: 'online quiz',
    score: scoreOf(contestant),
    details: { riddles: played, points: scoreOf(contestant), quiz: true, ...(source && { pack: source }) },
  };
}

function view(quiz: OnlineQuiz, id: number | undefined): QuizView {
  const { name, riddle, tip1, answer, why } = riddleOf(quiz);
  const contestant = contestantOf(quiz, id);
  const attempt = contestant && attemptOf(quiz, contestant);
  const gains = (): [number, number][] => quiz.contestants.map((each) => [each.id, attemptOf(quiz, each).points ?? 0]);
  return {
    number: quiz.index + 1,
    count: quiz.riddles.length,
    name,
    riddle,
    tip: quiz.showsTip ? tip1 : undefined,
    endsAtMs: quiz.nextAtMs ?? quiz.opensAtMs + limitMs(quiz),
    solution: quiz.nextAtMs === undefined ? undefined : { answer, why, gains: gains() },
    own: attempt && { misses: [...attempt.misses], triesLeft: triesLeft(quiz, attempt), points: attempt.points },
  };
}

export const quizMatch: MatchRules<OnlineQuiz> = {
  countdownMs: 3000,
  moves: { guess: guessMove },
  start(deal: QuizDeal, { entrants, random }) {
    const attempts = deal.riddles.map(() => UNTRIED);
    const contestants = entrants.map((entrant) => ({
      ...entrant,
      attempts,
      plan: entrant.computer && planFor(deal.riddles, entrant.computer, random),
    }));
    return { ...deal, contestants, index: 0, opensAtMs: 0, showsTip: false };
  },
  move,
  playComputer: (quiz, id, _, ms) => ({
    state:
      quiz.nextAtMs === undefined
        ? playComputer(quiz, contestantOf(quiz, id) as Contestant, (ms - quiz.opensAtMs) / limitMs(quiz))
        : quiz,
  }),
  isPlaying: (quiz, id) => !contestantOf(quiz, id)?.hasLeft,
  giveUp(quiz, id, _, hasLeft) {
    const contestant = contestantOf(quiz, id) as Contestant;
    if (hasLeft) return { ...quiz, contestants: updatePlayer(quiz.contestants, id, { hasLeft }) };
    return quiz.nextAtMs === undefined ? withAttempt(quiz, contestant, { hasPassed: true }) : quiz;
  },
  advance,
  results(quiz, ms) {
    const isOver = quiz.nextAtMs !== undefined && ms >= quiz.nextAtMs && quiz.index + 1 === quiz.riddles.length;
    if (!isOver && quiz.contestants.some(({ hasLeft }) => !hasLeft)) return undefined;
    return {
      standings: rankedByScore(
        quiz.contestants.map((each) => ({ id: each.id, name: each.name, outcome: outcomeOf(quiz, each) })),
      ),
      remark: '',
    };
  },
  earlyOutcome(quiz, id) {
    const contestant = contestantOf(quiz, id) as Contestant;
    const isDone = quiz.nextAtMs !== undefined || triesLeft(quiz, attemptOf(quiz, contestant)) === 0;
    return isDone && quiz.index + 1 === quiz.riddles.length ? outcomeOf(quiz, contestant) : undefined;
  },
  // With a longer timer, the same answer would earn more points.
  entersTopTen: ({ timer }) => timer <= QUIZ_SECONDS,
  lanes: (quiz) =>
    quiz.contestants.map((each) => {
      const attempt = attemptOf(quiz, each);
      const status =
        attempt.points !== undefined ? 'finished' : each.hasLeft || triesLeft(quiz, attempt) === 0 ? 'out' : 'playing';
      return { id: each.id, name: each.name, status, done: scoreOf(each), total: quiz.riddles.length * POINTS.most };
    }),
  view,
  viewKey(quiz, id) {
    const contestant = contestantOf(quiz, id);
    return `${quiz.index} ${quiz.showsTip} ${quiz.nextAtMs} ${contestant && attemptOf(quiz, contestant).hasPassed}`;
  },
};
