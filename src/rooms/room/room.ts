import { RETURN_WITHIN_MS } from '../../core/online/limits.ts';
import { changed } from '../../core/online/match.ts';
import type { RoomMessage } from '../protocol/client-messages.ts';
import { SEATS } from '../protocol/limits.ts';
import { type HostInput, takeHostInput } from './host-controls.ts';
import { advanceGame, type MatchInput, play, removeMember, startGame } from './play.ts';
import { hostOf, isHostChoosing, isPresent, type Member, NOTHING_USED, playersOf, type Room } from './state.ts';
import { notNow, type RoomContext, type RoomStep } from './step.ts';
import { changesAllViews, milestoneOf } from './view.ts';

/** A member's message, or what the server has noticed about them. */
export type RoomInput = RoomMessage | MatchInput | HostInput | { type: 'drop' } | { type: 'return' };

export function newRoom(start: Pick<Room, 'id' | 'seed' | 'plan' | 'next' | 'seats' | 'level' | 'listed'>): Room {
  const evening = { history: [], totals: [], gamesThisEvening: 0, podium: false };
  return { ...start, ...evening, locked: false, members: [], admitted: 0, round: 0, used: NOTHING_USED };
}

export function receive(room: Room, id: number, input: RoomInput, context: RoomContext): RoomStep {
  if (!room.members.some((member) => member.id === id)) return { room };
  const taken = take(room, id, input, context.now);
  // Nearly every input is a typist's key, after which the next tick is soon enough.
  if (!changesAllViews(room, taken.room) && milestoneOf(room, id) === milestoneOf(taken.room, id)) return taken;
  const ticked = tick(taken.room, context);
  return { ...taken, ...ticked, asks: [...(taken.asks ?? []), ...(ticked.asks ?? [])] };
}

function take(room: Room, id: number, input: RoomInput, now: number): RoomStep {
  const become = (changes: Partial<Member>): RoomStep => ({
    room: { ...room, members: changed(room.members, id, changes) },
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
