import { type Lane, SMALL_ROOM } from '../../core/online.ts';
import { packLane, type RoomView, type ServerMessage } from '../protocol/server-messages.ts';
import { resultOf } from './evening.ts';
import { isEntrant } from './play.ts';
import { hostOf, isHostChoosing, isPresent, playersOf, type Room, watchersOf } from './state.ts';

const isLarge = ({ seats }: Room): boolean => seats > SMALL_ROOM;

function lanesOf({ match, plan }: Room, now: number): Lane[] {
  return (match && plan.game.match.lanes?.(match.state, now - match.startsAt)) ?? [];
}

export function progressMessage(room: Room, now: number): ServerMessage {
  const { round } = room;
  const lanes = lanesOf(room, now);
  return isLarge(room) ? { type: 'lanes', round, lanes: lanes.map(packLane) } : { type: 'progress', round, lanes };
}

/** Returns all that one member may know. What they all know is worked out once. */
export function viewsOf(room: Room, now: number): (you: number) => RoomView {
  const { plan, seats, level, locked, listed, round, match, results, gamesThisEvening, podium } = room;
  const rules = plan.game.match;
  const host = hostOf(room)?.id;
  const lanes = lanesOf(room, now);
  const shared = {
    game: plan.game.id,
    about: plan.about,
    options: plan.options,
    seats,
    level,
    locked,
    listed,
    choosing: isHostChoosing(room),
    ownContent: plan.hasOwnContent,
    round,
    members: playersOf(room).map((member) => {
      const { id, name, ready, wins, computer } = member;
      return { id, name, ready, away: !isPresent(member), wins, computer };
    }),
    watchers: watchersOf(room).map(({ id, name, role }) => ({ id, name, waiting: role === 'waiting' })),
    evening: { games: gamesThisEvening, totals: match ? [] : [...room.totals], podium },
    results:
      results && isLarge(room)
        ? { ...results, standings: results.standings.map((each) => ({ ...each, outcome: undefined })) }
        : results,
  };
  return (you) => {
    const seat = match && isEntrant(match, you) ? you : undefined;
    const early = match && seat !== undefined ? rules.earlyOutcome?.(match.state, seat) : undefined;
    return {
      ...shared,
      you,
      host: host ?? you,
      play: match && {
        match: { game: plan.game.id, ...rules.view(match.state, seat) },
        lanes,
        elapsedMs: now - match.startsAt,
      },
      result: early ? resultOf(room, you, early) : room.members.find(({ id }) => id === you)?.result,
    };
  };
}

/** Whether something other than the state of the game has changed. */
export function changesAllViews(before: Room, after: Room): boolean {
  return (
    before.members !== after.members ||
    before.plan !== after.plan ||
    before.locked !== after.locked ||
    before.podium !== after.podium ||
    before.starting !== after.starting
  );
}

/** Changes whenever this member needs a new view of the game. */
export function viewKeyOf({ match, plan }: Room, id: number): unknown {
  const { viewKey } = plan.game.match;
  return match && viewKey?.(match.state, isEntrant(match, id) ? id : undefined);
}
