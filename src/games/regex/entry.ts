import type { GameEntry } from '../../core/game.ts';
import { regexNotes } from './station.ts';

const COURSE_LESSONS = 120;

export const regexEntry: GameEntry = {
  id: 'regex',
  menuLabel: 'RegE[X] Express',
  tab: 'Regex',
  blurb: 'Learn regular expressions, then try to beat par.',
  keepsLobby: true,
  flags: {
    difficulty: {
      type: 'integer',
      min: 1,
      max: 10,
      describe: 'How hard a generated puzzle is',
      room: { label: 'Difficulty', initial: 3 },
    },
    type: {
      type: 'choice',
      choices: ['search', 'full', 'select', 'replace', 'extract'],
      describe: 'Which kind of generated puzzle',
      room: { label: 'Kind', unset: 'any' },
    },
    lesson: {
      type: 'integer',
      min: 1,
      max: 1000,
      describe: 'Which lesson of the tutorial, or of the pack',
      room: {
        label: 'From lesson',
        about: 'Plays lessons in order, in place of generated puzzles.',
        unset: 'off',
        steps: Array.from({ length: COURSE_LESSONS }, (_, index) => index + 1),
      },
    },
    pack: {
      type: 'file',
      describe: 'Your own pack, as JSON or a table',
      room: { label: 'Own pack', about: 'Your own lessons, in place of generated puzzles.' },
    },
    try: { type: 'file', describe: 'Try patterns on a text of your own, which is never changed', page: 'sandbox' },
  },
  online: { title: 'Regex duel', order: 2, load: async () => (await import('./online/game.ts')).regexOnline },
  load: async () => (await import('./game.ts')).regexGame,
  station: regexNotes,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).regexSheet,
  courses: [{ id: 'regex', takesPacks: true, load: async () => (await import('./course.ts')).regexCourses }],
  dailyStop: { title: 'Regex', position: 2, load: async () => (await import('./stop.ts')).regexStop },
  tourStop: async () => (await import('./stop.ts')).regexTourStop,
};
