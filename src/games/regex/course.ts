import type { Profile } from '../../core/profile.ts';
import type { Effect } from '../../core/screen.ts';
import type { Lesson } from './lessons.ts';
import { regexProgress } from './progress.ts';
import { playEffect } from './state.ts';
import { firstOpenLesson } from './station.ts';

/** The numbers of the tutorial's lessons that are due for review, the longest waiting first. */
export function dueLessons(profile: Profile, lessons: readonly Lesson[]): number[] {
  return regexProgress(profile)
    .review.map((key) => lessons.findIndex(({ id }) => id === key) + 1)
    .filter((number) => number > 0);
}

export function reviewEffect(lesson: number, profile: Profile): Effect {
  return playEffect({ lesson, review: true }, profile);
}

export function nextLessonIndex(profile: Profile, lessons: readonly Lesson[]): number | undefined {
  return firstOpenLesson(lessons, regexProgress(profile));
}
