import type { GameEntry } from '../../core/game.ts';

export const raceEntry: GameEntry = {
  id: 'race',
  aliases: ['practice', 'p'],
  menuLabel: '[T]ype Race',
  tab: 'Race',
  blurb: 'Typing practice against the ghost of your best run.',
  flags: {
    passage: { type: 'boolean', describe: 'Race on a built-in passage' },
    text: { type: 'file', describe: 'Race on your own prose or code' },
    time: { type: 'integer', min: 1, max: 600, describe: 'Race for this many seconds' },
    words: { type: 'integer', min: 1, max: 1000, describe: 'Race on this many words' },
    drill: { type: 'boolean', describe: 'Practise your slowest and most missed keys' },
    punctuation: { type: 'boolean', describe: 'Add punctuation to --time or --words' },
    numbers: { type: 'boolean', describe: 'Add numbers to --time or --words' },
  },
  load: async () => (await import('./game.ts')).raceGame,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).raceSheet,
};
