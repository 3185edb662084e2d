import type { HostRequest, Seating } from '../protocol/client-messages.ts';
import { SEATS } from '../protocol/limits.ts';
import { removeMember } from './play.ts';
import { reseat } from './seating.ts';
import { hostOf, isPresent, type Member, type NextDeal, type Plan, playersOf, type Room, usedFor } from './state.ts';
import { notNow, type RoomStep } from './step.ts';

/** A `setup` message comes here as `plan`, once the dealer has checked it. */
export type HostInput = HostRequest | { type: 'plan'; plan: Plan; next: NextDeal; seating: Partial<Seating> };

/** Why a member may not do this now, if they may not. */
export function hostRefusal(room: Room, id: number, type: HostInput['type']): RoomStep | undefined {
  if (room.match && type !== 'remove' && type !== 'lock') return notNow(room, 'A game is under way.');
  if (hostOf(room)?.id === id) return undefined;
  return notNow(room, type === 'start' ? 'Only the host can start early.' : 'Only the host can do that.');
}

/** What people were ready for is no longer on offer. */
const unready = ({ members }: Room): Member[] =>
  members.map((member) => ({ ...member, ready: Boolean(member.computer) }));

function changePlan(room: Room, { plan, next, seating }: Extract<HostInput, { type: 'plan' }>): Room {
  const {
    seats = room.seats,
    level = room.level,
    computers = room.members.filter(({ computer }) => computer).length,
  } = seating;
  const changed = {
    ...room,
    plan,
    next,
    members: unready(room),
    used: usedFor(room, plan.game.id),
    starting: false,
    results: undefined,
    podium: false,
  };
  return reseat(room.podium ? { ...changed, totals: [], gamesThisEvening: 0 } : changed, { seats, computers, level });
}

export function takeHostInput(room: Room, id: number, input: HostInput, now: number): RoomStep {
  const refused = hostRefusal(room, id, input.type);
  if (refused) return refused;
  switch (input.type) {
    case 'start':
      if (playersOf(room).filter(isPresent).length < SEATS.fewest) return notNow(room, 'It takes two to play.');
      return { room: { ...room, starting: true } };
    case 'plan':
      return { room: changePlan(room, input) };
    case 'lock':
      return { room: { ...room, locked: input.locked } };
    case 'podium':
      if (room.totals.length === 0) return notNow(room, 'Play a game first.');
      return { room: { ...room, podium: true, members: unready(room) } };
    case 'remove':
      // Whoever stands in for a host who has dropped must not be able to remove them.
      if (input.id <= id && !room.members.find((member) => member.id === input.id)?.computer) {
        return notNow(room, 'You can remove only those who came after you.');
      }
      return { room: removeMember(room, input.id, now) };
  }
}
