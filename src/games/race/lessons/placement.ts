import { clamp } from '../../../common/numbers.ts';
import { type KeyTally, keyWpm } from '../figures.ts';
import { isSmallLetter } from './layout.ts';
import type { Lesson, LessonPlan } from './plan.ts';
import { keysReadiness, type Readiness } from './readiness.ts';

const ACCURACY = 90;
/** The target is this share of the player's usual speed, so that only keys well below it count as weak. */
const TARGET_SHARE = 0.8;
const TARGET_STEP = 5;
const HIGHEST_TARGET = 60;
/** Fewer timed letters say little about the player's usual speed. */
const LEAST_LETTERS = 15;

/** What a placement run shows. */
export interface Placement {
  stages: Readiness[];
  /** In the order of the course. */
  toLearn: Lesson[];
}

/** Never lower than `least`. The usual speed is that of the middle letter, which one weak row hardly moves. */
export function targetFrom(tallies: readonly KeyTally[], least: number): number {
  const speeds = tallies
    .filter((tally) => isSmallLetter(tally[0]) && keyWpm(tally) > 0)
    .map(keyWpm)
    .sort((one, other) => one - other);
  const usual = speeds.length < LEAST_LETTERS ? 0 : (speeds[speeds.length >> 1] ?? 0);
  const target = Math.floor((Math.round(usual) * TARGET_SHARE) / TARGET_STEP) * TARGET_STEP;
  return clamp(target, least, HIGHEST_TARGET);
}

/** A run has few of any one key, so a stage that is ready passes whole. In any other, each key is judged alone. */
export function placementOf({ layout, lessons }: LessonPlan, tallies: readonly KeyTally[], target: number): Placement {
  const judge = (name: string, keys: Lesson['keys']): Readiness =>
    keysReadiness(layout, name, keys, tallies, { wpm: target, accuracy: ACCURACY, hits: keys.length });
  const stages = [...new Set(lessons.map(({ stage }) => stage))].map((stage) =>
    judge(
      stage,
      lessons.filter((lesson) => lesson.stage === stage).flatMap(({ keys }) => keys),
    ),
  );
  // A few quick keys at the start of a stage prove nothing, so all of a stage that was cut short is taught.
  const isWeak = ({ stage, keys }: Lesson): boolean => {
    const lacking = stages.find(({ name }) => name === stage)?.lacking ?? [];
    const hasWeakKey = keys.some((key) => judge(key.name, [key]).lacking.length > 0);
    return lacking.includes('hits') || (lacking.length > 0 && hasWeakKey);
  };
  return { stages, toLearn: lessons.filter(isWeak) };
}
