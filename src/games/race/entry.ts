import type { GameEntry } from '../../core/game.ts';
import { CLOCKS, ERROR_RULES, LANGUAGES, LENGTHS } from './choices.ts';

export const raceEntry: GameEntry = {
  id: 'race',
  aliases: ['practice', 'p'],
  menuLabel: '[T]ype Race',
  tab: 'Race',
  blurb: 'Typing practice against the ghost of your best run.',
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
    top200: { type: 'boolean', describe: 'Use the 200 commonest words in --time or --words' },
    errors: { type: 'choice', choices: ERROR_RULES, describe: 'Fix a mistake, skip its word, or stop at it' },
    clock: { type: 'choice', choices: CLOCKS, describe: 'When the clock starts' },
    pace: { type: 'integer', min: 0, max: 350, describe: "The ghost's words per minute; 0 for your best" },
  },
  online: { title: 'Type Race', order: 1, load: async () => (await import('./online/game.ts')).raceOnline },
  load: async () => (await import('./game.ts')).raceGame,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).raceSheet,
  dailyStop: { title: 'Race', position: 4, load: async () => (await import('./daily-stop.ts')).raceStop },
};
