import { lookKey } from '../../common/look-alike.ts';
import { sameName } from '../../common/names.ts';
import { truncate } from '../../common/text.ts';
import type { FlagValues } from '../../core/flags.ts';
import type { Library } from '../../core/library.ts';
import {
  type ComputerLevel,
  type Entrant,
  type MatchStep,
  type QuestionRecord,
  type Refusal,
  updatePlayer,
} from '../../core/online.ts';
import type { TopEntry } from '../../core/ports.ts';
import { computerName } from '../../ui/computers.ts';
import { MOST_WATCHERS, type RoomGame, SEATS } from '../entry.ts';
import type { Seating } from '../protocol/client-messages.ts';
import type { GameRecord, Results, RoomView, Total } from '../protocol/server-messages.ts';

export interface Member extends Entrant {
  /** One who is `waiting` watches until there is a seat. */
  role: 'player' | 'waiting' | 'watcher';
  /** For the next game. */
  ready: boolean;
  /** They have the host's menu open. */
  choosing?: boolean;
  /** When their connection dropped. */
  awaySince?: number;
  wins: number;
  /** Of the last game that ended. */
  result?: RoomView['result'];
}

/** A setup that the dealer has checked. */
export interface Plan {
  game: RoomGame;
  /** As JSON, which only the dealer reads. */
  setup: string;
  about: string;
  options: FlagValues;
  hasOwnContent: boolean;
  contentId: string;
}

/** How far a room has come through its content, so that a change of options repeats none. */
export interface ContentUsed {
  /** How many games have been started, by the id of their content. */
  played: Readonly<Record<string, number>>;
  /** What the deals of the present game asked to be remembered. */
  dealt: readonly string[];
}

export const NOTHING_USED: ContentUsed = { played: {}, dealt: [] };

/** The next game's content, dealt ahead so that no start waits for it. */
export interface NextDeal {
  /** As JSON. */
  deal: string;
  dealt: readonly string[];
}

export interface Match {
  state: unknown;
  startsAt: number;
  entrants: readonly Entrant[];
}

export interface Room {
  /** Unique. It is not secret, because the ids of results contain it. */
  id: string;
  seed: string;
  plan: Plan;
  /** How many players the first game waits for. Later it grows to seat newcomers. */
  seats: number;
  level: ComputerLevel;
  locked: boolean;
  /** Shown in the server's list of open rooms. */
  listed: boolean;
  /** In order of arrival. The first person who is not away is the host. */
  members: readonly Member[];
  admitted: number;
  round: number;
  used: ContentUsed;
  next?: NextDeal;
  /** The host has started the game, and it waits only for its deal. */
  starting?: boolean;
  match?: Match;
  results?: Results;
  history: readonly GameRecord[];
  /** The latest games' questions and replies, each for the host who ran that game. */
  asked: readonly { round: number; host: number | undefined; questions: QuestionRecord[]; bytes: number }[];
  /** The evening so far, best first. */
  totals: readonly Total[];
  gamesThisEvening: number;
  /** The evening has ended; the next game begins another. */
  podium: boolean;
}

export const isPresent = ({ awaySince }: Member): boolean => awaySince === undefined;

export function playersOf({ members }: Pick<Room, 'members'>): Member[] {
  return members.filter(({ role }) => role === 'player');
}

export function watchersOf({ members }: Room): Member[] {
  return members.filter(({ role }) => role !== 'player');
}

export function hostOf({ members }: Room): Member | undefined {
  return members.find((member) => !member.computer && isPresent(member)) ?? members.find(({ computer }) => !computer);
}

/** The content that the room has used in this game. What other games dealt is left out. */
export function usedFor({ plan, used }: Room, game: string): ContentUsed {
  return game === plan.game.id ? used : { ...used, dealt: [] };
}

/** No game starts while this is true. A host who has dropped still counts, for as long as their seat is kept. */
export function isHostChoosing(room: Room): boolean {
  const host = hostOf(room)?.id ?? 0;
  return room.members.some(({ id, choosing }) => choosing && id <= host);
}

export interface RoomContext {
  now: number;
  library: Library;
  /** Whether this room has used up its time on the server's thread. If so, computers wait for the next tick. */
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
  for (let index = 0; playersOf(next).length < wanted; index++) {
    const name = computerName(level, index);
    if (!next.members.some((member) => sameName(member.name, name)))
      next = withMember(next, { name, role: 'player', computer: level });
  }
  return { ...next, seats: Math.max(seats, wanted) };
}
