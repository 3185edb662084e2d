import { randomUUID } from 'node:crypto';
import { type Refusal, SMALL_ROOM } from '../../core/online.ts';
import type { Seating } from '../../rooms/protocol/client-messages.ts';
import type { ServerMessage } from '../../rooms/protocol/server-messages.ts';
import { type RoomInput, receive, tick } from '../../rooms/room/room.ts';
import { type Ask, admit, type Room, type RoomContext, type RoomStep, reseat } from '../../rooms/room/state.ts';
import { changesAllViews, progressMessage, viewKeyOf, viewsOf } from '../../rooms/room/view.ts';
import type { ServerDependencies } from '../dependencies.ts';

/** A connection, as a room sees it. */
export interface Client {
  address: string;
  send(message: ServerMessage): void;
  isOpen: boolean;
  seat?: Seat;
  /** Tells the client why, and ends the connection. */
  dismiss(message: string): void;
}

/** One person's place in a room, as a player or a watcher. */
export interface Seat {
  code: string;
  id: number;
  /** The secret that lets them back in. */
  token: string;
  client?: Client;
}

/** How long a room's computers may think at a stretch. */
const COMPUTERS_SHARE_MS = 10;

/** Joins one pure room to its connections, and carries out what the room decides. */
export class HostedRoom {
  heardAt: number;
  private seats: Seat[] = [];
  /** Those whose view is out of date. */
  private readonly stale = new Set<Seat>();
  private lanesChanged = false;
  /** Whether someone in a crowd has had a view of the game ahead of the next tick. */
  private hasShownEarly = false;
  /** Stands for each member as the owner of their jobs. */
  private readonly askers = new Map<number, object>();

  constructor(
    readonly code: string,
    /** The address that it counts against. */
    readonly founder: string,
    public room: Room,
    private readonly dependencies: ServerDependencies,
    /** Runs work that a service's reply sets off, so that a fault in it closes this room alone. */
    private readonly isolate: (work: () => void) => void,
  ) {
    this.heardAt = dependencies.clock.steady();
  }

  get isEmpty(): boolean {
    return this.seats.length === 0;
  }

  /** The founder comes with the room's `seating`, and takes a seat before any computer does. */
  admit(client: Client, name: string, watch: boolean, seating?: Seating): Refusal | undefined {
    const admitted = admit(this.room, { name, watch });
    if ('reason' in admitted) return admitted;
    const seat: Seat = { code: this.code, id: admitted.admitted, token: randomUUID() };
    this.seats.push(seat);
    this.attach(client, seat);
    this.carryOut({ room: seating ? reseat(admitted, seating) : admitted }, seat);
    return undefined;
  }

  seatWith(tokens: readonly string[], evenIfOccupied: boolean): Seat | undefined {
    return this.seats.find(({ token, client }) => tokens.includes(token) && (evenIfOccupied || !client));
  }

  readmit(client: Client, seat: Seat): void {
    this.detach(seat)?.dismiss('You have taken your seat from another connection.');
    this.attach(client, seat);
    this.receive(seat, { type: 'return' });
  }

  drop(seat: Seat): void {
    this.detach(seat);
    this.receive(seat, { type: 'drop' });
  }

  receive(seat: Seat, input: RoomInput): void {
    const context = this.context();
    this.heardAt = context.now;
    const step = receive(this.room, seat.id, input, context);
    if (input.type === 'remove' && !step.refusal) {
      const removed = this.seats.find(({ id }) => id === input.id);
      if (removed) this.detach(removed)?.dismiss('The host has removed you from the room.');
    }
    this.carryOut(step, seat);
  }

  /** Takes a deal that was made ahead. */
  update(room: Room): void {
    this.room = room;
    this.carryOut(tick(room, this.context()));
  }

  /** Lanes go out here, and not with each key, so that a room's traffic does not grow with its square. */
  tick(): void {
    const context = this.context();
    this.carryOut(tick(this.room, context));
    this.show(this.stale);
    if (this.lanesChanged && this.room.match) {
      const progress = progressMessage(this.room, context.now);
      for (const { client } of this.seats) client?.send(progress);
    }
    this.lanesChanged = false;
    this.hasShownEarly = false;
  }

  close(message: string): void {
    for (const seat of this.seats.splice(0)) this.detach(seat)?.dismiss(message);
  }

  private context(): RoomContext {
    const { clock, library } = this.dependencies;
    const now = clock.steady();
    return { now, library, isOutOfTime: () => clock.steady() - now >= COMPUTERS_SHARE_MS };
  }

  private carryOut({ room, top, asks = [], refresh, refusal }: RoomStep, actor?: Seat): void {
    const before = this.room;
    this.room = room;
    if (top) this.dependencies.topTen.submit(top);
    if (actor && refresh) this.stale.add(actor);
    if (room !== before) this.noteChanges(before, room);
    // In a crowd the others wait for the tick, or each arrival would cost a message to everyone.
    if (this.seats.length <= SMALL_ROOM || Boolean(before.match) !== Boolean(room.match)) this.show(this.stale);
    else if (actor && this.stale.has(actor)) this.showActor(actor, Boolean(refusal));
    if (refusal) actor?.client?.send({ type: 'refused', ...refusal });
    for (const ask of asks) this.ask(ask);
  }

  private noteChanges(before: Room, room: Room): void {
    if (!changesAllViews(before, room)) {
      const { viewKey } = room.plan.game.match;
      const behind = viewKey ? this.seats.filter(({ id }) => viewKeyOf(before, id) !== viewKeyOf(room, id)) : [];
      for (const seat of behind) this.stale.add(seat);
      this.lanesChanged = behind.length < this.seats.length;
      return;
    }
    const isMember = ({ id }: Seat): boolean => room.members.some((member) => member.id === id);
    for (const seat of this.seats.filter((each) => !isMember(each))) {
      this.detach(seat);
      this.askers.delete(seat.id);
    }
    this.seats = this.seats.filter(isMember);
    for (const seat of this.seats) this.stale.add(seat);
    this.lanesChanged = false;
  }

  private ask({ id, service, request, job }: Ask): void {
    const { round } = this.room;
    const asker = this.askers.get(id) ?? {};
    this.askers.set(id, asker);
    const answer = (reply: unknown): void =>
      this.carryOut(
        receive(this.room, id, { type: 'answer', round, job, reply }, this.context()),
        this.seats.find((seat) => seat.id === id),
      );
    const { jobs, workers } = this.dependencies;
    const asked = jobs.find(({ name }) => name === service);
    if (!asked) return;
    void workers
      .run(asked, request as object, { owner: asker })
      .then((reply) => reply !== undefined && this.isolate(() => answer(reply)));
  }

  /** When a class finishes together, all but the first wait for the tick, where one view serves them all. */
  private showActor(actor: Seat, isRefused: boolean): void {
    if (this.hasShownEarly && this.room.match && !isRefused) return;
    this.hasShownEarly = Boolean(this.room.match);
    this.show(new Set([actor]));
  }

  private show(seats: ReadonlySet<Seat>): void {
    if (seats.size === 0) return;
    const viewFor = viewsOf(this.room, this.dependencies.clock.steady());
    for (const seat of seats) {
      this.stale.delete(seat);
      seat.client?.send({ type: 'room', room: viewFor(seat.id) });
    }
  }

  private attach(client: Client, seat: Seat): void {
    client.seat = seat;
    seat.client = client;
    client.send({ type: 'seated', code: this.code, token: seat.token });
  }

  private detach(seat: Seat): Client | undefined {
    const { client } = seat;
    seat.client = undefined;
    if (client) client.seat = undefined;
    return client;
  }
}
