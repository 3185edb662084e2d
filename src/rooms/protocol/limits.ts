import { MESSAGE_BYTES } from '../../core/wire.ts';

/** What one client, one address and one server may use. docs/online.md states the same figures. */
export const LIMITS = {
  messageBytes: MESSAGE_BYTES,
  messagesPerSecond: 60,
  messageBurst: 120,
  /** Refusals for rate, size or form after which a connection is closed. */
  offences: 200,
  wrongCodesPerConnection: 5,
  /** Past this many in a minute, every code from that address is answered late. */
  wrongCodesPerAddress: 100,
  lateAnswerMs: 2000,
  /** These two do not apply to loopback, where a proxy or a tunnel brings everyone from one address. */
  connectionsPerAddress: 250,
  roomsPerAddress: 100,
  connections: 2000,
  rooms: 500,
  /** How long a connection may stay without a seat, and a room without a message. */
  unseatedMs: 30_000,
  quietRoomMs: 3_600_000,
};
export type Limits = typeof LIMITS;

export const SEATS = { fewest: 2, most: 40 } as const;
export const MOST_WATCHERS = 100;
/** How many games' results a room keeps, and how many names in an evening's totals. */
export const GAMES_KEPT = 100;
export const TOTALS_KEPT = 200;
export const DEFAULT_PORT = 4468;
