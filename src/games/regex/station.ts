import type { StationNotes } from '../../core/game.ts';
import type { Context } from '../../core/screen.ts';

export const TUTORIAL = 'lessons/lessons.json';

/** The index of the first lesson not done, going on from the latest one played. Nothing once all are done. */
export function firstOpenLesson(
  lessons: readonly { id: string }[],
  { best, lastLesson }: { best?: unknown; lastLesson?: unknown },
): number | undefined {
  const done = new Set(Object.keys(best ?? {}));
  const latest = lessons.findIndex(({ id }) => id === lastLesson);
  const open = lessons.flatMap(({ id }, index) => (done.has(id) ? [] : [index]));
  return open.find((index) => index >= latest) ?? open[0];
}

function nextLesson({ profile, library }: Context): number | undefined {
  const index = firstOpenLesson(JSON.parse(library.asset(TUTORIAL)), profile.progress.regex ?? {});
  return index === undefined ? undefined : index + 1;
}

export const regexNotes: StationNotes = {
  standing(context) {
    const { lastLesson, difficulty } = context.profile.progress.regex ?? {};
    const lesson = lastLesson ? nextLesson(context) : undefined;
    if (lesson) return `next: lesson ${lesson}`;
    return typeof difficulty === 'number' ? `puzzles: level ${difficulty}` : undefined;
  },
  next({ lesson, pack, type }, context) {
    if (pack !== undefined) return { label: `lesson ${lesson ?? 1}`, options: { pack, lesson } };
    const number = lesson === undefined ? undefined : nextLesson(context);
    return number
      ? { label: `lesson ${number}`, options: { lesson: number } }
      : { label: 'a puzzle', options: { type } };
  },
};
