import type { StationNotes } from '../../core/game.ts';
import { countedDays, scoreOn } from './progress.ts';
import { dayAt, streakOn } from './streaks.ts';

export const dailyNotes: StationNotes = {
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
