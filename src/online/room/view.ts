import type { Lane } from '../../core/online/match.ts';
import type { Outcome } from '../../core/result.ts';
import type { RoomView, WireOutcome } from '../protocol/server-messages.ts';
import { hostOf, type Room } from './state.ts';

export function lanesOf(room: Room, now: number): Lane[] {
  return room.match ? room.game.match.lanes(room.match.state, now - room.match.startsAt) : [];
}

/** All that one member may know. */
export function viewFor(room: Room, you: number, now: number): RoomView {
  const {
    game: { id: game },
    setup,
    seats,
    round,
    match,
    results,
  } = room;
  const rules = room.game.match;
  const withGame = ({ mode, score, details }: Outcome): WireOutcome => ({ game, mode, score, details: { ...details } });
  const outcome = match
    ? rules.earlyOutcome?.(match.state, you)
    : results?.standings.find(({ id }) => id === you)?.outcome;
  return {
    game,
    about: room.game.setup.describe(setup),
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
    play: match && {
      match: { game, ...rules.view(match.state, you) },
      lanes: lanesOf(room, now),
      elapsedMs: now - match.startsAt,
    },
    results: results && {
      ...results,
      standings: results.standings.map((standing) => ({
        ...standing,
        outcome: standing.outcome && withGame(standing.outcome),
      })),
    },
    result: outcome && { id: `${room.id}-${round}-${you}`, outcome: withGame(outcome) },
  };
}

/** Whether more than the lanes has changed. */
export function needsNewView(before: Room, after: Room): boolean {
  if (before.members !== after.members) return true;
  const { milestone } = after.game.match;
  return Boolean(before.match && after.match) && milestone?.(before.match?.state) !== milestone?.(after.match?.state);
}
