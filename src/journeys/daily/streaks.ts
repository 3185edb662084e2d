import { localDate } from '../../common/dates.ts';
import { highest } from '../../common/numbers.ts';
import { dayNumber, zoneAt } from './calendar.ts';
import type { DailyDetails } from './details.ts';

export type Day = Pick<DailyDetails, 'date' | 'zone' | 'idle'>;

/** More than any change to summer time. */
const LONG_FLIGHT_MINUTES = 180;

/** A long flight east can skip a local date, so one missing day is forgiven when the clocks went forward that far. */
function continuesStreak(earlier: Day, later: Day): boolean {
  const gap = dayNumber(later.date) - dayNumber(earlier.date);
  return gap <= (later.zone - earlier.zone >= LONG_FLIGHT_MINUTES ? 2 : 1);
}

function runsOf(days: readonly Day[]): Day[][] {
  const runs: Day[][] = [];
  for (const day of days
    .filter(({ idle }) => !idle)
    .sort((one, other) => dayNumber(one.date) - dayNumber(other.date))) {
    const run = runs.at(-1);
    if (run && continuesStreak(run.at(-1) as Day, day)) run.push(day);
    else runs.push([day]);
  }
  return runs;
}

/** Each date must come once. */
export function longestStreak(days: readonly Day[]): number {
  return highest(runsOf(days).map(({ length }) => length));
}

/** The streak that is unbroken on that day. It may run on past it, as after a flight west or a clock put back. */
export function streakOn(days: readonly Day[], day: Day): number {
  const isAlive = (run: Day[]): boolean =>
    dayNumber((run[0] as Day).date) <= dayNumber(day.date) + 1 && continuesStreak(run.at(-1) as Day, day);
  return highest(
    runsOf(days)
      .filter(isAlive)
      .map(({ length }) => length),
  );
}

export function dayAt(now: number): Day {
  return { date: localDate(now), zone: zoneAt(now) };
}
