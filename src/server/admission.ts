import { nameKey, nameProblem } from '../common/names.ts';
import { foldCase } from '../common/text.ts';
import { type Guest, type GuestList, isUnclaimed, type Login } from './guest-list.ts';
import { RateLimit } from './limiter.ts';
import type { SshLimits } from './limits.ts';

const GUESS_PERIOD_MS = 10 * 60_000;
const DAY_MS = 24 * 60 * 60_000;

/** Ends a login. Its message is for the guest and the log alike. */
export class Refusal extends Error {}

export interface Applicant {
  name: string;
  address: string;
}

/** The rules on who may come in, which hold across all connections. */
export class Admission {
  private readonly newNames: RateLimit;
  private readonly guessesByName: RateLimit;
  private readonly guessesByAddress: RateLimit;

  constructor(
    private readonly guests: GuestList,
    private readonly limits: SshLimits,
    private readonly joinCode: string | undefined,
  ) {
    this.newNames = new RateLimit(limits.newNamesPerAddressPerDay, DAY_MS);
    this.guessesByName = new RateLimit(limits.guessesPerName, GUESS_PERIOD_MS);
    this.guessesByAddress = new RateLimit(limits.guessesPerAddress, GUESS_PERIOD_MS);
  }

  get needsJoinCode(): boolean {
    return this.joinCode !== undefined;
  }

  isJoinCode(typed: string): boolean {
    return foldCase(typed.trim()) === foldCase(this.joinCode?.trim() ?? '');
  }

  /** The guest who holds this name, or nothing if it may be claimed. */
  async holderOf({ name, address }: Applicant): Promise<Guest | undefined> {
    const problem = nameProblem(name);
    if (problem) throw new Refusal(problem);
    const found = await this.guests.find(name);
    if (found === 'local') throw new Refusal('That name belongs to a player on the server itself. Choose another.');
    if (found) return isUnclaimed(found.login) ? undefined : found;
    this.assertRoomForName(address);
    return undefined;
  }

  /** Returns whoever holds the name afterwards, who may be someone who was quicker. */
  async claim(applicant: Applicant, login: Login): Promise<Guest | undefined> {
    if (!(await this.guests.find(applicant.name))) {
      this.assertRoomForName(applicant.address);
      this.newNames.count(applicant.address);
    }
    await this.guests.claim(applicant.name, login);
    return this.holderOf(applicant);
  }

  assertMayGuess(applicant: Applicant): void {
    if (!this.guessCounters(applicant).every(([limit, key]) => limit.allows(key)))
      throw new Refusal('There have been too many wrong tries. Wait a minute, then try again.');
  }

  /** Checks a password or a join code. It counts as wrong until it proves right, so guessing in parallel gains nothing. */
  async guess(applicant: Applicant, isRight: () => boolean | Promise<boolean>): Promise<boolean> {
    this.assertMayGuess(applicant);
    const counters = this.guessCounters(applicant);
    for (const [limit, key] of counters) limit.count(key);
    const right = await isRight();
    if (right) for (const [limit, key] of counters) limit.count(key, -1);
    return right;
  }

  private guessCounters({ name, address }: Applicant): [RateLimit, key: string][] {
    return [
      [this.guessesByName, `${address} ${nameKey(name)}`],
      [this.guessesByAddress, address],
    ];
  }

  private assertRoomForName(address: string): void {
    if (this.guests.players.length >= this.limits.names) throw new Refusal('This server has no room for more names.');
    if (!this.newNames.allows(address)) throw new Refusal('Too many new names have come from your address today.');
  }
}
