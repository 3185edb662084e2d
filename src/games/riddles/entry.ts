import type { GameEntry } from '../../core/game.ts';

export const riddlesEntry: GameEntry = {
  id: 'riddles',
  menuLabel: '[R]iddles',
  tab: 'Riddles',
  blurb: 'Five riddles, each with a one-word answer.',
  flags: {
    mode: { type: 'choice', choices: ['easy', 'recommended', 'hard'], describe: 'How many tries and retries' },
    pack: { type: 'file', describe: 'Your own riddles, as JSON, CSV or TSV' },
  },
  load: async () => (await import('./game.ts')).riddlesGame,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).riddlesSheet,
  dailyStop: { title: 'Riddle', position: 1, load: async () => (await import('./daily-stop.ts')).riddlesStop },
};
