import { sum } from '../../../common/numbers.ts';
import type { Random } from '../../../common/random.ts';
import {
  type ComputerLevel,
  type Entrant,
  type Lane,
  type MatchRules,
  type MatchStep,
  type Presence,
  type QuestionRecord,
  rankedByScore,
  updatePlayer,
} from '../../../core/online.ts';
import type { Outcome } from '../../../core/result.ts';
import { line, whole } from '../../../core/schemas.ts';
import { choicesOf, freeGuessText, guessText, judge, LONGEST_CHOICE, rightAnswers } from '../answers.ts';
import { QUIZ_SECONDS } from '../choices.ts';
import type { RiddlesDetails } from '../progress.ts';
import type { Riddle } from '../riddle.ts';
import { RIDDLES_IN_A_GAME } from '../rules.ts';
import { type QuizView, tallyOf } from './view.ts';

/** `riddle` is its number, so that a late move cannot land on the next one. */
const ofRiddle = { riddle: whole(1) };
type QuizMove = { type: 'guess'; riddle: number; guess: string };
type HostMove = { type: 'reveal' | 'next'; riddle: number };

export interface QuizDeal {
  riddles: (Riddle & { id: string })[];
  /** Seconds for each riddle. */
  timer: number;
  /** After each riddle, it waits for the host. */
  paced: boolean;
  /** The host's pack, if the riddles are from one. */
  source?: RiddlesDetails['pack'];
}

/** One player's go at one riddle. */
interface Attempt {
  misses: readonly string[];
  /** These two are present once it is solved. */
  right?: string;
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
  closedAtMs?: number;
  /** When the standings give way to the next riddle, once that is known. */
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
const isOpen = ({ closedAtMs }: OnlineQuiz): boolean => closedAtMs === undefined;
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

function solve(quiz: OnlineQuiz, contestant: Contestant, right: string, shareOfTime: number): OnlineQuiz {
  const { most, least, miss } = POINTS;
  const points =
    Math.round(most - (most - least) * Math.min(1, shareOfTime)) - miss * attemptOf(quiz, contestant).misses.length;
  return withAttempt(quiz, contestant, { right, points });
}

function move(quiz: OnlineQuiz, id: number, { riddle: number, guess }: QuizMove, ms: number): MatchStep<OnlineQuiz> {
  const contestant = contestantOf(quiz, id) as Contestant;
  const attempt = attemptOf(quiz, contestant);
  const refuse = (message: string): MatchStep<OnlineQuiz> => ({
    state: quiz,
    refusal: { reason: 'bad-move', message },
  });
  const shareOfTime = (ms - quiz.opensAtMs) / limitMs(quiz);
  const isInTime = number === quiz.index + 1 && isOpen(quiz) && shareOfTime <= 1;
  if (!isInTime || contestant.hasLeft || triesLeft(quiz, attempt) === 0) return { state: quiz };
  const text = guessText(riddleOf(quiz), guess);
  const verdict = judge(riddleOf(quiz), guess, attempt.misses);
  if (verdict === 'right') return { state: solve(quiz, contestant, text, shareOfTime), refresh: true };
  if (verdict !== 'wrong') return refuse(`${freeGuessText(verdict, guess)} No try spent.`);
  return { state: withAttempt(quiz, contestant, { misses: [...attempt.misses, text] }), refresh: true };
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
  return isDue ? solve(quiz, contestant, riddleOf(quiz).answer, planned) : quiz;
}

function showTip(quiz: OnlineQuiz): OnlineQuiz {
  const waiting = quiz.contestants.filter((each) => triesLeft(quiz, attemptOf(quiz, each)) > 0);
  return { ...waiting.reduce((before, each) => withAttempt(before, each, { sawTip: true }), quiz), showsTip: true };
}

function advance(quiz: OnlineQuiz, ms: number, presence: Presence): OnlineQuiz {
  if (!isOpen(quiz)) {
    if (!isTimeForNext(quiz, ms) || quiz.index + 1 === quiz.riddles.length) return quiz;
    const opened = { opensAtMs: ms, showsTip: false, closedAtMs: undefined, nextAtMs: undefined };
    return { ...quiz, index: quiz.index + 1, ...opened };
  }
  const shareOfTime = (ms - quiz.opensAtMs) / limitMs(quiz);
  const people = quiz.contestants.filter(({ id, computer }) => !computer && presence.has(id));
  const areAllDone = people.length > 0 && people.every((each) => triesLeft(quiz, attemptOf(quiz, each)) === 0);
  if (shareOfTime >= 1 || areAllDone) return close(quiz, ms);
  return shareOfTime >= 0.5 && !quiz.showsTip && riddleOf(quiz).tip1 ? showTip(quiz) : quiz;
}

const isTimeForNext = ({ nextAtMs }: OnlineQuiz, ms: number): boolean => nextAtMs !== undefined && ms >= nextAtMs;

function hostMove(quiz: OnlineQuiz, { type, riddle }: HostMove, ms: number): OnlineQuiz {
  if (!quiz.paced || riddle !== quiz.index + 1) return quiz;
  if (type === 'reveal') return isOpen(quiz) ? close(quiz, ms) : quiz;
  return isOpen(quiz) ? quiz : { ...quiz, nextAtMs: ms };
}

function close(quiz: OnlineQuiz, ms: number): OnlineQuiz {
  // The riddle may close before a computer has answered, so it gives its planned answer now.
  return {
    ...quiz.contestants.reduce((before, each) => playComputer(before, each, 1), quiz),
    closedAtMs: ms,
    nextAtMs: quiz.paced ? undefined : ms + STANDINGS_MS,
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

/** Which choice is right stays secret until the riddle closes, so one player's verdict must too. */
const isVerdictSecret = (quiz: OnlineQuiz): boolean => Boolean(choicesOf(riddleOf(quiz))) && isOpen(quiz);

const givenIn = ({ misses, right }: Attempt): string[] => (right === undefined ? [...misses] : [...misses, right]);

function solutionOf(quiz: OnlineQuiz): QuizView['solution'] {
  const riddle = riddleOf(quiz);
  const attempts = quiz.contestants.map((each) => attemptOf(quiz, each));
  return {
    answer: riddle.answer,
    why: riddle.why,
    gains: quiz.contestants.map((each) => [each.id, attemptOf(quiz, each).points ?? 0]),
    // What people type is shown to others only where a host is there to go through it.
    tally: choicesOf(riddle) || quiz.paced ? tallyOf(riddle, attempts) : undefined,
  };
}

function ownView(quiz: OnlineQuiz, attempt: Attempt): QuizView['own'] {
  const chosen = choicesOf(riddleOf(quiz)) && givenIn(attempt)[0];
  const { misses, points } = isVerdictSecret(quiz) ? UNTRIED : attempt;
  return { misses: [...misses], triesLeft: triesLeft(quiz, attempt), points, chosen };
}

function view(quiz: OnlineQuiz, id: number | undefined): QuizView {
  const { name, riddle, tip1, exact, also } = riddleOf(quiz);
  const choices = choicesOf(riddleOf(quiz));
  const contestant = contestantOf(quiz, id);
  return {
    number: quiz.index + 1,
    count: quiz.riddles.length,
    name,
    riddle,
    choices,
    severalRight: (choices && also.length > 0) || undefined,
    exact,
    paced: quiz.paced,
    tip: (quiz.showsTip && tip1) || undefined,
    endsAtMs: quiz.nextAtMs ?? quiz.closedAtMs ?? quiz.opensAtMs + limitMs(quiz),
    solution: isOpen(quiz) ? undefined : solutionOf(quiz),
    own: contestant && ownView(quiz, attemptOf(quiz, contestant)),
  };
}

function laneOf(quiz: OnlineQuiz, contestant: Contestant): Lane {
  const attempt = attemptOf(quiz, contestant);
  const isDone = triesLeft(quiz, attempt) === 0;
  const isSecret = isVerdictSecret(quiz);
  const hasFinished = isSecret ? isDone : attempt.points !== undefined;
  return {
    id: contestant.id,
    name: contestant.name,
    status: hasFinished ? 'finished' : contestant.hasLeft || isDone ? 'out' : 'playing',
    done: scoreOf(contestant) - (isSecret ? (attempt.points ?? 0) : 0),
    total: quiz.riddles.length * POINTS.most,
  };
}

/** The riddles that have been asked, with what each player made of them. */
function questionRecords(quiz: OnlineQuiz): QuestionRecord[] {
  const asked = quiz.riddles.slice(0, quiz.index + Number(!isOpen(quiz)));
  return asked.map((riddle, index) => ({
    text: riddle.riddle,
    answer: (choicesOf(riddle) ? rightAnswers(riddle) : [riddle.answer]).join(' | '),
    replies: quiz.contestants.map(({ name, attempts }) => {
      const attempt = attempts[index] ?? UNTRIED;
      const { points = 0 } = attempt;
      return { name, given: givenIn(attempt).join(' | '), right: attempt.right !== undefined, points };
    }),
  }));
}

export const quizMatch: MatchRules<OnlineQuiz> = {
  countdownMs: 3000,
  moves: { guess: { ...ofRiddle, guess: line(LONGEST_CHOICE) } },
  host: { moves: { reveal: ofRiddle, next: ofRiddle }, move: hostMove },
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
    state: isOpen(quiz)
      ? playComputer(quiz, contestantOf(quiz, id) as Contestant, (ms - quiz.opensAtMs) / limitMs(quiz))
      : quiz,
  }),
  isPlaying: (quiz, id) => !contestantOf(quiz, id)?.hasLeft,
  giveUp(quiz, id, _, hasLeft) {
    const contestant = contestantOf(quiz, id) as Contestant;
    if (hasLeft) return { ...quiz, contestants: updatePlayer(quiz.contestants, id, { hasLeft }) };
    return isOpen(quiz) ? withAttempt(quiz, contestant, { hasPassed: true }) : quiz;
  },
  advance,
  results(quiz, ms) {
    const isOver = isTimeForNext(quiz, ms) && quiz.index + 1 === quiz.riddles.length;
    if (!isOver && quiz.contestants.some(({ hasLeft }) => !hasLeft)) return undefined;
    return {
      standings: rankedByScore(
        quiz.contestants.map((each) => ({ id: each.id, name: each.name, outcome: outcomeOf(quiz, each) })),
      ),
      remark: '',
      questions: questionRecords(quiz),
    };
  },
  earlyOutcome(quiz, id) {
    const contestant = contestantOf(quiz, id) as Contestant;
    const isDone = !isOpen(quiz) || (!isVerdictSecret(quiz) && triesLeft(quiz, attemptOf(quiz, contestant)) === 0);
    return isDone && quiz.index + 1 === quiz.riddles.length ? outcomeOf(quiz, contestant) : undefined;
  },
  // With a longer timer or more riddles, the same skill would earn more points.
  entersTopTen: ({ timer, riddles }) => timer <= QUIZ_SECONDS && riddles.length <= RIDDLES_IN_A_GAME,
  lanes: (quiz) => quiz.contestants.map((each) => laneOf(quiz, each)),
  view,
  viewKey(quiz, id) {
    const contestant = contestantOf(quiz, id);
    return `${quiz.index} ${quiz.showsTip} ${quiz.closedAtMs} ${quiz.nextAtMs} ${contestant && attemptOf(quiz, contestant).hasPassed}`;
  },
};
