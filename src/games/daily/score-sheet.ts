import { bold, span } from '../../core/line.ts';
import type { Result } from '../../core/result.ts';
import type { ScoreSheet } from '../../core/score-sheet.ts';
import { counted } from '../../core/text.ts';
import { dateText } from './calendar.ts';
import { type DailyDetails, detailsSchema, STOP_NAMES, TOTAL_POINTS } from './details.ts';
import { calendarPane, dayByDayPane } from './history-view.ts';
import { dayAt, longestStreak, streakOn } from './streaks.ts';
import { resultTexts } from './ticket.ts';

type DailyResult = Result<DailyDetails>;

/** The first finish of each day. Two machines can each hold one that is not marked as practice. */
function counting<Stored extends DailyResult>(results: readonly Stored[]): Stored[] {
  const seen = new Set<string>();
  return results.filter(({ details: { practice, date } }) => !practice && !seen.has(date) && seen.add(date));
}

const daysOf = (results: readonly DailyResult[]): DailyDetails[] => counting(results).map(({ details }) => details);

export const dailySheet: ScoreSheet<DailyDetails> = {
  details: detailsSchema,
  counting,
  scoreText: ({ score, details }) => (details.practice ? `(${score})` : `${score}`),
  figures: STOP_NAMES.map((title, index) => ({ title, value: ({ details }) => details.legs[index]?.points ?? 0 })),
  breakdown: ({ score, details: { date, practice, legs } }) => [
    [span(dateText(date), 'title')],
    ...resultTexts(legs),
    [bold(`${score} of ${TOTAL_POINTS}`, 'accent'), practice ? ', in practice' : ''],
  ],
  history(players, rect, now) {
    const sides = players.map(({ name, results }) => ({ name, results: counting(results) }));
    const [only, rival] = sides;
    return only && !rival ? calendarPane(only, rect, now) : dayByDayPane(sides, rect, now);
  },
  tally: (results, now) => `Streak of ${counted(streakOn(daysOf(results), dayAt(now)), 'day')}`,
  stamps: [
    {
      title: 'All Stations',
      feat: 'Score at all four stops of a daily journey',
      earned: (results) =>
        daysOf(results).some(({ legs }) => legs.filter(({ points }) => points > 0).length === STOP_NAMES.length),
    },
    {
      title: 'First Class',
      feat: 'Score 900 on a daily journey',
      earned: (results) => counting(results).some(({ score }) => score >= 900),
    },
    {
      title: 'Season Ticket',
      feat: 'Travel on seven days in a row',
      earned: (results) => longestStreak(daysOf(results)) >= 7,
    },
  ],
};
