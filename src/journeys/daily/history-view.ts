import { addDays } from '../../common/dates.ts';
import { pad } from '../../common/text.ts';
import type { Result } from '../../core/result.ts';
import { bold, type Line, padLine, type Span, span } from '../../ui/line.ts';
import { box, inner, type Pane, type Rect } from '../../ui/pane.ts';
import { dateText, WEEKDAYS, weekdayOf } from './calendar.ts';
import type { DailyDetails } from './details.ts';
import { dayAt, longestStreak, streakOn } from './streaks.ts';

/** A player with their results that counted. */
export interface CountedResults {
  name: string;
  results: readonly Result<DailyDetails>[];
}

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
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
export function calendarPane(player: CountedResults, rect: Rect, now: number): Pane {
  const today = dayAt(now);
  const scores = scoresByDate(player);
  const { width } = inner(rect);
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
    monthsLine(mondays, width),
    ...WEEKDAYS.map((name, weekday) => [
      span(name.slice(0, 3).padEnd(MARGIN), 'dim'),
      ...mondays.map((monday) => mark(addDays(monday, weekday))),
    ]),
  ]);
}

/** The latest days on which either played. A star marks the winner of a day on which both did. */
export function dayByDayPane(sides: readonly CountedResults[], rect: Rect, now: number): Pane {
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
