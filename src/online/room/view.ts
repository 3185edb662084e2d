import type { Lane, RoomView } from '../protocol/server-messages.ts';
import { hostOf, type Room, rulesOf } from './state.ts';

export function lanesOf(room: Room, now: number): Lane[] {
  return room.match ? rulesOf(room).lanes(room.match.state, now - room.match.startsAt) : [];
}

/** All that one member may know. */
export function viewFor(room: Room, you: number, now: number): RoomView {
  const { setup, seats, round, match, results } = room;
  const rules = rulesOf(room);
  const outcome = match
    ? rules.earlyOutcome?.(match.state, you)
    : results?.standings.find(({ id }) => id === you)?.outcome;
  return {
    game: setup.game,
    about: rules.describe(setup),
    seats,
    you,
    host: hostOf(room)?.id ?? you,
    members: room.members.map(({ id, name, ready, awaySince, wins }) => ({
      id,
      name,
      ready,
      away: awaySince !== undefined,
      wins,
    })),
    round,
    play: match && { match: rules.view(match.state, you), lanes: lanesOf(room, now), elapsedMs: now - match.startsAt },
    results,
    result: outcome && { id: `${room.id}-${round}-${you}`, outcome },
  };
}

/** Whether more than the lanes has changed. */
export function needsNewView(before: Room, after: Room): boolean {
  if (before.members !== after.members) return true;
  const { milestone } = rulesOf(after);
  return Boolean(before.match && after.match) && milestone?.(before.match?.state) !== milestone?.(after.match?.state);
}
