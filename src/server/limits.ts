import { MESSAGE_BYTES } from '../core/schemas.ts';

export const MINUTE_MS = 60_000;

/** docs/server.md states these. Those for one address allow for a whole school behind it. */
export const LIMITS = {
  connections: 2000,
  /** Of those connections. Each SSH guest's whole game runs on the server. */
  sshConnections: 500,
  /** These two do not apply to loopback, where a proxy or a tunnel brings everyone from one address. */
  connectionsPerAddress: 300,
  roomsPerAddress: 100,
  rooms: 500,

  names: 5000,
  newNamesPerAddressPerDay: 1500,
  /** Wrong passwords, join codes and claim codes from one address, in ten minutes. */
  guessesPerName: 10,
  guessesPerAddress: 1000,
  keysPerGuest: 10,
  storedBytes: 5_000_000,

  /** One more closes the oldest, which is likely a line that has dropped unnoticed. */
  windowsPerName: 8,
  /** Tries at logging in, new session keys and refused requests. */
  requestsPerConnection: 100,
  /** From connecting to the first screen. */
  loginMs: 2 * MINUTE_MS,
  idleMs: 60 * MINUTE_MS,
  /** A larger window is drawn as if it were this size. */
  columns: 300,
  rows: 100,
  /** Input past this allowance is dropped. */
  inputBytesAtOnce: 12_000,
  inputBytesPerSecond: 1000,
  /** Nothing is painted while a connection has more output than this still to take. */
  unsentBytes: 4000,

  messageBytes: MESSAGE_BYTES,
  messagesPerSecond: 60,
  messageBurst: 120,
  /** Refusals for rate, size or form after which a connection is closed. */
  offences: 200,
  wrongRoomCodesPerConnection: 5,
  /** Past this many in a minute, every room code from that address is answered late. */
  wrongRoomCodesPerAddress: 100,
  lateAnswerMs: 2000,
  /** How long a socket may stay without a seat, and a room without a message. */
  unseatedMs: 30_000,
  quietRoomMs: 60 * MINUTE_MS,
  logLinesPerAddressPerMinute: 1000,
};

export type Limits = typeof LIMITS;

/** Allows each key, such as an address, `most` at once, and earns that much back evenly over `periodMs`. */
export class Limiter {
  /** When each key's allowance will be whole again. */
  private readonly wholeAt = new Map<string, number>();
  private sweepAtSize = 100;

  constructor(
    private readonly most: number,
    private readonly periodMs: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  left(key = ''): number {
    const owedMs = Math.max(0, (this.wholeAt.get(key) ?? 0) - this.now());
    // The small addition undoes rounding, which would otherwise lose the last one.
    return Math.floor(this.most - (owedMs * this.most) / this.periodMs + 1e-6);
  }

  /** Returns whether there was that much left. A negative amount is given back. */
  take(key = '', amount = 1): boolean {
    if (this.left(key) < amount) return false;
    const now = this.now();
    this.wholeAt.set(key, Math.max(now, this.wholeAt.get(key) ?? 0) + (amount * this.periodMs) / this.most);
    if (this.wholeAt.size >= this.sweepAtSize) {
      for (const [other, at] of this.wholeAt) if (at <= now) this.wholeAt.delete(other);
      this.sweepAtSize = 2 * this.wholeAt.size + 100;
    }
    return true;
  }
}
