// What the flags and the station need. It loads at every start, so it imports nothing.
export const CHAPTERS = 18;
/** How many tasks, at a chapter's end, pass it. */
export const EXAM_TASKS = 3;
export const LEVELS = [1, 2, 3] as const;

export const chapterFile = (number: number): string => `shell/chapters/${`${number}`.padStart(2, '0')}.json`;

/** A chapter is passed by its last tasks alone. */
export function isChapterPassed(tasks: readonly { id: string }[], done: ReadonlySet<string>): boolean {
  return tasks.slice(-EXAM_TASKS).every(({ id }) => done.has(id));
}
