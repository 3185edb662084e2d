import { highest } from '../../common/numbers.ts';
import type { GameEntry, StationNotes } from '../../core/game.ts';
import {
  CLOCKS,
  COURSE_FLAGS,
  ERROR_RULES,
  LANGUAGES,
  LAYOUT_NAMES,
  LENGTHS,
  LESSON_COUNTS,
  SHELL_CHAPTERS,
} from './choices.ts';

const numbersIn = (values: readonly unknown[]): number[] => values.filter((value) => typeof value === 'number');

const raceNotes: StationNotes = {
  progressText({ profile }) {
    const { layouts, layout = 'qwerty', bests } = profile.progress.race ?? {};
    const [step] = numbersIn([(layouts as Record<string, { step?: unknown }> | undefined)?.[`${layout}`]?.step]);
    const best = highest(numbersIn(Object.values(bests ?? {})));
    if (step) return `typing lesson ${step}`;
    return best > 0 ? `best ${Math.round(best)} wpm` : undefined;
  },
  carriages({ profile }) {
    const layouts = Object(profile.progress.race?.layouts);
    return LAYOUT_NAMES.some((name) => layouts[name]?.step > LESSON_COUNTS[name]) ? ['typing'] : [];
  },
  next(last) {
    const hasAny = (flags: readonly string[]): boolean =>
      flags.some((flag) => last[flag] !== undefined && last[flag] !== false);
    if (hasAny(COURSE_FLAGS.shell)) return { label: 'shell commands', options: { shell: true } };
    if (hasAny(COURSE_FLAGS.learn)) return { label: 'typing lessons', options: { learn: true, layout: last.layout } };
    return { label: 'a race', options: last };
  },
};

export const raceEntry: GameEntry = {
  id: 'race',
  aliases: ['practice', 'p'],
  menuLabel: '[T]ype Race',
  tab: 'Race',
  blurb: 'Learn to touch-type, or race your best.',
  flags: {
    passage: { type: 'boolean', describe: 'Race on a built-in passage', room: {} },
    length: { type: 'choice', choices: LENGTHS, describe: 'Race on a built-in passage of this length' },
    code: { type: 'boolean', describe: 'Race on built-in code' },
    language: { type: 'choice', choices: ['any', ...LANGUAGES], describe: 'The language for --code' },
    text: {
      type: 'file',
      describe: 'Race on your own prose or code',
      room: { label: 'Own text', about: 'The path of a text file. Rematches go through its passages.', group: 'kind' },
    },
    time: {
      type: 'integer',
      min: 1,
      max: 600,
      describe: 'Race for this many seconds',
      room: {
        label: 'Seconds',
        about: 'Race against the clock. With no seconds, words or file, the race is on a passage.',
        unset: 'off',
        steps: [15, 30, 60],
        group: 'kind',
      },
    },
    words: {
      type: 'integer',
      min: 1,
      max: 1000,
      describe: 'Race on this many words',
      room: { label: 'Words', unset: 'off', steps: [10, 25, 50], group: 'kind' },
    },
    drill: { type: 'boolean', describe: 'Practise your slowest and most missed keys' },
    punctuation: { type: 'boolean', describe: 'Add punctuation to --time or --words', room: { initial: false } },
    numbers: { type: 'boolean', describe: 'Add numbers to --time or --words', room: { initial: false } },
    learn: { type: 'boolean', describe: 'Take your next touch-typing lesson' },
    layout: { type: 'choice', choices: LAYOUT_NAMES, describe: 'The keyboard layout for --learn' },
    target: { type: 'integer', min: 5, max: 150, describe: 'The words per minute that open new keys in --learn' },
    lesson: { type: 'integer', min: 1, max: 99, describe: 'Repeat this touch-typing lesson' },
    placement: { type: 'boolean', describe: 'Skip the touch-typing lessons that you do not need' },
    shell: { type: 'boolean', describe: "Race on the next chapter's shell commands" },
    chapter: { type: 'integer', min: 1, max: SHELL_CHAPTERS, describe: "Race on this chapter's shell commands" },
    top200: { type: 'boolean', describe: 'Use the 200 commonest words in --time or --words' },
    errors: {
      type: 'choice',
      choices: ERROR_RULES,
      describe: 'Fix a mistake, skip its word, or stop at it',
      room: { label: 'Mistakes', initial: 'fix' },
    },
    clock: { type: 'choice', choices: CLOCKS, describe: 'When the clock starts' },
    pace: { type: 'integer', min: 0, max: 350, describe: "The ghost's words per minute; 0 for your best" },
    rivals: { type: 'boolean', describe: 'Race two computers near your speed; --no-rivals for none' },
  },
  online: { title: 'Type Race', order: 1, load: async () => (await import('./online/game.ts')).raceOnline },
  load: async () => (await import('./game.ts')).raceGame,
  station: raceNotes,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).raceSheet,
  courses: [{ id: 'typing', load: async () => (await import('./lessons/course.ts')).typingCourses }],
  dailyStop: { title: 'Race', position: 4, load: async () => (await import('./stop.ts')).raceStop },
  tourStop: async () => (await import('./stop.ts')).raceTourStop,
};
