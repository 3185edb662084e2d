import * as v from 'valibot';
import { addDays } from '../../common/dates.ts';

const DAY_MS = 86_400_000;
export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** A day that exists, as YYYY-MM-DD. */
export const dateSchema = v.pipe(
  v.string(),
  v.check((date) => /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date),
);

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

/** How many minutes the local clock is ahead of UTC. */
export function zoneAt(time: number): number {
  return 0 - new Date(time).getTimezoneOffset();
}
