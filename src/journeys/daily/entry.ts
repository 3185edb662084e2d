import type { GameEntry, StationNotes } from '../../core/game.ts';
import { dayAt, longestStreak, streakOn } from './calendar.ts';
import { countedDays, scoreOn } from './results.ts';

/** Each earns a carriage, which is kept when the streak ends. */
const LONG_STREAKS = [7, 30, 100];

const dailyNotes: StationNotes = {
  carriages({ profile }) {
    const longest = longestStreak(countedDays(profile));
    return LONG_STREAKS.filter((days) => longest >= days).map((days) => `streak-${days}`);
  },
  progressText({ profile, now }) {
    if (!profile.progress.daily) return undefined;
    const today = dayAt(now);
    const streak = streakOn(countedDays(profile), today);
    const score = scoreOn(profile, today.date);
    return `${score === undefined ? 'waiting' : `✓ ${score}`}${streak > 0 ? ` · streak ${streak}` : ''}`;
  },
  next: (_, { profile, now }) =>
    scoreOn(profile, dayAt(now).date) === undefined ? { label: 'today', options: {} } : undefined,
};

/** The Daily Express, with a stop at each of these games that offers one. */
export function dailyEntry(games: readonly GameEntry[]): GameEntry {
  return {
    id: 'daily',
    menuLabel: '[D]aily Express',
    tab: 'Daily',
    blurb: 'One journey a day, with a stop at each game.',
    keepsLobby: true,
    isJourney: true,
    flags: { date: { type: 'string', describe: "Practise that day's journey, as YYYY-MM-DD" } },
    load: async () => (await import('./game.ts')).loadDailyGame(games),
    station: dailyNotes,
    loadScoreSheet: async () => (await import('./score-sheet.ts')).dailySheet(games),
  };
}
