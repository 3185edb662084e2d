import { twoDigits } from './numbers.ts';

export const DAY_MS = 86_400_000;

export const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** The local calendar day, as YYYY-MM-DD. */
export function localDate(time: number): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** Counts on the calendar, so that a day of 23 or 25 hours is still one day. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Whether a text is YYYY-MM-DD, and that day exists. */
export function isRealDay(date: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date;
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** The local midnight at which a calendar day begins. */
export function startOfDay(date: string): number {
  return Date.parse(`${date}T00:00`);
}

export function localTime(time: number): string {
  const date = new Date(time);
  return `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

export function whenText(isoTime: string, now: number): string {
  const time = Date.parse(isoTime);
  const [date, today] = [localDate(time), localDate(now)];
  if (date === today) return `today ${localTime(time)}`;
  return date === addDays(today, -1) ? 'yesterday' : date;
}

/** Minutes and seconds, such as 0:41. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** A countdown, such as "0:41 left". It rounds up, so that 0:00 shows only once time is out. */
export function timeLeftText(ms: number): string {
  return `${clockText(Math.max(0, ms + 999))} left`;
}
