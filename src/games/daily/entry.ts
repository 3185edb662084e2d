import type { GameEntry } from '../../core/game.ts';

export const dailyEntry: GameEntry = {
  id: 'daily',
  menuLabel: '[D]aily Express',
  tab: 'Daily',
  blurb: 'One journey a day, with a stop at each game.',
  keepsLobby: true,
  flags: { date: { type: 'string', describe: "Practise that day's journey, as YYYY-MM-DD" } },
  load: async () => (await import('./game.ts')).dailyGame,
  loadScoreSheet: async () => (await import('./score-sheet.ts')).dailySheet,
};
