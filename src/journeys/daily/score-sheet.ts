import { counted } from '../../common/text.ts';
import type { GameEntry } from '../../core/game.ts';
import type { Result } from '../../core/result.ts';
import type { ScoreSheet } from '../../core/score-sheet.ts';
import { bold, type Line, span } from '../../ui/line.ts';
import { dateText } from './calendar.ts';
import { type DailyDetails, detailsSchema, maximumOf } from './details.ts';
import { calendarPane, dayByDayPane } from './history-view.ts';
import { stopEntries } from './stops.ts';
import { dayAt, longestStreak, streakOn } from './streaks.ts';
import { resultTexts } from './ticket.ts';

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];

type DailyResult = Result<DailyDetails>;

/** The first finish of each day. Two machines can each hold one that is not marked as practice. */
function counting<Stored extends DailyResult>(results: readonly Stored[]): Stored[] {
  const seen = new Set<string>();
  return results.filter(({ details: { practice, date } }) => !practice && !seen.has(date) && seen.add(date));
}

const daysOf = (results: readonly DailyResult[]): DailyDetails[] => counting(results).map(({ details }) => details);

export function dailySheet(games: readonly GameEntry[]): ScoreSheet<DailyDetails> {
  const stops = stopEntries(games);
  const breakdown = ({ score, details: { date, practice, legs } }: DailyResult): Line[] => [
    [span(dateText(date), 'title')],
    ...resultTexts(legs, stops),
    [bold(`${score} of ${maximumOf(legs)}`, 'accent'), practice ? ', in practice' : ''],
  ];
  return {
    details: detailsSchema,
    counting,
    scoreText: ({ score, details }) => (details.practice ? `(${score})` : `${score}`),
    figures: stops.map(({ id, title }) => ({
      title,
      value: ({ details }) => details.legs.find(({ game }) => game === id)?.points,
    })),
    breakdown,
    sharedBreakdown: breakdown,
    history(players, rect, now) {
      const sides = players.map(({ name, results }) => ({ name, results: counting(results) }));
      const [only, rival] = sides;
      return only && !rival ? calendarPane(only, rect, now) : dayByDayPane(sides, rect, now);
    },
    tally: (results, now) => `Streak of ${counted(streakOn(daysOf(results), dayAt(now)), 'day')}`,
    playedWithin: (results) =>
      counting(results).flatMap(({ id, finishedAt, details }) =>
        details.legs.flatMap(({ game, outcome }) => (outcome ? { id, game, finishedAt, ...outcome } : [])),
      ),
    stamps: [
      {
        title: 'All Stations',
        feat: `Score at all ${NUMBER_WORDS[stops.length] ?? stops.length} stops of a daily journey`,
        earned: (results) =>
          daysOf(results).some(({ legs }) => legs.length > 0 && legs.every(({ points }) => points > 0)),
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
}
