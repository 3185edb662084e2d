import type { Outcome } from '../../../core/result.ts';
import type { LayoutName } from '../choices.ts';
import type { KeyTally } from '../details.ts';
import type { Discardable } from '../discarding.ts';
import { outcomeOf } from '../figures.ts';
import { keyTallies, storedTallies } from '../key-stats.ts';
import type { RaceOptions } from '../options.ts';
import { finishTime } from '../rules.ts';
import type { Keyboard } from './keyboard-view.ts';
import { keyNameOf } from './layout.ts';
import { type Lesson, type Plan, titleOf } from './plan.ts';
import { allReady, lessonReadiness, placedLesson, type Readiness, stageReadiness } from './readiness.ts';
import { type LessonDetails, type Standing, withRunTallies } from './standing.ts';

/** One run of a lesson, or a placement run. */
export interface Attempt extends Discardable {
  elapsedMs: number;
  layoutName: LayoutName;
  plan: Plan;
  keyboard: Keyboard;
  /** Absent in a placement run. */
  lesson: Lesson | undefined;
  /** As it was before this run. */
  standing: Standing;
  /** In words per minute. */
  target: number;
  /** What carries over to the next run. */
  options: RaceOptions;
}

function talliesOf({ run, plan }: Attempt): KeyTally[] {
  return keyTallies(run.keystrokes, (character) => keyNameOf(plan.layout, character));
}

export function runsBefore({ lesson, standing }: Attempt): number {
  return lesson?.step === standing.step ? standing.runs : 0;
}

/** Of each new key or, in a placement run, of each stage, with what has been typed so far. */
export function readinessNow(attempt: Attempt): Readiness[] {
  const { plan, lesson, standing, target } = attempt;
  if (!lesson) return stageReadiness(plan, talliesOf(attempt), target);
  const tallies = withRunTallies(
    standing.keys.filter(([key]) => lesson.keys.some(({ name }) => name === key)),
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
