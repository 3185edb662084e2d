import { lookKey } from '../../common/look-alike.ts';
import { sameName } from '../../common/names.ts';
import { truncate } from '../../common/text.ts';
import { updatePlayer } from '../../core/online.ts';
import type { Seating } from '../protocol/client-messages.ts';
import { MOST_WATCHERS, SEATS } from '../protocol/limits.ts';
import type { Refusal } from '../protocol/server-messages.ts';
import { type Member, playersOf, type Room, watchersOf } from './state.ts';

interface Newcomer {
  name: string;
  watch: boolean;
}

/** Numbers a name that is taken. The name is shortened, so that the number shows in a narrow column. */
function distinctName(name: string, { members }: Room): string {
  const taken = new Set(members.map((member) => lookKey(member.name)));
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name : `${truncate(name, 10)} (${number})`;
    if (!taken.has(lookKey(candidate))) return candidate;
  }
}

function withMember(room: Room, member: Pick<Member, 'name' | 'role' | 'computer'>): Room {
  const id = room.admitted + 1;
  return {
    ...room,
    admitted: id,
    members: [...room.members, { ...member, id, ready: Boolean(member.computer), wins: 0 }],
  };
}

function refusalFor(room: Room, { watch }: Newcomer): Refusal | undefined {
  if (room.locked) return { reason: 'locked', message: 'The host has locked that room.' };
  const taken = playersOf(room).length;
  if (!watch && room.round === 0 && taken >= room.seats)
    return { reason: 'full', message: `That room is full: all ${room.seats} seats are taken. You can still watch.` };
  const watches = watch || Boolean(room.match) || taken >= SEATS.most;
  if (!watches || watchersOf(room).length < MOST_WATCHERS) return undefined;
  return { reason: 'full', message: `That room is full: it has ${MOST_WATCHERS} watchers.` };
}

/** The newcomer's id is the room's `admitted`. */
export function admit(room: Room, newcomer: Newcomer): Room | Refusal {
  const role = newcomer.watch ? 'watcher' : 'waiting';
  return refusalFor(room, newcomer) ?? seatWaiting(withMember(room, { name: distinctName(newcomer.name, room), role }));
}

/** Between games, seats all who wait. Once no seat can be added, a computer gives its own up. */
export function seatWaiting(room: Room): Room {
  const next = room.match ? undefined : room.members.find(({ role }) => role === 'waiting');
  if (!next) return room;
  const players = playersOf(room);
  const leaving = players.length >= SEATS.most ? players.findLast(({ computer }) => computer) : undefined;
  if (players.length >= SEATS.most && !leaving) return room;
  const members = updatePlayer(room.members, next.id, { role: 'player' }).filter((member) => member !== leaving);
  return seatWaiting({ ...room, members, seats: Math.max(room.seats, playersOf({ members }).length) });
}

/** Seats the computers anew. People keep their seats, so there may be more seats or fewer computers than asked for. */
export function reseat(room: Room, { seats, computers, level }: Seating): Room {
  let next: Room = { ...room, level, members: room.members.filter(({ computer }) => !computer) };
  const wanted = Math.min(SEATS.most, playersOf(next).length + computers);
  for (let number = 1; playersOf(next).length < wanted; number++) {
    const name = `Computer ${number}`;
    if (!next.members.some((member) => sameName(member.name, name)))
      next = withMember(next, { name, role: 'player', computer: level });
  }
  return { ...next, seats: Math.max(seats, wanted) };
}
