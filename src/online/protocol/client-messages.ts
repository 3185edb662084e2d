import * as v from 'valibot';
import { PATTERN_LIMIT } from '../../games/regex/matching.ts';
import { line, listOf, playerName, whole } from './fields.ts';
import { KEYS_PER_MESSAGE, SEATS } from './limits.ts';
import { setupSchema } from './setup.ts';

/** Raised only for a change that an older client could not live with. */
export const PROTOCOL = 1;
/** The one socket.io event, in both directions. */
export const EVENT = 'message';

const code = line(40);
const token = line(64);
/** A move names its game, so that a late one cannot land in the rematch. */
const round = whole(1);

const greetings = [
  v.object({
    type: v.literal('create'),
    name: playerName,
    seats: whole(SEATS.fewest, SEATS.most),
    setup: setupSchema,
    seed: v.optional(line(1000)),
  }),
  /** A token from an earlier `seated` reclaims its seat, if that seat's player has dropped. */
  v.object({ type: v.literal('join'), code, name: playerName, tokens: v.optional(listOf(token, 8), []) }),
  /** Takes the seat even from a connection that the server still thinks alive. */
  v.object({ type: v.literal('rejoin'), code, token }),
] as const;

const moves = [
  /** `from` counts the keys sent before these, so that sending some twice is harmless. */
  v.object({
    type: v.literal('keys'),
    round,
    from: whole(0),
    keys: v.pipe(v.string(), v.maxLength(KEYS_PER_MESSAGE * 2)),
  }),
  v.object({ type: v.literal('pattern'), round, pattern: line(PATTERN_LIMIT), final: v.boolean() }),
  v.object({ type: v.literal('word'), round, word: line(80) }),
  v.object({ type: v.literal('give-up'), round }),
] as const;

const roomRequests = [
  v.object({ type: v.literal('ready'), ready: v.boolean() }),
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('rematch') }),
  v.object({ type: v.literal('leave') }),
] as const;

export const clientMessageSchema = v.variant('type', [
  ...greetings,
  ...moves,
  ...roomRequests,
  v.object({ type: v.literal('top') }),
]);

export type ClientMessage = v.InferOutput<typeof clientMessageSchema>;
/** As a client writes it, with the defaults left out. */
export type OutgoingMessage = v.InferInput<typeof clientMessageSchema>;
export type Greeting = v.InferOutput<(typeof greetings)[number]>;
export type Move = v.InferOutput<(typeof moves)[number]>;
export type RoomMessage = Move | v.InferOutput<(typeof roomRequests)[number]>;
