import { InputError } from '../../core/errors.ts';
import type { Library } from '../../core/library.ts';
import { RETURN_WITHIN_MS } from '../../core/online/limits.ts';
import { changed, type MatchStep } from '../../core/online/match.ts';
import type { TopEntry } from '../../core/ports.ts';
import type { Random } from '../../core/random.ts';
import type { RoomGame } from '../games.ts';
import type { RoomMessage } from '../protocol/client-messages.ts';
import { SEATS } from '../protocol/limits.ts';
import type { Refusal } from '../protocol/server-messages.ts';
import { hasOwnContent, type Setup } from '../protocol/setup.ts';
import { distinctName, hostOf, type Member, present, type Room } from './state.ts';
import { needsNewView } from './view.ts';

export interface RoomContext {
  now: number;
  random: Random;
  library: Library;
}

/** A member's message, or what the server has noticed about them. */
export type RoomInput = RoomMessage | Answer | { type: 'drop' | 'return' };

/** A service's reply to what a move asked. */
type Answer = { type: 'answer'; round: number; job: unknown; reply: unknown };
type MatchInput = Extract<RoomInput, { round: number }>;

export interface RoomStep {
  room: Room;
  /** For the member whose input it was. */
  refusal?: Refusal;
  ask?: MatchStep<unknown>['ask'];
  refresh?: boolean;
  /** The candidates for the top ten, when a game has just ended. */
  top?: TopEntry[];
}

const notNow = (room: Room, message: string): RoomStep => ({ room, refusal: { reason: 'not-now', message } });

/** A trial deal, so that a setup that cannot be played is refused before anyone is invited. */
export function openRoom(
  id: string,
  game: RoomGame,
  setup: Setup,
  seats: number,
  { random, library }: RoomContext,
): Room | Refusal {
  try {
    game.setup.deal(setup, { number: 1, dealt: [], random, library });
  } catch (error) {
    if (error instanceof InputError) return { reason: 'bad-setup', message: error.message };
    throw error;
  }
  return { id, game, setup, seats, members: [], admitted: 0, round: 0, dealt: [] };
}

/** The newcomer's id is the room's `admitted`. */
export function admit(room: Room, name: string): RoomStep {
  if (room.members.length >= room.seats) {
    return { room, refusal: { reason: 'full', message: `That room is full: all ${room.seats} seats are taken.` } };
  }
  if (room.match)
    return { room, refusal: { reason: 'under-way', message: 'A game is under way in that room. Join when it ends.' } };
  const member: Member = { id: room.admitted + 1, name: distinctName(name, room), ready: false, wins: 0 };
  return { room: { ...room, admitted: member.id, members: [...room.members, member] } };
}

export function receive(room: Room, id: number, input: RoomInput, context: RoomContext): RoomStep {
  if (!room.members.some((member) => member.id === id)) return { room };
  const taken = take(room, id, input, context);
  // Nearly every input is a racer's key, after which the next tick is soon enough.
  return needsNewView(room, taken.room) ? { ...taken, ...tick(taken.room, context) } : taken;
}

function take(room: Room, id: number, input: RoomInput, context: RoomContext): RoomStep {
  const become = (changes: Partial<Member>): RoomStep => ({
    room: { ...room, members: changed(room.members, id, changes) },
  });
  switch (input.type) {
    case 'drop':
      return become({ awaySince: context.now, ready: false });
    case 'return':
      return become({ awaySince: undefined });
    case 'leave':
      return { room: without(room, id) };
    case 'ready':
    case 'rematch':
      return room.match
        ? notNow(room, 'A game is under way.')
        : become({ ready: input.type === 'rematch' || input.ready });
    case 'start':
      if (room.match) return notNow(room, 'A game is under way.');
      if (hostOf(room)?.id !== id) return notNow(room, 'Only the host can start early.');
      return present(room).length < SEATS.fewest
        ? notNow(room, 'It takes two to play.')
        : { room: started(room, context) };
    default:
      return play(room, id, input, context.now);
  }
}

function play(room: Room, id: number, input: MatchInput, now: number): RoomStep {
  // A move that was in flight when its game ended is nobody's fault.
  if (!room.match || input.round !== room.round) return { room };
  const ms = now - room.match.startsAt;
  if (ms < 0) return notNow(room, 'Wait for the countdown.');
  const { state, ...rest } = stepFor(room.game, room.match.state, id, input, ms);
  return { ...rest, room: withMatchState(room, state) };
}

function stepFor(
  { match, moves }: RoomGame,
  state: unknown,
  id: number,
  input: MatchInput,
  ms: number,
): MatchStep<unknown> {
  if (input.type === 'give-up') return { state: match.giveUp(state, id, ms, false) };
  if (input.type === 'answer') return match.answer?.(state, id, input.job, input.reply) ?? { state };
  if (input.move.type in moves) return match.move(state, id, input.move, ms);
  return { state, refusal: { reason: 'bad-move', message: 'That move is not part of this game.' } };
}

function withMatchState(room: Room, state: unknown): Room {
  return room.match && state !== room.match.state ? { ...room, match: { ...room.match, state } } : room;
}

function without(room: Room, id: number): Room {
  const rest = { ...room, members: room.members.filter((member) => member.id !== id) };
  return room.match ? withMatchState(rest, room.game.match.giveUp(room.match.state, id, 0, true)) : rest;
}

function started(room: Room, { now, random, library }: RoomContext): Room {
  const rules = room.game.match;
  const round = room.round + 1;
  const entrants = room.members.map(({ id, name }) => ({ id, name }));
  const { deal, dealt = room.dealt } = room.game.setup.deal(room.setup, {
    number: round,
    dealt: room.dealt,
    random,
    library,
  });
  const state = rules.start(deal, { entrants, random, library });
  const members = room.members.map((member) => ({ ...member, ready: false }));
  return { ...room, round, dealt, members, results: undefined, match: { state, startsAt: now + rules.countdownMs } };
}

/** The first game waits for every seat; a rematch, only for those who are there. */
function isReadyToStart(room: Room): boolean {
  const here = present(room);
  return here.length >= (room.round === 0 ? room.seats : SEATS.fewest) && here.every(({ ready }) => ready);
}

/** Does whatever is due. Returns the very same room when nothing was. */
export function tick(before: Room, context: RoomContext): RoomStep {
  const { now } = context;
  const overdue = before.members.filter(({ awaySince = now }) => now - awaySince >= RETURN_WITHIN_MS);
  const room = overdue.reduce((rest, { id }) => without(rest, id), before);
  if (!room.match) return { room: isReadyToStart(room) ? started(room, context) : room };

  const rules = room.game.match;
  const { startsAt } = room.match;
  const ms = now - startsAt;
  const presence = new Map(
    room.members.map(({ id, awaySince }) => [id, awaySince === undefined ? undefined : awaySince - startsAt]),
  );
  const state = rules.advance?.(room.match.state, ms, presence) ?? room.match.state;
  const results = rules.results(state, ms, presence);
  if (!results) return { room: withMatchState(room, state) };

  const hasWon = (id: number): boolean => results.standings.some((standing) => standing.id === id && standing.won);
  const members = room.members.map((member) => ({ ...member, wins: member.wins + Number(hasWon(member.id)) }));
  const top = results.standings.flatMap(({ name, outcome }) =>
    outcome && outcome.score > 0 && !hasOwnContent(room.game, room.setup)
      ? { player: name, game: room.game.id, score: outcome.score }
      : [],
  );
  return { room: { ...room, members, match: undefined, results }, top };
}
