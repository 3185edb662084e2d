import type { Outcome } from '../../../core/result.ts';
import type { LayoutName } from '../choices.ts';
import { type KeyTally, keyTallies, outcomeOf, storedTallies } from '../figures.ts';
import type { RaceOptions } from '../options.ts';
import { finishTime } from '../rules.ts';
import type { Discardable } from '../typing.ts';
import { keyNameOf } from './layout.ts';
import { type LayoutProgress, type LessonDetails, withRunTallies } from './layout-progress.ts';
import { type Placement, placementOf, targetFrom } from './placement.ts';
import { type Lesson, type LessonPlan, lessonToLearn, titleOf } from './plan.ts';
import { keysReadiness, type Readiness } from './readiness.ts';

const ACCURACY = { wanted: 95, eased: 85 };
/** Fewer presses say little about a key. */
export const LEAST_HITS = 12;
/** After this many runs of one lesson its goal eases with each, so that one awkward key cannot stop a player. */
export const RUNS_BEFORE_EASING = 8;
const EASED_SPEED_SHARE = 0.7;

/** One run of a lesson, or a placement run. */
export interface Attempt extends Discardable {
  elapsedMs: number;
  layoutName: LayoutName;
  plan: LessonPlan;
  /** Absent in a placement run. */
  lesson: Lesson | undefined;
  /** As it was before this run. */
  progress: LayoutProgress;
  /** In words per minute. */
  target: number;
  /** The player named the target, so a placement run keeps it. */
  isTargetNamed: boolean;
  showsKeyboard: boolean;
  /** What carries over to the next run. */
  options: RaceOptions;
}

function talliesOf({ run, plan }: Attempt): KeyTally[] {
  return keyTallies(run.keystrokes, (character) => keyNameOf(plan.layout, character));
}

export function runsBefore({ lesson, progress }: Attempt): number {
  return lesson?.step === progress.step ? progress.runs : 0;
}

function placementNow(attempt: Attempt): Placement & { target: number } {
  const tallies = talliesOf(attempt);
  const target = attempt.isTargetNamed ? attempt.target : targetFrom(tallies, attempt.target);
  return { ...placementOf(attempt.plan, tallies, target), target };
}

/** Of each new key or, in a placement run, of each stage, with what has been typed so far. */
export function readinessNow(attempt: Attempt): Readiness[] {
  const { plan, lesson, progress, target } = attempt;
  if (!lesson) return placementNow(attempt).stages;
  const tallies = withRunTallies(
    progress.keys.filter(([key]) => lesson.keys.some(({ name }) => name === key)),
    talliesOf(attempt),
  );
  const easing = Math.max(0, runsBefore(attempt) + 1 - RUNS_BEFORE_EASING);
  const goal = {
    wpm: target * Math.max(EASED_SPEED_SHARE, 1 - 0.03 * easing),
    accuracy: Math.max(ACCURACY.eased, ACCURACY.wanted - easing),
    hits: LEAST_HITS,
  };
  return lesson.keys.map((key) => keysReadiness(plan.layout, key.name, [key], tallies, goal));
}

type Verdict = Omit<LessonDetails['lesson'], 'layout'>;

function placementVerdict(attempt: Attempt): Verdict {
  const { plan, progress } = attempt;
  const placement = placementNow(attempt);
  const toLearn = placement.toLearn.filter(({ step }) => step >= progress.step && !plan.passedAhead.includes(step));
  const { step } = toLearn[0] ?? plan.review;
  const ahead = plan.lessons.filter((lesson) => lesson.step > step && !toLearn.includes(lesson));
  return {
    step,
    title: 'Placement',
    passed: false,
    placement: true,
    ...(ahead.length > 0 && { passedAhead: ahead.map((lesson) => lesson.step) }),
    ...(placement.target > attempt.target && { target: placement.target }),
  };
}

function lessonVerdict(attempt: Attempt, lesson: Lesson): Verdict {
  const { plan, progress } = attempt;
  const { step } = lesson;
  if (lesson.keys.length === 0 && lesson !== plan.review)
    return { step, title: titleOf(lesson), passed: false, review: true };
  const passed = lesson.keys.length > 0 && readinessNow(attempt).every(({ lacking }) => lacking.length === 0);
  const next = lessonToLearn(plan, progress.step + Number(passed && step === progress.step)).step;
  return { step, title: titleOf(lesson), passed, ...(plan.passedAhead.length > 0 && { next }) };
}

export function attemptOutcome(attempt: Attempt): Outcome<LessonDetails> {
  const { run, elapsedMs, layoutName: layout, lesson } = attempt;
  const { details, ...outcome } = outcomeOf(run, finishTime(run, elapsedMs) ?? elapsedMs);
  const own = lesson ? lessonVerdict(attempt, lesson) : placementVerdict(attempt);
  return { ...outcome, details: { ...details, keys: storedTallies(talliesOf(attempt)), lesson: { layout, ...own } } };
}
