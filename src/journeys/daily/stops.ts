import { clamp } from '../../common/numbers.ts';
import {
  type DailyStop,
  type DailyStopEntry,
  type GameEntry,
  GENTLE_SHARE,
  STOP_POINTS,
  type StopScore,
} from '../../core/game.ts';
import type { Outcome } from '../../core/result.ts';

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
