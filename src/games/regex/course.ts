import type { Effect } from '../../core/effects.ts';
import type { Profile } from '../../core/profile.ts';
import type { Lesson } from './lessons.ts';
import { regexProgress } from './progress.ts';
import { playEffect } from './state.ts';

/** The numbers of the tutorial's lessons that are due for review, the longest waiting first. */
export function dueLessons(profile: Profile, lessons: readonly Lesson[]): number[] {
  return regexProgress(profile)
    .review.map((key) => lessons.findIndex(({ id }) => id === key) + 1)
    .filter((number) => number > 0);
}

export function reviewEffect(lesson: number, profile: Profile): Effect {
  return playEffect({ lesson, review: true }, profile);
}

/** The first lesson not done, going on from the latest one played. Nothing once all are done. */
export function nextLessonIndex(profile: Profile, lessons: readonly Lesson[]): number | undefined {
  const { best, lastLesson } = regexProgress(profile);
  const latest = lessons.findIndex(({ id }) => id === lastLesson);
  const open = lessons.flatMap(({ id }, index) => (best[id] === undefined ? [index] : []));
  return open.find((index) => index >= latest) ?? open[0];
}
