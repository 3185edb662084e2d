import type { GameEntry } from '../../core/game.ts';
import { dailyNotes } from './station.ts';

/** The Daily Express, with a stop at each of these games that offers one. */
export function dailyEntry(games: readonly GameEntry[]): GameEntry {
  return {
    id: 'daily',
    menuLabel: '[D]aily Express',
    tab: 'Daily',
    blurb: 'One journey a day, with a stop at each game.',
    keepsLobby: true,
    flags: { date: { type: 'string', describe: "Practise that day's journey, as YYYY-MM-DD" } },
    load: async () => (await import('./game.ts')).loadDailyGame(games),
    station: dailyNotes,
    loadScoreSheet: async () => (await import('./score-sheet.ts')).dailySheet(games),
  };
}
