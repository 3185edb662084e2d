import type { Socket } from 'socket.io';
import * as v from 'valibot';
import { plainText, truncate } from '../../core/text.ts';
import { type ClientMessage, clientMessageSchema, EVENT, type Greeting } from '../protocol/client-messages.ts';
import type { Limits } from '../protocol/limits.ts';
import type { Refusal, ServerMessage } from '../protocol/server-messages.ts';
import { Allowance } from './allowance.ts';
import type { Doorman } from './doorman.ts';
import type { Hall } from './hall.ts';
import type { Client, Seat } from './open-room.ts';
import type { ServerParts } from './parts.ts';

interface Building extends Pick<ServerParts, 'clock' | 'topTen'> {
  hall: Hall;
  doorman: Doorman;
  limits: Limits;
}

/** What a message takes from its sender's allowance, where it makes more work than a move. */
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
  private readonly allowance: Allowance;
  private seatedAt: number;
  private offences = 0;
  private wrongCodes = 0;
  private waiting: { greeting: Greeting; until: number } | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly building: Building,
  ) {
    const { limits, clock, hall } = building;
    this.address = socket.handshake.address;
    this.seatedAt = clock.steady();
    this.allowance = new Allowance(limits.messagesPerSecond, limits.messageBurst, this.seatedAt);
    socket.onAny((event: unknown, body: unknown) => hall.contained(this.seat?.room, () => this.hear(event, body)));
    socket.on('disconnect', () => hall.contained(this.seat?.room, () => this.seat?.room.drop(this.seat)));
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
    const { hall, limits } = this.building;
    const { waiting } = this;
    if (waiting && now >= waiting.until) {
      this.waiting = undefined;
      hall.contained(undefined, () => this.greet(waiting.greeting, now));
    }
    if (this.seat) this.seatedAt = now;
    else if (now - this.seatedAt > limits.unseatedMs) this.dismiss('No room was entered in time.');
    const { writeBuffer } = this.socket.conn as unknown as { writeBuffer: unknown[] };
    if (writeBuffer.length > UNSENT_PACKETS) this.socket.conn.close(true);
  }

  private hear(event: unknown, body: unknown): void {
    const now = this.building.clock.steady();
    const message = this.checked(event, body, now);
    if ('reason' in message) this.offend(message);
    else if (message.type === 'top') this.send({ type: 'top', entries: this.building.topTen.entries() });
    else if (message.type === 'create' || message.type === 'join' || message.type === 'rejoin') {
      const delay = message.type === 'create' ? 0 : this.building.doorman.delayFor(this.address, now);
      if (delay === 0) this.greet(message, now);
      else this.waiting = { greeting: message, until: now + delay };
    } else if (this.seat) this.seat.room.receive(this.seat, message);
    else this.send({ type: 'refused', reason: 'not-now', message: 'Enter a room first.' });
  }

  private checked(event: unknown, body: unknown, now: number): ClientMessage | Refusal {
    const { messageBytes } = this.building.limits;
    const tooFast: Refusal = { reason: 'too-fast', message: 'Too many messages at once. Slow down.' };
    if (!this.allowance.take(now)) return tooFast;
    if (sizeOf(body) > messageBytes)
      return { reason: 'too-large', message: `A message may have at most ${messageBytes} bytes.` };
    const parsed = v.safeParse(clientMessageSchema, event === EVENT ? body : undefined, { abortEarly: true });
    if (parsed.success) return this.allowance.take(now, (COSTS[parsed.output.type] ?? 1) - 1) ? parsed.output : tooFast;
    const [issue] = parsed.issues;
    const cause = truncate(plainText(`${v.getDotPath(issue) ?? 'message'}: ${issue.message}`.slice(0, 300)), 200);
    return { reason: 'malformed', message: `The server did not understand a message (${cause}).` };
  }

  private offend(refusal: Refusal): void {
    this.send({ type: 'refused', ...refusal });
    if (++this.offences >= this.building.limits.offences) this.dismiss('Too many bad messages.');
  }

  private greet(greeting: Greeting, now: number): void {
    const { hall, doorman, limits } = this.building;
    const refusal = hall.greet(this, greeting);
    if (refusal) this.send({ type: 'refused', ...refusal });
    if (refusal?.reason !== 'wrong-code') return;
    doorman.noteWrongCode(this.address, now);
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
