import * as v from 'valibot';
import { isRecord } from '../../content/json.ts';
import { COMPUTER_LEVELS, type ComputerLevel } from '../../core/online.ts';
import { boundedList, line, memberId, playerName, whole } from '../../core/schemas.ts';
import { type RoomGame, SEATS } from '../entry.ts';

/** A client and a server play together only if this is the same on both. */
export const PROTOCOL = 1;
/** The one socket.io event, in both directions. */
export const EVENT = 'message';

const code = line(40);
const token = line(64);
/** A move names its game, so that a late one cannot land in the rematch. */
const round = whole(1);

const seats = whole(SEATS.fewest, SEATS.most);
const computers = whole(0, SEATS.most);
const level = v.picklist(COMPUTER_LEVELS);
/** The dealer checks the rest, against the game that it names. */
const setup = v.looseObject({ game: line(20) });
const tokens = v.optional(boundedList(token, 8), []);
const watch = v.optional(v.boolean(), false);

export interface Seating {
  seats: number;
  computers: number;
  level: ComputerLevel;
}

const greetings = [
  v.object({
    type: v.literal('create'),
    name: playerName,
    seats,
    setup,
    seed: v.optional(line(1000)),
    computers: v.optional(computers, 0),
    level: v.optional(level, 'normal'),
    watch,
    listed: v.optional(v.boolean(), false),
  }),
  /** A token from an earlier `seated` reclaims its seat, if that seat's player has dropped or a game is on. */
  v.object({ type: v.literal('join'), code, name: playerName, tokens, watch }),
  /** Takes the seat even from a connection that the server still thinks alive. */
  v.object({ type: v.literal('rejoin'), code, token }),
] as const;

const memberRequests = [
  v.object({ type: v.literal('ready'), ready: v.boolean() }),
  v.object({ type: v.literal('rematch') }),
  v.object({ type: v.literal('give-up'), round }),
  v.object({ type: v.literal('leave') }),
  /** Any member may send this, because a former host must still be able to release the hold. */
  v.object({ type: v.literal('choosing'), choosing: v.boolean() }),
] as const;

const hostRequests = [
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.literal('remove'), id: memberId }),
  v.object({ type: v.literal('podium') }),
] as const;

const commonSchema = v.variant('type', [
  ...greetings,
  ...memberRequests,
  ...hostRequests,
  v.object({
    type: v.literal('setup'),
    setup,
    seats: v.optional(seats),
    computers: v.optional(computers),
    level: v.optional(level),
  }),
  v.object({ type: v.literal('history'), questions: v.optional(v.boolean()) }),
  v.object({ type: v.literal('rooms'), tokens }),
  v.object({ type: v.literal('top') }),
]);

/** One of a game's own moves. On the wire it is `move` itself, with `round` among its fields. */
interface MoveMessage {
  type: 'move';
  round: number;
  move: { type: string };
}

export type ClientMessage = v.InferOutput<typeof commonSchema> | MoveMessage;
/** As a client writes it, with the defaults left out. */
export type OutgoingMessage = v.InferInput<typeof commonSchema>;
export type Greeting = v.InferOutput<(typeof greetings)[number]>;
export type RoomMessage = MoveMessage | v.InferOutput<(typeof memberRequests)[number]>;
export type HostRequest = v.InferOutput<(typeof hostRequests)[number]>;

type MessageSchema = v.GenericSchema<unknown, ClientMessage>;

function moveSchemas({ match: { moves, host } }: RoomGame): Map<unknown, MessageSchema> {
  const schemaOf = (type: string, fields: v.ObjectEntries): MessageSchema =>
    v.pipe(
      v.object({ type: v.literal(type), ...fields, round }),
      v.transform((move): MoveMessage => ({ type: 'move', round: move.round as number, move })),
    );
  return new Map(Object.entries({ ...moves, ...host?.moves }).map(([type, fields]) => [type, schemaOf(type, fields)]));
}

/** Finds the schema for a message. Two games may use one name for a move, so the game in play comes first. */
export function clientSchemas(games: readonly RoomGame[]): (body: unknown, game?: string) => MessageSchema {
  const byGame = new Map(games.map((game) => [game.id, moveSchemas(game)]));
  const anyGame = new Map([...byGame.values()].flatMap((schemas) => [...schemas]));
  return (body, game = '') => {
    const type = isRecord(body) ? body.type : undefined;
    return byGame.get(game)?.get(type) ?? anyGame.get(type) ?? commonSchema;
  };
}
