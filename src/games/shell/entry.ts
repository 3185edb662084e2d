import type { GameEntry, StationNotes } from '../../core/game.ts';
import { CHAPTERS, chapterFile, EXAM_TASKS, isChapterPassed, LEVELS } from './choices.ts';

const shellNotes: StationNotes = {
  progressText({ profile }) {
    const { length } = Object.keys(profile.progress.shell?.solved ?? {});
    return length > 0 ? `tasks solved: ${length}` : undefined;
  },
  carriages({ profile, library }) {
    const solved = new Set(Object.keys(profile.progress.shell?.solved ?? {}));
    if (solved.size < CHAPTERS * EXAM_TASKS) return [];
    const isPassed = (_: unknown, index: number): boolean =>
      isChapterPassed(JSON.parse(library.asset(chapterFile(index + 1))).tasks, solved);
    return Array.from({ length: CHAPTERS }).every(isPassed) ? ['shell'] : [];
  },
  next: ({ case: isCase, level, pack }) =>
    isCase || level
      ? { label: 'a new case', options: { case: true, level } }
      : { label: 'the next task', options: { pack } },
};

export const shellEntry: GameEntry = {
  id: 'shell',
  menuLabel: '[E]ngine Shed',
  tab: 'Shell',
  blurb: 'Learn a live shell, and solve cases with it.',
  keepsLobby: true,
  flags: {
    chapter: { type: 'integer', min: 1, max: CHAPTERS, describe: 'Take this chapter of the course' },
    task: { type: 'integer', min: 1, max: 500, describe: 'Open this task of the chapter, the course or the pack' },
    pack: { type: 'file', describe: 'Your own tasks, as JSON' },
    case: { type: 'boolean', describe: 'Solve a new mystery' },
    level: { type: 'integer', min: 1, max: LEVELS.length, describe: 'How hard the mystery is' },
    try: { type: 'boolean', describe: 'Free play, on files that are kept', page: 'free' },
  },
  load: async () => (await import('./game.ts')).shellGame,
  station: shellNotes,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).shellSheet,
  courses: [{ id: 'shell', takesPacks: true, load: async () => (await import('./course.ts')).shellCourses }],
  tourStop: async () => (await import('./stop.ts')).shellTourStop,
};
