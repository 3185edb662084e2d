// The Daily Express in Scores: a calendar for one player, and day by day for two.
import { addDays, MONTHS } from '../../common/dates.ts';
import { highest } from '../../common/numbers.ts';
import { counted, pad } from '../../common/text.ts';
import type { GameEntry } from '../../core/game.ts';
import type { Result } from '../../core/result.ts';
import type { ScoreSheet } from '../../core/score-sheet.ts';
import { bold, type Line, padLine, type Span, span } from '../../ui/line.ts';
import { box, inner, type Pane, type Rect } from '../../ui/pane.ts';
import { dateText, dayAt, longestStreak, streakOn, WEEKDAYS, weekdayOf } from './calendar.ts';
import { type DailyDetails, detailsSchema, maximumOf } from './results.ts';
import { stopEntries } from './stops.ts';
import { resultTexts } from './ticket.ts';

/** A player with their results that counted. */
interface CountedResults {
  name: string;
  results: readonly Result<DailyDetails>[];
}

const MARGIN = 4;
const DATE_WIDTH = 23;

function scoresByDate({ results }: CountedResults): Map<string, number> {
  return new Map(results.map(({ details, score }) => [details.date, score]));
}

/** Each name is placed over the month's first Monday, where there is room for it. */
function monthsLine(mondays: readonly string[], width: number): Line {
  const text = mondays.reduce((line, monday, week) => {
    const at = MARGIN + 2 * week;
    const begins = Number(monday.slice(8)) <= 7 && at + 3 <= width;
    return begins ? line.padEnd(at) + MONTHS[Number(monday.slice(5, 7)) - 1] : line;
  }, '');
  return [span(text, 'dim')];
}

/** A column for each week, up to this one. */
function calendarPane(player: CountedResults, rect: Rect, now: number): Pane {
  const today = dayAt(now);
  const scores = scoresByDate(player);
  const { width, height } = inner(rect);
  const weeks = (width - MARGIN) >> 1;
  const mondays = Array.from({ length: weeks }, (_, week) =>
    addDays(today.date, 7 * (week + 1 - weeks) - weekdayOf(today.date)),
  );
  const mark = (date: string): Span => {
    if (scores.has(date)) return bold('★ ', 'good');
    return date === today.date ? bold('? ', 'key') : span(date < today.date ? '· ' : '  ', 'dim');
  };
  const days = player.results.map(({ details }) => details);
  return box(rect, `Streak ${streakOn(days, today)} · longest ${longestStreak(days)}`, [
    ...(height > WEEKDAYS.length ? [monthsLine(mondays, width)] : []),
    ...WEEKDAYS.map((name, weekday) => [
      span(name.slice(0, 3).padEnd(MARGIN), 'dim'),
      ...mondays.map((monday) => mark(addDays(monday, weekday))),
    ]),
  ]);
}

/** The latest days on which either played. A star marks the winner of a day on which both did. */
function dayByDayPane(sides: readonly CountedResults[], rect: Rect, now: number): Pane {
  const { width, height } = inner(rect);
  const cell = Math.floor((width - DATE_WIDTH) / sides.length);
  const scores = sides.map(scoresByDate);
  const dates = [...new Set(scores.flatMap((byDate) => [...byDate.keys()]))].sort().reverse();
  const wins = (side: number, date: string): boolean =>
    (scores[side]?.get(date) ?? 0) > (scores[1 - side]?.get(date) ?? Number.POSITIVE_INFINITY);
  const row = (label: string, text: (player: CountedResults, side: number) => Span): Line => [
    span(pad(label, DATE_WIDTH), 'dim'),
    ...sides.flatMap((player, side) => padLine([text(player, side)], cell)),
  ];
  const streak = ({ results }: CountedResults): number =>
    streakOn(
      results.map(({ details }) => details),
      dayAt(now),
    );
  return box(rect, 'Day by day', [
    row('', ({ name }) => bold(name, 'title')),
    row('Days won · streak', (each, side) =>
      bold(`${dates.filter((date) => wins(side, date)).length} · ${streak(each)}`),
    ),
    ...dates.slice(0, height - 2).map((date) =>
      row(dateText(date), (_, side) => {
        const score = `${scores[side]?.get(date) ?? '-'}`;
        return wins(side, date) ? bold(`${score} ★`, 'good') : span(score, 'plain');
      }),
    ),
  ]);
}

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
        goal: 100,
        reached: (results) =>
          highest(
            daysOf(results).map(
              ({ legs }) => (100 * legs.filter(({ points }) => points > 0).length) / Math.max(1, legs.length),
            ),
          ),
      },
      {
        title: 'First Class',
        feat: 'Score 900 on a daily journey',
        goal: 900,
        reached: (results) => highest(counting(results).map(({ score }) => score)),
      },
      {
        title: 'Season Ticket',
        feat: 'Travel on seven days in a row',
        goal: 7,
        reached: (results) => longestStreak(daysOf(results)),
      },
    ],
  };
}
