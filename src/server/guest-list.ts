import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import * as v from 'valibot';
import { sameName } from '../common/names.ts';
import type { Player } from '../core/profile.ts';
import { coalesced } from '../storage/files.ts';
import { SafeFile } from '../storage/safe-file.ts';
import type { FolderStore } from '../storage/store.ts';

const loginSchema = v.object({
  /** SHA-256 fingerprints, as `ssh-keygen -l` prints them. */
  keys: v.array(v.string()),
  passwordHash: v.optional(v.string()),
});

/** How a guest proves who they are. With neither a key nor a password, the name is free to be claimed again. */
export type Login = v.InferOutput<typeof loginSchema>;

export interface Guest extends Player {
  login: Login;
}

/** By player id. The name is the profile's, so it follows a rename. */
const fileSchema = v.object({ logins: v.record(v.string(), loginSchema) });

export function isUnclaimed({ keys, passwordHash }: Login): boolean {
  return keys.length === 0 && passwordHash === undefined;
}

/** Makes the folder for a server's secrets, which only its owner can open. */
export async function makeSshFolder(savesFolder: string): Promise<string> {
  await mkdir(savesFolder, { recursive: true });
  await mkdir(join(savesFolder, 'ssh'), { recursive: true, mode: 0o700 });
  return join(savesFolder, 'ssh');
}

/** The players of a saves folder who come over SSH. A player who is not listed here is a local one. */
export class GuestList {
  /** As of the last look at the folder, by name. */
  players: readonly Player[] = [];
  private readonly file: SafeFile<v.InferOutput<typeof fileSchema>>;
  private readonly changes = pLimit(1);

  constructor(
    private readonly store: FolderStore,
    savesFolder: string,
    notify: (notice: string) => void,
  ) {
    this.file = new SafeFile({
      path: join(savesFolder, 'ssh', 'guests.json'),
      format: { migrations: [], validate: (content) => v.parse(fileSchema, content) },
      staleLockMs: 2000,
      blank: { logins: {} },
      expected: async () => false,
      describe: () => 'the SSH guests',
      notify,
    });
  }

  async all(): Promise<Guest[]> {
    await this.readPlayers();
    return this.players.flatMap((player) => this.asGuest(player) ?? []);
  }

  async find(name: string): Promise<Guest | 'local' | undefined> {
    const known = this.players.find((player) => sameName(player.name, name));
    const player =
      known && (await this.isCurrent(known))
        ? known
        : (await this.readPlayers()).find((each) => sameName(each.name, name));
    return player && (this.asGuest(player) ?? 'local');
  }

  /** Gives the name to this login, if it is new or unclaimed. Of two who try at once, one gets it. */
  async claim(name: string, login: Login): Promise<void> {
    // The login is written first: a player without one would count as local, and could never be claimed.
    const created = await this.store.createIfNew(name, (id) => this.change(id, () => login));
    if (created) this.players = [...this.players, created];
    const guest = created ? undefined : await this.find(name);
    if (typeof guest === 'object') await this.change(guest.id, (old) => (isUnclaimed(old) ? login : old));
  }

  /** Throws if the change cannot be written, and it then has no effect. */
  change(id: string, change: (login: Login) => Login): Promise<void> {
    return this.changes(async () => {
      this.file.stage(({ logins }) => ({ logins: { ...logins, [id]: change(logins[id] ?? { keys: [] }) } }));
      if (await this.file.flush()) return;
      const { problem } = this.file;
      await this.file.discard();
      throw new Error(`The list of guests cannot be saved: ${problem}.`);
    });
  }

  /** Returns local players too. */
  private readonly readPlayers = coalesced(async () => {
    const players = await this.store.players();
    await this.readLogins();
    this.players = players
      .filter((player) => this.asGuest(player))
      .sort((one, other) => one.name.localeCompare(other.name));
    return players;
  });

  private async readLogins(): Promise<void> {
    await this.file.read();
    if (this.file.problem && this.file.unsavedCount === 0)
      throw new Error(`The list of guests cannot be read: ${this.file.problem}.`);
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
