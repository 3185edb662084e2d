// The figures that the flags need. They load at every start, so this file imports nothing.
export const CHAPTERS = 18;
/** How many tasks, at a chapter's end, pass it. */
export const EXAM_TASKS = 3;
export const LEVELS = [1, 2, 3] as const;

export const chapterFile = (number: number): string => `shell/chapters/${`${number}`.padStart(2, '0')}.json`;
