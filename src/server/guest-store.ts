import { InputError } from '../common/errors.ts';
import { sameName } from '../common/names.ts';
import type { Store } from '../core/ports.ts';
import type { Player, Profile, Suspended } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import { exportText } from '../storage/export.ts';
import type { PlayerFiles } from '../storage/player-files.ts';
import type { FolderStore } from '../storage/store.ts';

const NOT_ALLOWED = 'Over SSH you play as yourself, and cannot change the players.';

const bytesOf = (value: object): number => Buffer.byteLength(JSON.stringify(value));

/** Suspended games are left out, as they hold the answers that the guest has yet to find. */
export async function guestExport(store: FolderStore, { id }: Player): Promise<string> {
  const [profile, results] = [await store.profile(id), await store.results(id)];
  const problem = store.filesOf(id).problem();
  if (problem) throw new Error(problem);
  if (profile.progressLost) throw new Error('their profile was lost, and is made again when they next play');
  return exportText({ ...profile, suspended: {} }, results);
}

/** One guest's share of a server's store: it reads every guest's results, and changes only this guest's files. */
export class GuestStore implements Store {
  private readonly files: PlayerFiles;
  private resultBytes = 0;

  /** `guests` lists them from memory, as a look at every profile for each Esc would be felt by all. */
  constructor(
    private readonly shared: FolderStore,
    private readonly player: Player,
    private readonly guests: () => readonly Player[],
    private readonly limitBytes: number,
  ) {
    this.files = shared.filesOf(player.id);
    this.files.deletionStands = true;
  }

  async players(): Promise<Player[]> {
    await this.files.check();
    await this.measure();
    return [this.player, ...this.guests().filter(({ id }) => id !== this.player.id)];
  }

  async findOrCreatePlayer(name: string): Promise<Player> {
    if (!sameName(name, this.player.name)) throw new InputError(NOT_ALLOWED);
    return this.player;
  }

  selectPlayer(name: string): Promise<Player> {
    return this.findOrCreatePlayer(name);
  }

  async rename(): Promise<string> {
    return NOT_ALLOWED;
  }

  async delete(): Promise<string> {
    return NOT_ALLOWED;
  }

  profile(id: string): Promise<Profile> {
    return this.shared.profile(this.own(id));
  }

  knownProfile(id: string): Profile {
    return this.shared.knownProfile(this.own(id));
  }

  async changeProfile(id: string, change: (profile: Profile) => Profile): Promise<void> {
    await this.shared.changeProfile(this.own(id), change);
  }

  results(id: string): Promise<readonly Result[]> {
    return this.shared.results(id);
  }

  async addResults(id: string, results: readonly Result[]): Promise<Result[]> {
    const added = await this.shared.addResults(this.own(id), results);
    await this.measure();
    return added;
  }

  whyNoSpace(profile: Profile): string | undefined {
    const fits = (some: object): boolean => this.resultBytes + bytesOf(some) <= this.limitBytes;
    if (fits(profile)) return undefined;
    const limit = `this server's limit of ${this.limitBytes / 1e6} MB`;
    const stored = this.files.profile.current;
    const isStored = ([game, { id }]: [string, Suspended]): boolean => stored.suspended[game]?.id === id;
    const newGame = Object.entries(profile.suspended).filter((game) => !isStored(game));
    if (bytesOf(newGame) > this.limitBytes) return `That game is too large to save within ${limit}.`;
    if (fits({ ...profile, suspended: newGame })) return `No room within ${limit}. Finish a suspended game first.`;
    return `Your saves are at ${limit}, so no new game can start.`;
  }

  keepCopy(id: string): Promise<void> {
    return this.shared.keepCopy(this.own(id));
  }

  flush(): Promise<void> {
    return this.files.flush();
  }

  takeNotices(): string[] {
    return this.files.notices.splice(0);
  }

  warning(): string | undefined {
    return this.files.problem();
  }

  private async measure(): Promise<void> {
    this.resultBytes = (await this.files.results.adapter.size()) ?? 0;
  }

  private own(id: string): string {
    if (id !== this.player.id) throw new InputError(NOT_ALLOWED);
    return id;
  }
}
