import type { Result } from '../../../core/result.ts';
import type { CourseSheet } from '../activity.ts';
import { LAYOUTS } from './layout.ts';
import { type Lesson, planOf } from './plan.ts';
import { type LessonDetails, lessonDetailsSchema, stepReached } from './standing.ts';

/** Whether, on some layout, the player has passed or been placed beyond every lesson that `counts`. */
const hasPassed =
  (counts: (lesson: Lesson) => boolean) =>
  (results: readonly Result<LessonDetails>[]): boolean =>
    Object.entries(LAYOUTS).some(([name, layout]) => {
      const last = planOf(layout).lessons.findLast(counts)?.step ?? 0;
      return results.some(({ details: { lesson } }) => lesson.layout === name && stepReached(lesson) > last);
    });

export const lessonSheet: CourseSheet<LessonDetails> = {
  details: lessonDetailsSchema,
  heading: ({ details: { lesson } }) =>
    lesson.placement ? `Placed at lesson ${lesson.step}` : `${lesson.title}${lesson.passed ? '  ✓ passed' : ''}`,
  stamps: [
    {
      title: 'Home Signal',
      feat: 'Pass the home row in the typing lessons',
      earned: hasPassed(({ stage }) => stage === 'home row'),
    },
    {
      title: 'A to Z',
      feat: 'Pass every letter in the typing lessons',
      earned: hasPassed(({ stage }) => stage === 'bottom row'),
    },
    { title: 'Touch Typist', feat: 'Finish the typing lessons', earned: hasPassed(() => true) },
  ],
};
