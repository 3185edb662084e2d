import { randomUUID } from 'node:crypto';
import type { Random } from '../../core/random.ts';
import type { Refusal, ServerMessage } from '../protocol/server-messages.ts';
import { admit, type RoomContext, type RoomInput, type RoomStep, receive, tick } from '../room/room.ts';
import type { Room } from '../room/state.ts';
import { lanesOf, needsNewView, viewFor } from '../room/view.ts';
import type { ServerDependencies } from './dependencies.ts';
import type { JobQueue } from './job-queue.ts';

/** A connection, as a room sees it. */
export interface Client {
  address: string;
  seat?: Seat;
  send(message: ServerMessage): void;
  /** Tells the client why, and ends the connection. */
  dismiss(message: string): void;
  /** Adds it to, or takes it out of, those who hear what is broadcast under a code. */
  subscribe(code: string, subscribed: boolean): void;
}

export interface Seat {
  room: HostedRoom;
  id: number;
  /** The secret that lets a player back in. */
  token: string;
  client?: Client;
}

export interface Services extends ServerDependencies {
  queues: ReadonlyMap<string, JobQueue>;
  broadcast(code: string, message: ServerMessage): void;
}

/** Joins one pure room to its connections, and carries out what the room decides. */
export class HostedRoom {
  heardAt: number;
  private seats: Seat[] = [];
  private lanesChanged = false;

  constructor(
    readonly code: string,
    /** The address that it counts against. */
    readonly founder: string,
    private room: Room,
    private readonly random: Random,
    private readonly services: Services,
  ) {
    this.heardAt = services.clock.steady();
  }

  get gameId(): string {
    return this.room.game.id;
  }

  get isEmpty(): boolean {
    return this.seats.length === 0;
  }

  admit(client: Client, name: string): Refusal | undefined {
    const step = admit(this.room, name);
    if (step.refusal) return step.refusal;
    const seat: Seat = { room: this, id: step.room.admitted, token: randomUUID() };
    this.seats.push(seat);
    this.attach(client, seat);
    this.carryOut(step);
    return undefined;
  }

  /** Gives a seat back to the holder of its token. Returns whether there was such a seat. */
  readmit(client: Client, tokens: readonly string[], evenIfOccupied: boolean): boolean {
    const seat = this.seats.find(
      ({ token, client: sitting }) => tokens.includes(token) && (evenIfOccupied || !sitting),
    );
    if (!seat) return false;
    this.detach(seat)?.dismiss('You have taken your seat from another connection.');
    this.attach(client, seat);
    this.receive(seat, { type: 'return' });
    return true;
  }

  drop(seat: Seat): void {
    this.detach(seat);
    this.receive(seat, { type: 'drop' });
  }

  receive(seat: Seat, input: RoomInput): void {
    const context = this.context();
    this.heardAt = context.now;
    const step = receive(this.room, seat.id, input, context);
    this.carryOut(step);
    const { refusal, ask, refresh } = step;
    if (refresh) this.show(seat);
    if (refusal) seat.client?.send({ type: 'refused', ...refusal });
    if (!ask) return;
    const { round } = this.room;
    this.services.queues.get(ask.service)?.submit(seat, {
      request: ask.request,
      answer: (reply) => this.receive(seat, { type: 'answer', round, job: ask.job, reply }),
    });
  }

  /** Lanes go out here, and not with each key, so that a room's traffic does not grow with its square. */
  tick(): void {
    const context = this.context();
    this.carryOut(tick(this.room, context));
    if (!this.lanesChanged) return;
    this.lanesChanged = false;
    this.services.broadcast(this.code, {
      type: 'progress',
      round: this.room.round,
      lanes: lanesOf(this.room, context.now),
    });
  }

  close(message: string): void {
    for (const seat of this.seats.splice(0)) this.detach(seat)?.dismiss(message);
  }

  private context(): RoomContext {
    return { now: this.services.clock.steady(), random: this.random, library: this.services.library };
  }

  private carryOut({ room, top }: RoomStep): void {
    const before = this.room;
    if (room === before) return;
    this.room = room;
    if (top) this.services.topTen.submit(top);
    this.lanesChanged = !needsNewView(before, room);
    if (this.lanesChanged) return;
    const isMember = ({ id }: Seat): boolean => room.members.some((member) => member.id === id);
    for (const seat of this.seats) if (!isMember(seat)) this.detach(seat);
    this.seats = this.seats.filter(isMember);
    for (const seat of this.seats) this.show(seat);
  }

  private show({ id, client }: Seat): void {
    client?.send({ type: 'room', room: viewFor(this.room, id, this.services.clock.steady()) });
  }

  private attach(client: Client, seat: Seat): void {
    client.seat = seat;
    seat.client = client;
    client.subscribe(this.code, true);
    client.send({ type: 'seated', code: this.code, token: seat.token });
  }

  private detach(seat: Seat): Client | undefined {
    const { client } = seat;
    seat.client = undefined;
    if (client) client.seat = undefined;
    client?.subscribe(this.code, false);
    return client;
  }
}
