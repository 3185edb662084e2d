import { randomInt, randomUUID } from 'node:crypto';
import { messageOf } from '../../common/errors.ts';
import { hashText } from '../../common/text.ts';
import type { Refusal } from '../../core/online.ts';
import type { RoomGame } from '../../rooms/entry.ts';
import type { ClientMessage, Greeting } from '../../rooms/protocol/client-messages.ts';
import { canonicalCode, isLoopback, newCode } from '../../rooms/protocol/invite.ts';
import type { RoomListing } from '../../rooms/protocol/server-messages.ts';
import type { DealRequest } from '../../rooms/room/dealing.ts';
import { hostRefusal, newRoom } from '../../rooms/room/room.ts';
import { hostOf, type NextDeal, NOTHING_USED, type Plan, playersOf, usedFor } from '../../rooms/room/state.ts';
import type { ServerDependencies } from '../dependencies.ts';
import type { Limits } from '../limits.ts';
import { type Client, HostedRoom, type Seat } from './hosted-room.ts';

type MessageOf<Type> = Extract<ClientMessage, { type: Type }>;

const WRONG_CODE: Refusal = { reason: 'wrong-code', message: 'There is no room with that code. Check the invite.' };
const SEAT_GONE: Refusal = {
  reason: 'wrong-code',
  message: 'Your seat is gone: the room has closed, or you were away too long.',
};
const FAULT = 'The server ran into a fault in this room.';

/** All the rooms of one server. */
export class RoomRegistry {
  private readonly rooms = new Map<string, HostedRoom>();
  private readonly awaitingDeal = new WeakSet<HostedRoom>();
  private opened = 0;

  constructor(
    private readonly dependencies: ServerDependencies,
    private readonly limits: Limits,
  ) {}

  all(): HostedRoom[] {
    return [...this.rooms.values()];
  }

  roomOf(seat: Seat | undefined): HostedRoom | undefined {
    return seat && this.rooms.get(seat.code);
  }

  /** Seats a client in a room that exists, or says why not. */
  join(client: Client, greeting: Exclude<Greeting, { type: 'create' }>): Refusal | undefined {
    const hosted = this.rooms.get(canonicalCode(greeting.code));
    if (!hosted) return greeting.type === 'rejoin' ? SEAT_GONE : WRONG_CODE;
    if (greeting.type === 'rejoin') {
      const seat = hosted.seatWith([greeting.token], true);
      return seat ? void hosted.readmit(client, seat) : SEAT_GONE;
    }
    const { name, tokens, watch } = greeting;
    // In mid-game the old connection may be dead without the server's knowing it yet.
    const seat =
      hosted.seatWith(tokens, false) ?? (hosted.room.match && !watch ? hosted.seatWith(tokens, true) : undefined);
    return seat ? void hosted.readmit(client, seat) : hosted.admit(client, name, watch);
  }

  async create(client: Client, message: MessageOf<'create'>): Promise<Refusal | undefined> {
    const { name, seats, computers, level, watch, listed } = message;
    if (computers > seats - Number(!watch)) {
      return { reason: 'bad-setup', message: `${seats} seats leave no room for ${computers} computers.` };
    }
    const { seed: serverSeed } = this.dependencies;
    const seed = message.seed ?? (serverSeed === undefined ? randomUUID() : `${serverSeed}/${this.opened++}`);
    const dealt =
      this.refusalToOpen(client) ??
      (await this.deal({ setup: JSON.stringify(message.setup), ...NOTHING_USED, seed: `${seed}/1` }));
    if ('reason' in dealt) return dealt;
    // Others may have opened rooms during the deal.
    const refusal = this.refusalToOpen(client);
    if (refusal || !client.isOpen) return refusal;
    const room = newRoom({ id: randomUUID(), seed, ...dealt, seats, level, listed });
    let code = newCode(randomInt);
    while (this.rooms.has(code)) code = newCode(randomInt);
    const hosted: HostedRoom = new HostedRoom(code, client.address, room, this.dependencies, (work) =>
      this.isolate(hosted, work),
    );
    this.rooms.set(code, hosted);
    return hosted.admit(client, name, watch, { seats, computers, level });
  }

  async changeSetup(
    hosted: HostedRoom,
    seat: Seat,
    { setup, ...seating }: MessageOf<'setup'>,
  ): Promise<Refusal | undefined> {
    const { room } = hosted;
    const request = {
      setup: JSON.stringify(setup),
      ...usedFor(room, setup.game),
      seed: `${room.seed}/${room.round + 1}`,
    };
    const dealt = hostRefusal(room, seat.id, 'plan')?.refusal ?? (await this.deal(request));
    if ('reason' in dealt) return dealt;
    this.isolate(hosted, () => hosted.receive(seat, { type: 'plan', ...dealt, seating }));
    return undefined;
  }

  /** The open rooms, and any in which one of the tokens has a seat waiting. Those come first, then the oldest. */
  list(tokens: readonly string[]): RoomListing[] {
    const listings = [...this.rooms.values()].flatMap((hosted): RoomListing[] => {
      const { room, code } = hosted;
      const isKept = Boolean(hosted.seatWith(tokens, false));
      if (!isKept && (!room.listed || room.locked || hosted.isEmpty)) return [];
      const players = playersOf(room).length;
      const entry = isKept ? 'return' : room.round === 0 && players >= room.seats ? 'watch' : 'play';
      return [
        {
          code,
          host: hostOf(room)?.name ?? '?',
          game: room.plan.game.id,
          about: room.plan.about,
          players,
          seats: room.seats,
          entry,
        },
      ];
    });
    return listings.sort((one, other) => Number(other.entry === 'return') - Number(one.entry === 'return'));
  }

  /** Ticks one share of the rooms. Taking turns spreads their broadcasts, which would otherwise queue behind each other. */
  tick(share: number, shares: number): void {
    const now = this.dependencies.clock.steady();
    for (const [code, hosted] of this.rooms) {
      if (hashText(code) % shares !== share) continue;
      this.isolate(hosted, () => hosted.tick());
      if (now - hosted.heardAt > this.limits.quietRoomMs)
        hosted.close('The room was closed, as nothing had happened in it for too long.');
      if (hosted.isEmpty) this.rooms.delete(code);
      else if (!hosted.room.next && !this.awaitingDeal.has(hosted)) void this.dealAhead(hosted);
    }
  }

  /** A fault in one room closes that room, and leaves the rest running. */
  isolate(hosted: HostedRoom | undefined, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.dependencies.log.fault(`A room failed: ${messageOf(error)}`);
      hosted?.close(FAULT);
    }
  }

  close(): void {
    for (const hosted of this.rooms.values()) hosted.close('The server has closed.');
    this.rooms.clear();
  }

  private refusalToOpen({ address }: Client): Refusal | undefined {
    if (this.rooms.size >= this.limits.rooms)
      return { reason: 'busy', message: 'That server has no space for another room.' };
    const founded = [...this.rooms.values()].filter(({ founder }) => founder === address).length;
    if (founded < this.limits.roomsPerAddress || isLoopback(address)) return undefined;
    return { reason: 'busy', message: `Your address already has ${founded} rooms on that server.` };
  }

  private async deal(request: DealRequest): Promise<Refusal | { plan: Plan; next: NextDeal }> {
    const { dealer, games, log } = this.dependencies;
    try {
      const reply = await dealer.deal(request);
      if ('reason' in reply) return reply;
      const game = games.find(({ id }) => id === reply.game) as RoomGame;
      return { plan: { ...reply.summary, game, setup: request.setup }, next: reply.next };
    } catch (error) {
      log.fault(`A deal failed: ${messageOf(error)}`);
      return { reason: 'bad-setup', message: 'The server could not deal that game.' };
    }
  }

  private async dealAhead(hosted: HostedRoom): Promise<void> {
    const { plan, used, seed, round } = hosted.room;
    this.awaitingDeal.add(hosted);
    const dealt = await this.deal({
      setup: plan.setup,
      ...used,
      seed: `${seed}/${round + 1}`,
    });
    this.awaitingDeal.delete(hosted);
    if (hosted.room.plan !== plan) return;
    if ('reason' in dealt) hosted.close(dealt.message);
    else this.isolate(hosted, () => hosted.update({ ...hosted.room, next: dealt.next }));
  }
}
