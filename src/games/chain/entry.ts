import type { GameEntry } from '../../core/game.ts';

export const chainEntry: GameEntry = {
  id: 'chain',
  menuLabel: '[L]ast Letter',
  tab: 'Chain',
  blurb: 'A word chain, typed or spoken: mind the last letter.',
  keepsLobby: true,
  flags: {
    list: {
      type: 'file',
      names: ['names', 'names-tr', 'words', 'countries', 'cities', 'animals'],
      describe: 'names, names-tr, words, countries, cities, animals, or a file with one word a line',
    },
    lang: { type: 'choice', choices: ['en', 'tr'], describe: "The language of your file's words" },
    letters: { type: 'integer', min: 1, max: 3, describe: 'How many letters carry over' },
    from: { type: 'choice', choices: ['end', 'start'], describe: 'Which end of a word gives the link' },
    chance: { type: 'integer', min: 0, max: 100, describe: 'How often the computer finds an answer, in per cent' },
    restricted: { type: 'boolean', describe: '--no-restricted lets a word be used twice' },
    level: { type: 'choice', choices: ['easy', 'normal', 'hard'], describe: "The computer's skill" },
    timer: { type: 'integer', min: 0, max: 3600, describe: 'Seconds for a turn; 0 is off' },
    players: { type: 'string', describe: 'Two to four of human, computer and auto, joined by commas' },
    first: { type: 'string', describe: 'The opening word' },
    voice: { type: 'boolean', describe: 'Hear the words, and speak yours' },
  },
  load: async () => (await import('./game.ts')).chainGame,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).chainSheet,
};
