import * as v from 'valibot';
import { whole } from '../../../core/schemas.ts';
import { detailsSchema, fadedTally, type KeyTally, keyTallySchema, talliesByKey } from '../figures.ts';

export const lessonDetailsSchema = v.object({
  ...detailsSchema.entries,
  lesson: v.object({
    layout: v.string(),
    /** The lesson that was played or, after a placement run, the one that it led to. */
    step: whole(1),
    /** Such as "Lesson 5: e and i". */
    title: v.string(),
    /** The run opened the next lesson, or would have. */
    passed: v.boolean(),
    placement: v.optional(v.boolean()),
    /** It was dealt by Review, and is no run of lesson `step`. */
    review: v.optional(v.boolean()),
    /** The lessons beyond `step` that a placement run passed. */
    passedAhead: v.optional(v.array(whole(1))),
    /** The words per minute to which a placement run raised the target. */
    target: v.optional(whole(1)),
    /** The lesson to learn next, while some are passed ahead and so it need not follow from `step`. */
    next: v.optional(whole(1)),
  }),
});
export type LessonDetails = v.InferOutput<typeof lessonDetailsSchema>;

/** The first lesson that a run does not show to be passed. */
const stepReached = ({ step, passed, next }: LessonDetails['lesson']): number => next ?? step + Number(passed);

/** Whether a run shows that the lesson `step` has been passed, by that run or before it. */
export const showsPassed = (run: LessonDetails['lesson'], step: number): boolean =>
  step < stepReached(run) || (run.passedAhead ?? []).includes(step);

/** How far a player has come on one layout. */
export const layoutProgressSchema = v.object({
  /** Every lesson before this one is passed. */
  step: v.fallback(whole(1), 1),
  /** How often that lesson has been played. */
  runs: v.fallback(whole(0), 0),
  keys: v.fallback(v.array(keyTallySchema), []),
  passedAhead: v.fallback(v.array(whole(1)), []),
});
export type LayoutProgress = v.InferOutput<typeof layoutProgressSchema>;

export const BEGINNER: LayoutProgress = { step: 1, runs: 0, keys: [], passedAhead: [] };

/** A key's older counts are multiplied by this after each run that has it, so that a bad start soon stops counting. */
const FADE = 0.6;

export function withRunTallies(older: readonly KeyTally[], latest: readonly KeyTally[]): KeyTally[] {
  const played = new Set(latest.map(([key]) => key));
  return talliesByKey([...older.map((tally) => (played.has(tally[0]) ? fadedTally(tally, FADE) : tally)), ...latest]);
}

export function layoutProgressAfter(
  before: LayoutProgress,
  { keys, lesson }: Pick<LessonDetails, 'keys' | 'lesson'>,
): LayoutProgress {
  const step = Math.max(before.step, stepReached(lesson));
  const isAnotherTry = lesson.step === step && !lesson.placement && !lesson.review;
  return {
    step,
    runs: (step > before.step ? 0 : before.runs) + Number(isAnotherTry),
    keys: withRunTallies(before.keys, keys),
    passedAhead: [...new Set([...before.passedAhead, ...(lesson.passedAhead ?? [])])].filter((each) => each >= step),
  };
}
