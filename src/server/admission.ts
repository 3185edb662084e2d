import { nameKey, nameProblem } from '../common/names.ts';
import { isLoopback } from '../rooms/protocol/invite.ts';
import { type Guest, type GuestList, needsReset } from './guest-list.ts';
import { Limiter, type Limits, MINUTE_MS } from './limits.ts';
import { codeHash } from './secrets.ts';

const GUESS_PERIOD_MS = 10 * MINUTE_MS;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Ends a login. Its message is for the client and the log alike. */
export class NotAdmitted extends Error {}

export interface Applicant {
  /** Absent at the socket, where the name comes later. */
  name?: string;
  address: string;
}

type Door = 'ssh' | 'socket';

/** Who may come in, and under what name. Both doors ask here. */
export class Admission {
  private readonly inside = new Set<{ address: string; door: Door }>();
  private readonly newNames: Limiter;
  private readonly guessesByName: Limiter;
  private readonly guessesByAddress: Limiter;

  constructor(
    readonly guests: GuestList,
    private readonly limits: Limits,
    private readonly joinCode: string | undefined,
  ) {
    this.newNames = new Limiter(limits.newNamesPerAddressPerDay, DAY_MS);
    this.guessesByName = new Limiter(limits.guessesPerName, GUESS_PERIOD_MS);
    this.guessesByAddress = new Limiter(limits.guessesPerAddress, GUESS_PERIOD_MS);
  }

  /** Why another connection cannot come in, if it cannot. */
  crowding(address: string, door: Door): string | undefined {
    const { connections, sshConnections, connectionsPerAddress } = this.limits;
    const inside = [...this.inside];
    const isSshFull = door === 'ssh' && inside.filter((other) => other.door === door).length >= sshConnections;
    if (isSshFull || inside.length >= connections) return 'This server is full. Try again later.';
    const neighbours = isLoopback(address) ? 0 : inside.filter((other) => other.address === address).length;
    return neighbours >= connectionsPerAddress ? 'There are too many connections from your address.' : undefined;
  }

  /** Counts a connection, until the function that is returned is called. */
  enter(address: string, door: Door): () => void {
    const connection = { address, door };
    this.inside.add(connection);
    return () => void this.inside.delete(connection);
  }

  get needsJoinCode(): boolean {
    return this.joinCode !== undefined;
  }

  isJoinCode(applicant: Applicant, typed: string): Promise<boolean> {
    return this.guess(applicant, () => codeHash(typed) === codeHash(this.joinCode ?? ''));
  }

  /** The guest whose name this is, or nothing if it is free. Throws if nobody can log in under it. */
  async guestCalled(name: string, address: string): Promise<Guest | undefined> {
    const found = await this.guests.find(name);
    if (!found) return void this.assertMayTake(name, address);
    const { login } = found;
    if (!login) throw new NotAdmitted('That name belongs to a player on the server itself. Choose another.');
    if (login.removed) throw new NotAdmitted('That name has been removed from this server.');
    if (needsReset(login))
      throw new NotAdmitted('That name is taken. If it is yours, ask whoever runs the server to reset it.');
    return { ...found, login };
  }

  async register(name: string, address: string, passwordHash: string): Promise<Guest> {
    this.assertMayTake(name, address);
    this.newNames.take(address);
    const guest = await this.guests.create(name, { keys: [], passwordHash });
    if (!guest) throw new NotAdmitted('Someone else has just taken that name. Choose another.');
    return guest;
  }

  assertMayGuess(applicant: Applicant): void {
    if (this.guessLimits(applicant).some(([limiter, key]) => limiter.left(key) < 1))
      throw new NotAdmitted('There have been too many wrong tries. Wait a minute, then try again.');
  }

  /** Checks a password or a code. It counts as wrong until it proves right, so guessing in parallel gains nothing. */
  async guess(applicant: Applicant, isRight: () => boolean | Promise<boolean>): Promise<boolean> {
    this.assertMayGuess(applicant);
    const limits = this.guessLimits(applicant);
    for (const [limiter, key] of limits) limiter.take(key);
    const right = await isRight();
    if (right) for (const [limiter, key] of limits) limiter.take(key, -1);
    return right;
  }

  private guessLimits({ name, address }: Applicant): [Limiter, key: string][] {
    const byAddress: [Limiter, string] = [this.guessesByAddress, address];
    return name === undefined ? [byAddress] : [byAddress, [this.guessesByName, `${address} ${nameKey(name)}`]];
  }

  private assertMayTake(name: string, address: string): void {
    const problem = nameProblem(name);
    if (problem) throw new NotAdmitted(problem);
    if (this.guests.lookAlike(name))
      throw new NotAdmitted('That name is taken, or looks just like one that is. Choose another.');
    if (this.guests.players.length >= this.limits.names)
      throw new NotAdmitted('This server has no room for more names.');
    if (this.newNames.left(address) < 1) throw new NotAdmitted('Too many new names have come from your address today.');
  }
}
