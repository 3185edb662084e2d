import type { StationNotes } from '../../core/game.ts';
import type { Context } from '../../core/screen.ts';
import { nextItem } from '../../course/progress.ts';

export const FIRST_DIFFICULTY = 3;
export const TUTORIAL = 'lessons/lessons.json';

/** The number of the tutorial's next lesson. The station loads no more of the game, so this reads progress as stored. */
function nextLesson({ profile, library }: Context): number | undefined {
  const { best, lastLesson } = profile.progress.regex ?? {};
  const lessons: { id: string }[] = JSON.parse(library.asset(TUTORIAL));
  const next = nextItem(lessons, { done: new Set(Object.keys(best ?? {})), latest: `${lastLesson}` });
  return next && lessons.indexOf(next) + 1;
}

export const regexNotes: StationNotes = {
  progressText(context) {
    const { lastLesson, difficulty } = context.profile.progress.regex ?? {};
    const lesson = lastLesson ? nextLesson(context) : undefined;
    if (lesson) return `next: lesson ${lesson}`;
    return typeof difficulty === 'number' ? `puzzles: level ${difficulty}` : undefined;
  },
  carriages: (context) => (context.profile.progress.regex?.lastLesson && !nextLesson(context) ? ['regex'] : []),
  next({ lesson, pack, type, difficulty }, context) {
    if (pack !== undefined) return { label: `lesson ${lesson ?? 1}`, options: { pack, lesson } };
    const number = type === undefined && difficulty === undefined ? nextLesson(context) : undefined;
    const level = context.profile.progress.regex?.difficulty;
    return number
      ? { label: `lesson ${number}`, options: { lesson: number } }
      : { label: 'a puzzle', options: { type, difficulty: typeof level === 'number' ? level : FIRST_DIFFICULTY } };
  },
};
