import type { GameEntry } from '../../core/game.ts';

export const riddlesEntry: GameEntry = {
  id: 'riddles',
  menuLabel: '[R]iddles',
  tab: 'Riddles',
  blurb: 'Five riddles, each with a one-word answer.',
  flags: {
    mode: { type: 'choice', choices: ['easy', 'recommended', 'hard'], describe: 'How many tries and retries' },
    grade: { type: 'integer', min: 1, max: 3, describe: 'Only riddles of this grade; 3 is the hardest' },
    kind: {
      type: 'choice',
      choices: ['verse', 'letters', 'hidden', 'double', 'logic', 'lateral'],
      describe: 'Only riddles of this kind',
    },
    unsolved: { type: 'boolean', describe: 'Only riddles that you have met and not solved' },
    pack: { type: 'file', describe: 'Your own riddles: a table, JSON, flash cards or quiz lines' },
    all: { type: 'boolean', describe: 'Play every riddle of the pack, in order' },
  },
  load: async () => (await import('./game.ts')).riddlesGame,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).riddlesSheet,
  dailyStop: { title: 'Riddle', position: 1, load: async () => (await import('./daily-stop.ts')).riddlesStop },
};
