import { randomInt } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import * as v from 'valibot';
import { looksLike } from '../common/look-alike.ts';
import { sameName } from '../common/names.ts';
import type { Player } from '../core/profile.ts';
import { newCode } from '../rooms/protocol/invite.ts';
import { coalesced, uniqueId } from '../storage/files.ts';
import { playerIdOf } from '../storage/player-files.ts';
import { SafeFile } from '../storage/safe-file.ts';
import type { FolderStore } from '../storage/store.ts';
import { codeHash } from './secrets.ts';

const loginSchema = v.object({
  /** SHA-256 fingerprints, as `ssh-keygen -l` prints them. No key is on two names. */
  keys: v.array(v.string()),
  passwordHash: v.optional(v.string()),
  /** While this is set, only the one-time claim code opens the name. */
  claimHash: v.optional(v.string()),
  /** New at each reset or removal, which ends what was begun under the one before. */
  resetId: v.optional(v.string()),
  /** The name stays reserved, and nothing opens it. */
  removed: v.optional(v.boolean()),
});

/** How a guest proves who they are. */
export type Login = v.InferOutput<typeof loginSchema>;

export interface Guest extends Player {
  login: Login;
}

export interface Claim {
  name: string;
  code: string;
}

/** By player id. The name is the profile's, so it follows a rename. */
const fileSchema = v.object({ logins: v.record(v.string(), loginSchema) });
type Logins = Record<string, Login>;

/** Few enough to be written before another process takes the lock on the players for stale. */
const NAMES_ADDED_AT_ONCE = 20;

/** Nothing opens this name until the operator resets it. */
export function needsReset({ keys, passwordHash, claimHash }: Login): boolean {
  return keys.length === 0 && passwordHash === undefined && claimHash === undefined;
}

/** Version 1 let one key open several names. Such a key belongs to a shared account, so it now opens none. */
function withoutSharedKeys(logins: Logins, savesFolder: string): Logins {
  const playerIds = new Set(readdirSync(savesFolder).map(playerIdOf));
  const live = Object.entries(logins).filter(([id]) => playerIds.has(id));
  const holders = new Map<string, number>();
  for (const [, { keys }] of live) for (const key of new Set(keys)) holders.set(key, (holders.get(key) ?? 0) + 1);
  const isOwn = (key: string): boolean => (holders.get(key) ?? 0) <= 1;
  return Object.fromEntries(Object.entries(logins).map(([id, old]) => [id, { ...old, keys: old.keys.filter(isOwn) }]));
}

/** The one list of names on a server. A player of the saves folder who has no login here is a local one. */
export class GuestList {
  /** The guests who have not been removed, by name, as of the last look at the folder. */
  players: readonly Player[] = [];
  /** Local players too. */
  private everyone: readonly Player[] = [];
  private loginsAtLastLook: Logins | undefined;
  private wasMigrated = false;
  private readonly file: SafeFile<{ logins: Logins }>;
  private readonly changes = pLimit(1);

  constructor(
    private readonly store: FolderStore,
    savesFolder: string,
    notify: (notice: string) => void,
  ) {
    const toVersion2 = (content: unknown): { logins: Logins } => {
      this.wasMigrated = true;
      return { logins: withoutSharedKeys(v.parse(fileSchema, content).logins, savesFolder) };
    };
    this.file = new SafeFile({
      path: join(savesFolder, 'ssh', 'guests.json'),
      format: { migrations: [toVersion2], validate: (content) => v.parse(fileSchema, content) },
      staleLockMs: 2000,
      blank: { logins: {} },
      expected: async () => false,
      describe: () => 'the SSH guests',
      notify,
    });
  }

  /** Takes in what other processes have changed. Only a look at every profile shows a rename. */
  async refresh(readsProfiles: boolean): Promise<void> {
    const logins = await this.readLogins();
    // Written at once, or deleting one of two guests would give their shared key back to the other.
    if (this.wasMigrated) await this.changeAll((all) => ({ ...all }));
    this.wasMigrated = false;
    if (Object.keys(logins).length > 0 && (readsProfiles || logins !== this.loginsAtLastLook)) await this.readPlayers();
  }

  async all(): Promise<Guest[]> {
    await this.readPlayers();
    return this.players.flatMap((player) => this.asGuest(player) ?? []);
  }

  /** Whoever has this name, in any letter case. A local player has no `login`. */
  async find(name: string): Promise<(Player & { login?: Login }) | undefined> {
    const known = this.everyone.find((player) => sameName(player.name, name));
    if (!known || !(await this.isCurrent(known))) await this.readPlayers();
    const player = this.everyone.find((each) => sameName(each.name, name));
    return player && (this.asGuest(player) ?? player);
  }

  /** A player whom this name could pass for, as of the last look. */
  lookAlike(name: string): Player | undefined {
    return this.everyone.find((player) => looksLike(player.name, name));
  }

  isGuestsName(name: string): boolean {
    return this.everyone.some((player) => this.asGuest(player) && looksLike(player.name, name));
  }

  isKeyHeld(fingerprint: string): boolean {
    return this.holdsKey(this.file.current.logins, fingerprint);
  }

  loginOf({ id, login }: Guest): Login {
    return this.file.current.logins[id] ?? login;
  }

  /** What has ended the access that this guest logged in with, as of the last `refresh`. */
  async endOfAccess({ id, login }: Guest): Promise<'reset' | 'removed' | 'deleted' | undefined> {
    if (await this.store.filesOf(id).isGone()) return 'deleted';
    const now = this.file.current.logins[id];
    if (now?.removed) return 'removed';
    return now && now.resetId !== login.resetId ? 'reset' : undefined;
  }

  /** Returns nothing if the name is taken. Of two who try at once, one gets it. */
  async create(name: string, login: Login): Promise<Guest | undefined> {
    const [player] = await this.createAll([name], () => login);
    return player && { ...player, login };
  }

  /** Reserves those of the names that are free. `issued` hears of each code as soon as it is stored. */
  async add(names: readonly string[], issued: (claim: Claim) => void): Promise<void> {
    const codes = new Map(names.map((name) => [name, newCode(randomInt)]));
    const codeOf = (name: string): string => codes.get(name) as string;
    for (let first = 0; first < names.length; first += NAMES_ADDED_AT_ONCE) {
      const some = names.slice(first, first + NAMES_ADDED_AT_ONCE);
      const created = await this.createAll(some, (name) => ({ keys: [], claimHash: codeHash(codeOf(name)) }));
      for (const { name } of created) issued({ name, code: codeOf(name) });
    }
  }

  async reset({ id, name }: Player): Promise<Claim> {
    const code = newCode(randomInt);
    await this.changeAll((all) => ({ ...all, [id]: { keys: [], claimHash: codeHash(code), resetId: uniqueId() } }));
    return { name, code };
  }

  remove({ id }: Player): Promise<void> {
    return this.changeAll((all) => ({ ...all, [id]: { keys: [], removed: true, resetId: uniqueId() } }));
  }

  /**
   * Changes a guest's own login, and returns it. Returns nothing, and changes nothing, if `change` does, if the name
   * has been reset or removed since `guest` was read, or if it would put a key on two names.
   */
  async change(guest: Guest, change: (login: Login) => Login | undefined): Promise<Login | undefined> {
    let changed: Login | undefined;
    await this.changeAll((all) => {
      const old = all[guest.id];
      changed = old && old.resetId === guest.login.resetId ? change(old) : undefined;
      if (changed?.keys.some((key) => !old?.keys.includes(key) && this.holdsKey(all, key))) changed = undefined;
      return changed ? { ...all, [guest.id]: changed } : all;
    });
    return changed;
  }

  private holdsKey(logins: Logins, fingerprint: string): boolean {
    return this.everyone.some(({ id }) => logins[id]?.keys.includes(fingerprint));
  }

  private async createAll(names: readonly string[], loginOf: (name: string) => Login): Promise<Player[]> {
    // The logins are written first: a player without one would count as local.
    const created = await this.store.createIfNew(names, (players) =>
      this.changeAll((all) => ({ ...all, ...Object.fromEntries(players.map(({ id, name }) => [id, loginOf(name)])) })),
    );
    this.remember([...this.everyone.filter(({ id }) => !created.some((player) => player.id === id)), ...created]);
    return created;
  }

  /** Throws if the change cannot be written, and it then has no effect. */
  private changeAll(change: (logins: Logins) => Logins): Promise<void> {
    return this.changes(async () => {
      this.file.stage(({ logins }) => ({ logins: change(logins) }));
      if (await this.file.flush()) return;
      const { problem } = this.file;
      await this.file.discard();
      throw new Error(`The list of guests cannot be saved: ${problem}.`);
    });
  }

  private readonly readPlayers = coalesced(async () => {
    this.loginsAtLastLook = await this.readLogins();
    const players = await this.store.players();
    // A guest who was added meanwhile must not pass for a local player.
    await this.readLogins();
    this.remember(players);
  });

  private remember(everyone: readonly Player[]): void {
    this.everyone = everyone;
    this.players = everyone
      .filter((player) => this.asGuest(player) && !this.asGuest(player)?.login.removed)
      .sort((one, other) => one.name.localeCompare(other.name));
  }

  private async readLogins(): Promise<Logins> {
    const { logins } = await this.file.read();
    if (this.file.problem && this.file.unsavedCount === 0)
      throw new Error(`The list of guests cannot be read: ${this.file.problem}.`);
    return logins;
  }

  /** Whether the player still exists under that name. It spares a returning guest a look at every profile. */
  private async isCurrent({ id, name }: Player): Promise<boolean> {
    const [profile, isGone] = await Promise.all([
      this.store.profile(id),
      this.store.filesOf(id).isGone(),
      this.readLogins(),
    ]);
    return !isGone && profile.name === name;
  }

  private asGuest(player: Player): Guest | undefined {
    const login = this.file.current.logins[player.id];
    return login && { ...player, login };
  }
}
