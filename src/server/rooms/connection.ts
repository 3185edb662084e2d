import * as v from 'valibot';
import { messageOf } from '../../common/errors.ts';
import { isRecord } from '../../content/json.ts';
import type { ClientMessage, clientSchemas, Greeting } from '../../rooms/protocol/client-messages.ts';
import type { Limits } from '../../rooms/protocol/limits.ts';
import { malformed } from '../../rooms/protocol/malformed.ts';
import type { Refusal, ServerMessage } from '../../rooms/protocol/server-messages.ts';
import type { Channel, Client, Seat } from './client.ts';
import type { ConnectionLimits } from './connection-limits.ts';
import type { ServerDependencies } from './dependencies.ts';
import type { RoomRegistry } from './room-registry.ts';
import { TokenBucket } from './token-bucket.ts';

export interface ConnectionDependencies extends Pick<ServerDependencies, 'clock' | 'log' | 'topTen'> {
  rooms: RoomRegistry;
  connectionLimits: ConnectionLimits;
  limits: Limits;
  schemaFor: ReturnType<typeof clientSchemas>;
}

type JoinMessage = Exclude<Greeting, { type: 'create' }>;

/** What a message takes from its sender's rate, where it makes more work than a move. */
const COSTS: Partial<Record<ClientMessage['type'], number>> = {
  create: 40,
  setup: 40,
  history: 40,
  join: 10,
  rejoin: 10,
  top: 10,
  rooms: 10,
  ready: 4,
  rematch: 4,
  choosing: 4,
  lock: 4,
  podium: 4,
  remove: 4,
};
/** A message also costs one for each of these. */
const BYTES_PER_COST = 4000;
const SMALL_CHARACTERS = 60;
const TOO_FAST: Refusal = { reason: 'too-fast', message: 'Too many messages at once. Slow down.' };

/** One client's messages: checked, rationed and passed on. */
export class Connection implements Client {
  readonly address: string;
  isOpen = true;
  seat: Seat | undefined;
  private readonly bucket: TokenBucket;
  private seatedAt: number;
  private offences = 0;
  private wrongCodes = 0;
  private delayed: { greeting: JoinMessage; until: number } | undefined;
  /** While the dealer has one of this client's messages, those behind it wait here, so that their order holds. */
  private backlog: ClientMessage[] | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly dependencies: ConnectionDependencies,
  ) {
    const { limits, clock } = dependencies;
    this.address = channel.address;
    this.seatedAt = clock.steady();
    this.bucket = new TokenBucket(limits.messagesPerSecond, limits.messageBurst, this.seatedAt);
  }

  send(message: ServerMessage): void {
    this.channel.send(message);
  }

  subscribe(code: string, subscribed: boolean): void {
    this.channel.subscribe(code, subscribed);
  }

  dismiss(message: string): void {
    this.send({ type: 'closed', message });
    this.channel.close();
  }

  /** Takes whatever the client sent. */
  hear(body: unknown): void {
    const message = this.check(body);
    if (!('reason' in message)) this.isolate(() => this.take(message));
    else this.offend(message);
  }

  /** The channel has closed. */
  end(): void {
    this.isOpen = false;
    this.isolate(() => this.seat && this.dependencies.rooms.roomOf(this.seat)?.drop(this.seat));
  }

  tick(now: number): void {
    const { delayed } = this;
    if (delayed && now >= delayed.until) {
      this.delayed = undefined;
      this.isolate(() => this.join(delayed.greeting, now));
    }
    if (this.seat || this.channel.isLocal) this.seatedAt = now;
    else if (now - this.seatedAt > this.dependencies.limits.unseatedMs) this.dismiss('No room was entered in time.');
  }

  private isolate(work: () => void): void {
    const { rooms } = this.dependencies;
    rooms.isolate(rooms.roomOf(this.seat), work);
  }

  private check(body: unknown): ClientMessage | Refusal {
    const { limits, clock, rooms, schemaFor } = this.dependencies;
    const now = clock.steady();
    if (!this.bucket.take(now) || (this.backlog?.length ?? 0) >= limits.messageBurst) return TOO_FAST;
    const size = isSmall(body) ? 0 : sizeOf(body);
    if (size > limits.messageBytes)
      return { reason: 'too-large', message: `A message may have at most ${limits.messageBytes} bytes.` };
    const parsed = v.safeParse(schemaFor(body, rooms.roomOf(this.seat)?.room.plan.game.id), body, { abortEarly: true });
    if (!parsed.success) return malformed(parsed.issues[0]);
    const cost = (COSTS[parsed.output.type] ?? 1) + Math.floor(size / BYTES_PER_COST);
    return this.bucket.take(now, cost - 1) ? parsed.output : TOO_FAST;
  }

  private take(message: ClientMessage): void {
    const { rooms, topTen } = this.dependencies;
    const { seat } = this;
    const hosted = rooms.roomOf(seat);
    if (this.backlog) this.backlog.push(message);
    else if (message.type === 'top') void topTen.entries().then((entries) => this.send({ type: 'top', entries }));
    else if (message.type === 'rooms')
      this.send({ type: 'rooms', rooms: this.channel.isLocal ? rooms.list(message.tokens) : [] });
    else if (message.type === 'create' || message.type === 'join' || message.type === 'rejoin') this.greet(message);
    else if (!seat || !hosted) this.refuse({ reason: 'not-now', message: 'Enter a room first.' });
    else if (message.type === 'history') this.send({ type: 'history', games: [...hosted.room.history] });
    else if (message.type === 'setup') void this.holdBacklogFor(rooms.changeSetup(hosted, seat, message));
    else hosted.receive(seat, message);
  }

  private greet(greeting: Greeting): void {
    const { rooms, connectionLimits, clock } = this.dependencies;
    const now = clock.steady();
    this.delayed = undefined;
    if (this.seat) this.refuse({ reason: 'not-now', message: 'Leave your room before you enter another.' });
    else if (greeting.type === 'create') void this.holdBacklogFor(rooms.create(this, greeting));
    else {
      const delay = connectionLimits.delayFor(this.address, now);
      if (delay === 0) this.join(greeting, now);
      else this.delayed = { greeting, until: now + delay };
    }
  }

  private join(greeting: JoinMessage, now: number): void {
    const { rooms, connectionLimits, limits } = this.dependencies;
    const refusal = rooms.join(this, greeting);
    if (refusal) this.refuse(refusal);
    if (refusal?.reason !== 'wrong-code') return;
    connectionLimits.noteWrongCode(this.address, now);
    if (++this.wrongCodes >= limits.wrongCodesPerConnection) this.dismiss('Too many wrong codes.');
  }

  private async holdBacklogFor(work: Promise<Refusal | undefined>): Promise<void> {
    const backlog: ClientMessage[] = [];
    this.backlog = backlog;
    try {
      const refusal = await work;
      if (refusal?.reason === 'malformed') this.offend(refusal);
      else if (refusal) this.refuse(refusal);
    } catch (error) {
      this.dependencies.log(`A request failed: ${messageOf(error)}`);
      this.dismiss('The server ran into a fault.');
    }
    this.backlog = undefined;
    for (const message of backlog) if (this.isOpen) this.isolate(() => this.take(message));
  }

  private refuse(refusal: Refusal): void {
    this.send({ type: 'refused', ...refusal });
  }

  private offend(refusal: Refusal): void {
    this.refuse(refusal);
    if (++this.offences >= this.dependencies.limits.offences) this.dismiss('Too many bad messages.');
  }
}

/** Whether it has only a few short fields, as a move does. That is quicker to tell than its size. */
function isSmall(body: unknown): boolean {
  if (!isRecord(body)) return false;
  let characters = 0;
  for (const name in body) {
    const value = body[name];
    if (typeof value === 'object') return false;
    characters += name.length + (typeof value === 'string' ? value.length : 1);
  }
  return characters <= SMALL_CHARACTERS;
}

function sizeOf(body: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(body) ?? '');
  } catch {
    // Nested too deeply to be written out again.
    return Number.POSITIVE_INFINITY;
  }
}
