// The stops that the games offer: how each is dealt from a date, scored and described.
import { clamp, cycle } from '../../common/numbers.ts';
import { seededRandom } from '../../common/random.ts';
import {
  type DailySeed,
  type DailyStop,
  type DailyStopEntry,
  type GameEntry,
  GENTLE_SHARE,
  STOP_POINTS,
  type StopScore,
} from '../../core/game.ts';
import type { Outcome } from '../../core/result.ts';
import { dayNumber, weekdayOf } from './calendar.ts';

export interface StopName {
  /** The id of the game that offers the stop. */
  id: string;
  title: string;
}

export type Stop = StopName & DailyStop;

/** The stops that these games offer, in the order of play. */
export function stopEntries(games: readonly GameEntry[]): (StopName & DailyStopEntry)[] {
  return games
    .flatMap(({ id, dailyStop }) => (dailyStop ? { id, ...dailyStop } : []))
    .sort((one, other) => one.position - other.position);
}

export function loadStops(games: readonly GameEntry[]): Promise<Stop[]> {
  return Promise.all(stopEntries(games).map(async ({ id, title, load }) => ({ id, title, ...(await load()) })));
}

/** A game ends with no outcome when it refuses to record the play. */
export function scoreStop(stop: Stop, outcome: Outcome | undefined, state: unknown, gentle = false): StopScore {
  if (!outcome) return { points: 0, remark: 'The inspector could not accept that run.' };
  const { points, remark } = stop.score(outcome, state);
  return { points: Math.round(clamp(points, 0, STOP_POINTS) * (gentle ? GENTLE_SHARE : 1)), remark };
}

export function seedFor(game: string, date: string): DailySeed {
  return {
    date,
    weekday: weekdayOf(date),
    random: seededRandom(`daily/${game}/${date}`),
    rotate(items) {
      const order = seededRandom(`daily/${game}`).shuffle(items);
      const first = cycle(dayNumber(date), 0, order.length);
      return [...order.slice(first), ...order.slice(0, first)];
    },
  };
}

export function stopsText(stops: readonly Stop[]): string {
  return new Intl.ListFormat('en-GB').format(stops.map(({ summary }) => summary));
}

export function forfeitText({ forfeitsWhen = 'in mid-game' }: Stop): string {
  return forfeitsWhen;
}

export function rulesText(stops: readonly Stop[]): string[] {
  const forfeits = [...new Set(stops.filter(({ game }) => !game.suspension).map(forfeitText))];
  const exception = forfeits.length > 0 ? `, but leaving ${forfeits.join(' or ')} forfeits that stop` : '';
  return [
    [
      `One journey a day, the same for everyone: ${stopsText(stops)}, each worth up to ${STOP_POINTS} points.`,
      ...stops.flatMap(({ rule }) => rule ?? []),
      'Any stop can be skipped for no points.',
    ].join(' '),
    `Your first finish counts for the day on which it began, and days in a row with a stop played make a streak. Replays and other dates are practice. You can leave and come back${exception}.`,
  ];
}
