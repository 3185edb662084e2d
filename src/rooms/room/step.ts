import type { Library } from '../../core/library.ts';
import type { MatchStep } from '../../core/online/match.ts';
import type { TopEntry } from '../../core/ports.ts';
import type { Refusal } from '../protocol/server-messages.ts';
import type { Room } from './state.ts';

export interface RoomContext {
  now: number;
  library: Library;
  /** Whether this room has had its share of the server's thread for now. Computers then wait for the next tick. */
  isOutOfTime?(): boolean;
}

/** A request to a service, for one member. */
export type Ask = NonNullable<MatchStep<unknown>['ask']> & { id: number };

export interface RoomStep {
  room: Room;
  /** These two are for the member whose input it was. */
  refusal?: Refusal;
  refresh?: boolean;
  asks?: readonly Ask[];
  /** The candidates for the top ten, when a game has just ended. */
  top?: TopEntry[];
}

export function notNow(room: Room, message: string): RoomStep {
  return { room, refusal: { reason: 'not-now', message } };
}
