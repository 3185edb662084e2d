// Dates, and the streaks that they make.
import * as v from 'valibot';
import { DAY_MS, isRealDay, localDate } from '../../common/dates.ts';
import { highest } from '../../common/numbers.ts';

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const dateSchema = v.pipe(v.string(), v.check(isRealDay));

export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

/** Monday is 0. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function dateText(date: string): string {
  return `${WEEKDAYS[weekdayOf(date)]} ${date}`;
}

const FIRST_DAY = '2026-01-01';

/** With its number, which counts the days from the first. An earlier day has none. */
export function journeyName(date: string): string {
  const number = dayNumber(date) - dayNumber(FIRST_DAY) + 1;
  return number > 0 ? `No. ${number}, ${dateText(date)}` : dateText(date);
}

/** How many minutes the local clock is ahead of UTC. */
function zoneAt(time: number): number {
  return 0 - new Date(time).getTimezoneOffset();
}

export interface Day {
  date: string;
  /** Minutes ahead of UTC. */
  zone: number;
  /** No stop was played, so it adds nothing to a streak. */
  idle?: boolean;
}

/** More than any change to summer time. */
const LONG_FLIGHT_MINUTES = 180;

/** A long flight east can skip a local date, so one missing day is forgiven when the clocks went forward that far. */
function continuesStreak(earlier: Day, later: Day): boolean {
  const gap = dayNumber(later.date) - dayNumber(earlier.date);
  return gap <= (later.zone - earlier.zone >= LONG_FLIGHT_MINUTES ? 2 : 1);
}

/** Groups the days into streaks. */
function streaksIn(days: readonly Day[]): Day[][] {
  const streaks: Day[][] = [];
  for (const day of days
    .filter(({ idle }) => !idle)
    .sort((one, other) => dayNumber(one.date) - dayNumber(other.date))) {
    const streak = streaks.at(-1);
    if (streak && continuesStreak(streak.at(-1) as Day, day)) streak.push(day);
    else streaks.push([day]);
  }
  return streaks;
}

/** Each date must come once. */
export function longestStreak(days: readonly Day[]): number {
  return highest(streaksIn(days).map(({ length }) => length));
}

/** The streak that is unbroken on that day. It may run on past it, as after a flight west or a clock put back. */
export function streakOn(days: readonly Day[], day: Day): number {
  const isAlive = (streak: Day[]): boolean =>
    dayNumber((streak[0] as Day).date) <= dayNumber(day.date) + 1 && continuesStreak(streak.at(-1) as Day, day);
  return highest(
    streaksIn(days)
      .filter(isAlive)
      .map(({ length }) => length),
  );
}

export function dayAt(now: number): Day {
  return { date: localDate(now), zone: zoneAt(now) };
}
