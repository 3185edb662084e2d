import { RETURN_WITHIN_MS, updatePlayer } from '../../core/online.ts';
import { SEATS } from '../entry.ts';
import type { HostRequest, RoomMessage, Seating } from '../protocol/client-messages.ts';
import { advanceGame, type MatchInput, play, removeMember, startGame } from './play.ts';
import {
  hostOf,
  isHostChoosing,
  isPresent,
  type Member,
  type NextDeal,
  NOTHING_USED,
  notNow,
  type Plan,
  playersOf,
  type Room,
  type RoomContext,
  type RoomStep,
  reseat,
  usedFor,
} from './state.ts';
import { changesAllViews, viewKeyOf } from './view.ts';

/** A `setup` message comes here as `plan`, once the dealer has checked it. */
type HostInput = HostRequest | { type: 'plan'; plan: Plan; next: NextDeal; seating: Partial<Seating> };

/** A member's message, or what the server has noticed about them. */
export type RoomInput = RoomMessage | MatchInput | HostInput | { type: 'drop' } | { type: 'return' };

export function newRoom(start: Pick<Room, 'id' | 'seed' | 'plan' | 'next' | 'seats' | 'level' | 'listed'>): Room {
  const evening = { history: [], asked: [], totals: [], gamesThisEvening: 0, podium: false };
  return { ...start, ...evening, locked: false, members: [], admitted: 0, round: 0, used: NOTHING_USED };
}

export function receive(room: Room, id: number, input: RoomInput, context: RoomContext): RoomStep {
  if (!room.members.some((member) => member.id === id)) return { room };
  const taken = takeInput(room, id, input, context.now);
  // Most inputs are a typist's keys. They change no view, so the room can wait for its next tick.
  if (!changesAllViews(room, taken.room) && viewKeyOf(room, id) === viewKeyOf(taken.room, id)) return taken;
  const ticked = tick(taken.room, context);
  return { ...taken, ...ticked, asks: [...(taken.asks ?? []), ...(ticked.asks ?? [])] };
}

function takeInput(room: Room, id: number, input: RoomInput, now: number): RoomStep {
  const become = (changes: Partial<Member>): RoomStep => ({
    room: { ...room, members: updatePlayer(room.members, id, changes) },
  });
  switch (input.type) {
    case 'drop':
      return become({ awaySince: now, ready: false });
    case 'return': {
      const isHostAgain = id <= (hostOf(room)?.id ?? id);
      // A host's client says whether its menu is still open. Anyone else's has closed.
      return become(isHostAgain ? { awaySince: undefined } : { awaySince: undefined, choosing: false });
    }
    case 'choosing':
      return become({ choosing: input.choosing });
    case 'leave':
      return { room: removeMember(room, id, now) };
    case 'ready':
    case 'rematch':
      return room.match
        ? notNow(room, 'A game is under way.')
        : become({ ready: input.type === 'rematch' || input.ready });
    case 'move':
    case 'give-up':
    case 'answer':
      return play(room, id, input, now);
    default:
      return takeHostInput(room, id, input, now);
  }
}

/** Why a member may not do this now, if they may not. */
export function hostRefusal(room: Room, id: number, type: HostInput['type']): RoomStep | undefined {
  if (room.match && type !== 'remove' && type !== 'lock') return notNow(room, 'A game is under way.');
  if (hostOf(room)?.id === id) return undefined;
  return notNow(room, type === 'start' ? 'Only the host can start early.' : 'Only the host can do that.');
}

/** After a change, people must say again that they are ready. */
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

function takeHostInput(room: Room, id: number, input: HostInput, now: number): RoomStep {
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
      // A player who is host only because the real host has dropped must not be able to remove them.
      if (input.id <= id && !room.members.find((member) => member.id === input.id)?.computer) {
        return notNow(room, 'You can remove only those who came after you.');
      }
      return { room: removeMember(room, input.id, now) };
  }
}

/** The first game waits for every seat; a later one, only for those who are there. Computers alone start nothing. */
function isReadyToStart(room: Room): boolean {
  const here = playersOf(room).filter(isPresent);
  if (room.starting) return here.length >= SEATS.fewest;
  if (isHostChoosing(room)) return false;
  const wanted = room.round === 0 ? room.seats : SEATS.fewest;
  return here.length >= wanted && here.every(({ ready }) => ready) && here.some(({ computer }) => !computer);
}

/** Does whatever is due. Returns the very same room when nothing was. */
export function tick(before: Room, context: RoomContext): RoomStep {
  const { now } = context;
  const overdue = before.members.filter(({ awaySince = now }) => now - awaySince >= RETURN_WITHIN_MS);
  const room = overdue.reduce((rest, { id }) => removeMember(rest, id, now), before);
  if (room.match) return advanceGame(room, room.match, context);
  if (!room.next) return { room };
  if (isReadyToStart(room)) return { room: startGame(room, room.next, context) };
  return { room: room.starting ? { ...room, starting: false } : room };
}
