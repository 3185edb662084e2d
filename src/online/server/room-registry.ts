import { randomInt, randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { messageOf } from '../../core/errors.ts';
import { hashText } from '../../core/hash.ts';
import { seededRandom } from '../../core/random.ts';
import type { RoomGame } from '../games.ts';
import type { Greeting } from '../protocol/client-messages.ts';
import { canonicalCode, newCode } from '../protocol/invite.ts';
import type { Limits } from '../protocol/limits.ts';
import { malformed } from '../protocol/malformed.ts';
import type { Refusal } from '../protocol/server-messages.ts';
import { setupSchema } from '../protocol/setup.ts';
import { openRoom } from '../room/room.ts';
import { type Client, HostedRoom, type Services } from './hosted-room.ts';
import { isLoopback } from './reachable.ts';

const WRONG_CODE: Refusal = { reason: 'wrong-code', message: 'There is no room with that code. Check the invite.' };
const SEAT_GONE: Refusal = {
  reason: 'wrong-code',
  message: 'Your seat is gone: the room has closed, or you were away too long.',
};

/** All the rooms of one server. */
export class RoomRegistry {
  private readonly rooms = new Map<string, HostedRoom>();
  private opened = 0;

  constructor(
    private readonly services: Services,
    private readonly limits: Limits,
  ) {}

  get size(): number {
    return this.rooms.size;
  }

  /** Seats a client, or says why not. */
  greet(client: Client, greeting: Greeting): Refusal | undefined {
    if (client.seat) return { reason: 'not-now', message: 'Leave your room before you enter another.' };
    if (greeting.type === 'create') return this.create(client, greeting);
    const room = this.rooms.get(canonicalCode(greeting.code));
    if (greeting.type === 'rejoin') return room?.readmit(client, [greeting.token], true) ? undefined : SEAT_GONE;
    if (!room) return WRONG_CODE;
    return room.readmit(client, greeting.tokens, false) ? undefined : room.admit(client, greeting.name);
  }

  /** Ticks one share of the rooms. Taking turns spreads their broadcasts, which would otherwise queue behind each other. */
  tick(share: number, shares: number): void {
    const now = this.services.clock.steady();
    for (const [code, room] of this.rooms) {
      if (hashText(code) % shares !== share) continue;
      this.isolate(room, () => room.tick());
      if (now - room.heardAt > this.limits.quietRoomMs)
        room.close('The room was closed, as nothing had happened in it for too long.');
      if (room.isEmpty) this.rooms.delete(code);
    }
  }

  /** A fault in one room closes that room, and leaves the rest running. */
  isolate(room: HostedRoom | undefined, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.services.log(`A room failed: ${messageOf(error)}`);
      room?.close('The server ran into a fault in this room.');
    }
  }

  close(): void {
    for (const room of this.rooms.values()) room.close('The server has closed.');
    this.rooms.clear();
  }

  private create(
    client: Client,
    { name, seats, setup, seed }: Extract<Greeting, { type: 'create' }>,
  ): Refusal | undefined {
    const { clock, games, library, seed: serverSeed } = this.services;
    const founded = [...this.rooms.values()].filter(({ founder }) => founder === client.address).length;
    if (this.rooms.size >= this.limits.rooms)
      return { reason: 'busy', message: 'That server has no space for another room.' };
    if (founded >= this.limits.roomsPerAddress && !isLoopback(client.address)) {
      return { reason: 'busy', message: `Your address already has ${founded} rooms on that server.` };
    }
    const random = seededRandom(seed ?? (serverSeed === undefined ? randomUUID() : `${serverSeed}/${this.opened}`));
    const parsed = v.safeParse(setupSchema(games), setup, { abortEarly: true });
    if (!parsed.success) return malformed(parsed.issues[0], 'setup.');
    const game = games.find(({ id }) => id === setup.game) as RoomGame;
    const room = openRoom(randomUUID(), game, parsed.output, seats, { now: clock.steady(), random, library });
    if ('reason' in room) return room;
    let code = newCode(randomInt);
    while (this.rooms.has(code)) code = newCode(randomInt);
    const open = new HostedRoom(code, client.address, room, random, this.services);
    this.rooms.set(code, open);
    this.opened++;
    return open.admit(client, name);
  }
}
