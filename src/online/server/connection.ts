import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { type ClientMessage, type clientSchemas, EVENT, type Greeting } from '../protocol/client-messages.ts';
import type { Limits } from '../protocol/limits.ts';
import { malformed } from '../protocol/malformed.ts';
import type { Refusal, ServerMessage } from '../protocol/server-messages.ts';
import type { ConnectionLimits } from './connection-limits.ts';
import type { ServerDependencies } from './dependencies.ts';
import type { Client, Seat } from './hosted-room.ts';
import type { RoomRegistry } from './room-registry.ts';
import { TokenBucket } from './token-bucket.ts';

interface ConnectionDependencies extends Pick<ServerDependencies, 'clock' | 'topTen'> {
  rooms: RoomRegistry;
  connectionLimits: ConnectionLimits;
  limits: Limits;
  schemaFor: ReturnType<typeof clientSchemas>;
}

/** What a message takes from its sender's bucket, where it makes more work than a move. */
const COSTS: Partial<Record<ClientMessage['type'], number>> = {
  create: 40,
  join: 10,
  rejoin: 10,
  top: 10,
  ready: 4,
  rematch: 4,
};
/** A client that has stopped reading must not fill the server's memory. */
const UNSENT_PACKETS = 500;

/** One client's messages: checked, rationed and passed on. */
export class Connection implements Client {
  readonly address: string;
  seat: Seat | undefined;
  private readonly bucket: TokenBucket;
  private seatedAt: number;
  private offences = 0;
  private wrongCodes = 0;
  private waiting: { greeting: Greeting; until: number } | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly dependencies: ConnectionDependencies,
  ) {
    const { limits, clock, rooms } = dependencies;
    this.address = socket.handshake.address;
    this.seatedAt = clock.steady();
    this.bucket = new TokenBucket(limits.messagesPerSecond, limits.messageBurst, this.seatedAt);
    socket.onAny((event: unknown, body: unknown) => rooms.isolate(this.seat?.room, () => this.hear(event, body)));
    socket.on('disconnect', () => rooms.isolate(this.seat?.room, () => this.seat?.room.drop(this.seat)));
  }

  send(message: ServerMessage): void {
    this.socket.emit(EVENT, message);
  }

  dismiss(message: string): void {
    this.send({ type: 'closed', message });
    this.socket.disconnect(true);
  }

  subscribe(code: string, subscribed: boolean): void {
    void (subscribed ? this.socket.join(code) : this.socket.leave(code));
  }

  tick(now: number): void {
    const { rooms, limits } = this.dependencies;
    const { waiting } = this;
    if (waiting && now >= waiting.until) {
      this.waiting = undefined;
      rooms.isolate(undefined, () => this.greet(waiting.greeting, now));
    }
    if (this.seat) this.seatedAt = now;
    else if (now - this.seatedAt > limits.unseatedMs) this.dismiss('No room was entered in time.');
    const { writeBuffer } = this.socket.conn as unknown as { writeBuffer: unknown[] };
    if (writeBuffer.length > UNSENT_PACKETS) this.socket.conn.close(true);
  }

  private hear(event: unknown, body: unknown): void {
    const now = this.dependencies.clock.steady();
    const message = this.checked(event, body, now);
    if ('reason' in message) this.offend(message);
    else if (message.type === 'top')
      void this.dependencies.topTen.entries().then((entries) => this.send({ type: 'top', entries }));
    else if (message.type === 'create' || message.type === 'join' || message.type === 'rejoin') {
      const delay = message.type === 'create' ? 0 : this.dependencies.connectionLimits.delayFor(this.address, now);
      if (delay === 0) this.greet(message, now);
      else this.waiting = { greeting: message, until: now + delay };
    } else if (this.seat) this.seat.room.receive(this.seat, message);
    else this.send({ type: 'refused', reason: 'not-now', message: 'Enter a room first.' });
  }

  private checked(event: unknown, body: unknown, now: number): ClientMessage | Refusal {
    const { messageBytes } = this.dependencies.limits;
    const tooFast: Refusal = { reason: 'too-fast', message: 'Too many messages at once. Slow down.' };
    if (!this.bucket.take(now)) return tooFast;
    if (sizeOf(body) > messageBytes)
      return { reason: 'too-large', message: `A message may have at most ${messageBytes} bytes.` };
    const parsed = v.safeParse(
      this.dependencies.schemaFor(body, this.seat?.room.gameId),
      event === EVENT ? body : undefined,
      { abortEarly: true },
    );
    if (parsed.success) return this.bucket.take(now, (COSTS[parsed.output.type] ?? 1) - 1) ? parsed.output : tooFast;
    return malformed(parsed.issues[0]);
  }

  private offend(refusal: Refusal): void {
    this.send({ type: 'refused', ...refusal });
    if (++this.offences >= this.dependencies.limits.offences) this.dismiss('Too many bad messages.');
  }

  private greet(greeting: Greeting, now: number): void {
    const { rooms, connectionLimits, limits } = this.dependencies;
    const refusal = rooms.greet(this, greeting);
    if (refusal) this.send({ type: 'refused', ...refusal });
    if (refusal?.reason !== 'wrong-code') return;
    connectionLimits.noteWrongCode(this.address, now);
    if (++this.wrongCodes >= limits.wrongCodesPerConnection) this.dismiss('Too many wrong codes.');
  }
}

function sizeOf(body: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(body) ?? '');
  } catch {
    // Nested too deeply to be written out again.
    return Number.POSITIVE_INFINITY;
  }
}
