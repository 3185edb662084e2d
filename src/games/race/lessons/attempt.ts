import { mean } from '../../../common/numbers.ts';
import type { Outcome } from '../../../core/result.ts';
import type { LayoutName } from '../choices.ts';
import { combinedTally, type KeyTally, keyAccuracy, keyTallies, keyWpm, outcomeOf, storedTallies } from '../figures.ts';
import type { RaceOptions } from '../options.ts';
import { finishTime } from '../rules.ts';
import type { Discardable } from '../typing.ts';
import { keyNameOf, type Layout, strokesOf } from './layout.ts';
import { type LayoutProgress, type LessonDetails, withRunTallies } from './layout-progress.ts';
import { type CourseKey, type Lesson, type LessonPlan, titleOf } from './plan.ts';

const ACCURACY = { wanted: 95, eased: 85, inPlacement: 90 };
/** Fewer presses say little about a key. */
export const LEAST_HITS = 12;
/** A reach to the digits, or with a second key held, is slower for everyone. */
const FAR_KEY_SHARE = 0.75;
/** After this many runs of one lesson its goal eases with each, so that one awkward key cannot stop a player. */
export const RUNS_BEFORE_EASING = 8;
const EASED_SPEED_SHARE = 0.7;

export interface Goal {
  wpm: number;
  accuracy: number;
}

export interface Readiness {
  name: string;
  tally: KeyTally;
  goal: Goal;
  /** What is still short, or nothing once the key is ready. */
  lacking: ('hits' | 'speed' | 'accuracy')[];
}

function speedShare(layout: Layout, { characters: [character = ''] }: CourseKey): number {
  const stroke = strokesOf(layout).get(character);
  return stroke?.level === 'plain' && stroke.row > 0 && !stroke.isDead ? 1 : FAR_KEY_SHARE;
}

function readinessOf(name: string, tally: KeyTally, goal: Goal, leastHits: number): Readiness {
  const checks = [
    ['hits', tally[1] >= leastHits],
    ['speed', Math.round(keyWpm(tally)) >= goal.wpm],
    ['accuracy', Math.round(keyAccuracy(tally)) >= goal.accuracy],
  ] as const;
  return { name, tally, goal, lacking: checks.filter(([, isMet]) => !isMet).map(([what]) => what) };
}

function tallyOf(keys: readonly CourseKey[], tallies: readonly KeyTally[]): KeyTally {
  return combinedTally(
    '',
    tallies.filter(([key]) => keys.some(({ name }) => name === key)),
  );
}

/** Each new key of a lesson that has been played `runs` times, against a `target` in words per minute. */
function lessonReadiness(
  layout: Layout,
  lesson: Lesson,
  tallies: readonly KeyTally[],
  { target, runs }: { target: number; runs: number },
): Readiness[] {
  const easing = Math.max(0, runs + 1 - RUNS_BEFORE_EASING);
  return lesson.keys.map((key) => {
    const wpm = Math.round(target * speedShare(layout, key) * Math.max(EASED_SPEED_SHARE, 1 - 0.03 * easing));
    const accuracy = Math.max(ACCURACY.eased, ACCURACY.wanted - easing);
    return readinessOf(key.name, tallyOf([key], tallies), { wpm, accuracy }, LEAST_HITS);
  });
}

const allReady = (keys: readonly Readiness[]): boolean => keys.every(({ lacking }) => lacking.length === 0);

/** Each stage of the course after a placement run. That has too few of any one key to judge it alone. */
function stageReadiness({ layout, lessons }: LessonPlan, tallies: readonly KeyTally[], target: number): Readiness[] {
  return [...new Set(lessons.map(({ stage }) => stage))].map((stage) => {
    const keys = lessons.filter((lesson) => lesson.stage === stage).flatMap((lesson) => lesson.keys);
    const wpm = Math.round(target * mean(keys.map((key) => speedShare(layout, key))));
    return readinessOf(stage, tallyOf(keys, tallies), { wpm, accuracy: ACCURACY.inPlacement }, keys.length);
  });
}

/** The first lesson of the first stage that is not ready. */
function placedLesson(plan: LessonPlan, stages: readonly Readiness[]): Lesson {
  const unready = stages.find(({ lacking }) => lacking.length > 0);
  return plan.lessons.find(({ stage }) => stage === unready?.name) ?? plan.review;
}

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
  /** What carries over to the next run. */
  options: RaceOptions;
}

function talliesOf({ run, plan }: Attempt): KeyTally[] {
  return keyTallies(run.keystrokes, (character) => keyNameOf(plan.layout, character));
}

export function runsBefore({ lesson, progress }: Attempt): number {
  return lesson?.step === progress.step ? progress.runs : 0;
}

/** Of each new key or, in a placement run, of each stage, with what has been typed so far. */
export function readinessNow(attempt: Attempt): Readiness[] {
  const { plan, lesson, progress, target } = attempt;
  if (!lesson) return stageReadiness(plan, talliesOf(attempt), target);
  const tallies = withRunTallies(
    progress.keys.filter(([key]) => lesson.keys.some(({ name }) => name === key)),
    talliesOf(attempt),
  );
  return lessonReadiness(plan.layout, lesson, tallies, { target, runs: runsBefore(attempt) });
}

export function attemptOutcome(attempt: Attempt): Outcome<LessonDetails> {
  const { run, elapsedMs, layoutName: layout, plan, lesson } = attempt;
  const { details, ...outcome } = outcomeOf(run, finishTime(run, elapsedMs) ?? elapsedMs);
  const readiness = readinessNow(attempt);
  const own = lesson
    ? { step: lesson.step, title: titleOf(lesson), passed: lesson.keys.length > 0 && allReady(readiness) }
    : { step: placedLesson(plan, readiness).step, title: 'Placement', passed: false, placement: true };
  return { ...outcome, details: { ...details, keys: storedTallies(talliesOf(attempt)), lesson: { layout, ...own } } };
}
