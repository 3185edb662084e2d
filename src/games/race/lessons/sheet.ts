import type { Result } from '../../../core/result.ts';
import type { Stamp } from '../../../core/score-sheet.ts';
import { LAYOUTS } from './layout.ts';
import { type Lesson, planOf } from './plan.ts';
import { type LessonDetails, stepReached } from './standing.ts';

/** Whether, on some layout, the player has passed or been placed beyond every lesson that `counts`. */
const hasPassed =
  (counts: (lesson: Lesson) => boolean) =>
  (results: readonly Result<LessonDetails>[]): boolean =>
    Object.entries(LAYOUTS).some(([name, layout]) => {
      const last = planOf(layout).lessons.findLast(counts)?.step ?? 0;
      return results.some(({ details: { lesson } }) => lesson.layout === name && stepReached(lesson) > last);
    });

export const lessonHeading = ({ details: { lesson } }: Result<LessonDetails>): string =>
  lesson.placement ? `Placed at lesson ${lesson.step}` : `${lesson.title}${lesson.passed ? '  ✓ passed' : ''}`;

export const lessonStamps: Stamp<LessonDetails>[] = [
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
];
