import * as v from 'valibot';
import { messageOf } from '../../common/errors.ts';
import type { Refusal } from '../../core/online.ts';
import type { ClientMessage, clientSchemas, Greeting } from '../../rooms/protocol/client-messages.ts';
import { malformed, type ServerMessage } from '../../rooms/protocol/server-messages.ts';
import { historyWithQuestions } from '../../rooms/room/evening.ts';
import { clientLine, type ServerDependencies } from '../dependencies.ts';
import type { GuestList } from '../guest-list.ts';
import { Limiter, type Limits } from '../limits.ts';
import type { Client, Seat } from './hosted-room.ts';
import type { RoomRegistry } from './room-registry.ts';

/** The way to one client: a socket, or a call within this process. */
export interface Channel {
  address: string;
  /** An SSH guest, or the host in whose game the server runs. They play under their own name, and may list the rooms. */
  isLocal: boolean;
  send(message: ServerMessage): void;
  close(): void;
}

export interface ConnectionDependencies extends Pick<ServerDependencies, 'clock' | 'log' | 'topTen'> {
  rooms: RoomRegistry;
  guests: GuestList;
  /** Wrong room codes, by address. */
  wrongCodes: Limiter;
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
const TOO_FAST: Refusal = { reason: 'too-fast', message: 'Too many messages at once. Slow down.' };
const NAME_TAKEN: Refusal = {
  reason: 'name-taken',
  message: "That name is a guest's on this server. Log in by ssh, or choose another with --player.",
};

/** One client's messages: checked, rationed and passed on. */
export class Connection implements Client {
  readonly address: string;
  isOpen = true;
  seat: Seat | undefined;
  private readonly rate: Limiter;
  /** The name that a socket has been logged under. */
  private name: string | undefined;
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
    const { messageBurst, messagesPerSecond } = limits;
    this.rate = new Limiter(messageBurst, (1000 * messageBurst) / messagesPerSecond, clock.steady);
  }

  send(message: ServerMessage): void {
    this.channel.send(message);
  }

  dismiss(message: string): void {
    this.send({ type: 'closed', message });
    this.channel.close();
  }

  /** Takes whatever the client sent. */
  hear(body: unknown): void {
    if (!this.isOpen) return;
    const message = this.check(body);
    if (!('reason' in message)) this.isolate(() => this.take(message));
    else this.offend(message);
  }

  /** The channel has closed. */
  end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    if (this.name) this.log('left');
    this.isolate(() => this.seat && this.dependencies.rooms.roomOf(this.seat)?.drop(this.seat));
  }

  tick(): void {
    const now = this.dependencies.clock.steady();
    const { delayed } = this;
    if (delayed && now >= delayed.until) {
      this.delayed = undefined;
      this.isolate(() => this.join(delayed.greeting));
    }
    if (this.seat || this.channel.isLocal) this.seatedAt = now;
    else if (now - this.seatedAt > this.dependencies.limits.unseatedMs) this.dismiss('No room was entered in time.');
  }

  private isolate(work: () => void): void {
    const { rooms } = this.dependencies;
    rooms.isolate(rooms.roomOf(this.seat), work);
  }

  private check(body: unknown): ClientMessage | Refusal {
    const { limits, rooms, schemaFor } = this.dependencies;
    if (!this.rate.take() || (this.backlog?.length ?? 0) >= limits.messageBurst) return TOO_FAST;
    const size = sizeOf(body);
    if (size > limits.messageBytes)
      return { reason: 'too-large', message: `A message may have at most ${limits.messageBytes} bytes.` };
    const parsed = v.safeParse(schemaFor(body, rooms.roomOf(this.seat)?.room.plan.game.id), body, { abortEarly: true });
    if (!parsed.success) return malformed(parsed.issues[0]);
    const cost = (COSTS[parsed.output.type] ?? 1) + Math.floor(size / BYTES_PER_COST);
    return this.rate.take('', cost - 1) ? parsed.output : TOO_FAST;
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
    else if (message.type === 'history') {
      const games = message.questions ? historyWithQuestions(hosted.room, seat.id) : [...hosted.room.history];
      this.send({ type: 'history', games });
    } else if (message.type === 'setup') void this.holdBacklogFor(rooms.changeSetup(hosted, seat, message));
    else hosted.receive(seat, message);
  }

  private greet(greeting: Greeting): void {
    const { rooms, wrongCodes, limits, clock } = this.dependencies;
    this.delayed = undefined;
    const refusal = this.refusalOf(greeting);
    if (refusal) this.refuse(refusal);
    else if (greeting.type === 'create') void this.holdBacklogFor(rooms.create(this, greeting));
    else if (wrongCodes.left(this.address) >= 1) this.join(greeting);
    // Right codes wait too, or a quick silence would tell a guesser to move on. Nobody is locked out by a neighbour.
    else this.delayed = { greeting, until: clock.steady() + limits.lateAnswerMs };
  }

  private refusalOf(greeting: Greeting): Refusal | undefined {
    if (this.seat) return { reason: 'not-now', message: 'Leave your room before you enter another.' };
    if (this.channel.isLocal || greeting.type === 'rejoin') return undefined;
    if (this.dependencies.guests.isGuestsName(greeting.name)) {
      this.log("refused: a guest's name", greeting.name);
      return NAME_TAKEN;
    }
    if (greeting.name !== this.name) this.log('arrived from an installed game', greeting.name);
    this.name = greeting.name;
    return undefined;
  }

  private join(greeting: JoinMessage): void {
    const { rooms, wrongCodes, limits } = this.dependencies;
    const refusal = rooms.join(this, greeting);
    if (refusal) this.refuse(refusal);
    if (refusal?.reason !== 'wrong-code') return;
    wrongCodes.take(this.address);
    if (++this.wrongCodes >= limits.wrongRoomCodesPerConnection) this.dismiss('Too many wrong codes.');
  }

  private log(text: string, name = this.name): void {
    this.dependencies.log.event(clientLine(this.address, name, text));
  }

  private async holdBacklogFor(work: Promise<Refusal | undefined>): Promise<void> {
    const backlog: ClientMessage[] = [];
    this.backlog = backlog;
    try {
      const refusal = await work;
      if (refusal?.reason === 'malformed') this.offend(refusal);
      else if (refusal) this.refuse(refusal);
    } catch (error) {
      this.dependencies.log.fault(`A request failed: ${messageOf(error)}`);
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

function sizeOf(body: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(body) ?? '');
  } catch {
    // Nested too deeply to be written out again.
    return Number.POSITIVE_INFINITY;
  }
}
