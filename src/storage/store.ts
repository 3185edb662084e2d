import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { looksLike } from '../common/look-alike.ts';
import { sameName } from '../common/names.ts';
import { highest } from '../common/numbers.ts';
import type { Store } from '../core/ports.ts';
import type { Player, Profile } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import { describeFileError, errorCode, uniqueId } from './files.ts';
import { withLock } from './lock.ts';
import { PlayerFiles, playerIdOf } from './player-files.ts';

const PLAYER_LIST_STALE_LOCK_MS = 4000;
/** Enough to keep the disk busy, and too few to hold up a save or use up the file descriptors. */
const READ_AT_ONCE = 8;

/** Every player in one saves folder. */
export class FolderStore implements Store {
  private readonly files = new Map<string, PlayerFiles>();
  /** The players that this process has changed or selected: only their problems get a lasting warning. */
  private readonly inUse = new Set<string>();
  private folderProblem: string | undefined;
  private readonly listeners: ((text: string) => void)[] = [];
  private readonly report = (text: string): void => {
    for (const listener of this.listeners) listener(text);
  };

  constructor(private readonly folder: string) {}

  /** `listener` hears once when a player's writes begin to fail, and once when they work again. */
  onProblem(listener: (text: string) => void): void {
    this.listeners.push(listener);
  }

  async players(): Promise<Player[]> {
    const unwritten = [...this.inUse].filter((id) => this.filesOf(id).problem());
    const ids = [...new Set([...(await this.storedIds()), ...unwritten])];
    const found = await pLimit(READ_AT_ONCE).map(ids, async (id) => {
      await this.filesOf(id).check();
      return (await this.filesOf(id).isGone()) ? [] : [id];
    });
    return found
      .flat()
      .sort((one, other) => this.knownProfile(other).selectionNumber - this.knownProfile(one).selectionNumber)
      .map((id) => ({ id, name: this.knownProfile(id).name }));
  }

  async findByName(name: string): Promise<Player | undefined> {
    return (await this.players()).find((player) => sameName(player.name, name));
  }

  async findOrCreatePlayer(name: string): Promise<Player> {
    return (await this.findByName(name)) ?? this.createUnlessFound(name);
  }

  /** Leaves out each name that is taken, or looks like one that is. `prepare` runs before any file is made, and may throw. */
  createIfNew(names: readonly string[], prepare: (players: Player[]) => Promise<void>): Promise<Player[]> {
    return this.withPlayerListLocked(async () => {
      const known = await this.players();
      const free = names.filter((name) => !known.some((player) => looksLike(player.name, name)));
      const players = free.map((name) => ({ id: uniqueId(), name }));
      if (players.length > 0) await prepare(players);
      return pLimit(READ_AT_ONCE).map(players, ({ id, name }) => this.create(name, id));
    });
  }

  async selectPlayer(name: string, justListed?: readonly Player[]): Promise<Player> {
    const players = justListed ?? (await this.players());
    const player = players.find((known) => sameName(known.name, name)) ?? (await this.createUnlessFound(name));
    this.inUse.add(player.id);
    if (player.id !== players[0]?.id) {
      // Counted, not timed, so that a changed clock cannot confuse who played last.
      const selectionNumber = highest(players.map(({ id }) => this.knownProfile(id).selectionNumber)) + 1;
      await this.changeProfile(player.id, (profile) => ({ ...profile, selectionNumber }));
    }
    return player;
  }

  rename(id: string, name: string): Promise<string | undefined> {
    return this.withPlayerListLocked(async () => {
      const namesake = await this.findByName(name);
      if (namesake && namesake.id !== id) return `There is already a player called ${namesake.name}.`;
      const files = this.filesOf(id);
      if (await files.isGone()) return 'That player has been deleted.';
      try {
        await files.assertNotNewer();
      } catch (error) {
        return `Cannot rename: ${describeFileError(error)}.`;
      }
      files.results.stage((file) => ({ ...file, name }));
      await this.changeProfile(id, (profile) => ({ ...profile, name }));
      return undefined;
    });
  }

  async delete(id: string): Promise<string | undefined> {
    try {
      await this.filesOf(id).delete();
    } catch (error) {
      return `Cannot delete: ${describeFileError(error)}.`;
    }
    // A guest may still be playing, and a new `PlayerFiles` would write the deleted files again.
    if (!this.filesOf(id).deletionStands) this.files.delete(id);
    this.inUse.delete(id);
    return undefined;
  }

  profile(id: string): Promise<Profile> {
    return this.filesOf(id).profile.read();
  }

  knownProfile(id: string): Profile {
    return this.filesOf(id).profile.current;
  }

  changeProfile(id: string, change: (profile: Profile) => Profile): Promise<void> {
    const files = this.filesOf(id);
    this.inUse.add(id);
    files.profile.stage(change);
    return files.flush();
  }

  async results(id: string): Promise<readonly Result[]> {
    return (await this.filesOf(id).results.read()).results;
  }

  async addResults(id: string, results: readonly Result[]): Promise<Result[]> {
    const files = this.filesOf(id);
    this.inUse.add(id);
    let added: Result[] = [];
    files.results.stage((file) => {
      const known = new Set(file.results.map((result) => result.id));
      added = results.filter((result) => !known.has(result.id) && known.add(result.id));
      return added.length > 0 ? { ...file, results: [...file.results, ...added] } : file;
    });
    await files.flush();
    return added;
  }

  async keepCopy(id: string): Promise<void> {
    const { profile } = this.filesOf(id);
    await profile.adapter.keepCopy().catch((error) => {
      profile.problem = describeFileError(error);
    });
  }

  async flush(): Promise<void> {
    await Promise.all([...this.inUse].map((id) => this.filesOf(id).flush()));
  }

  takeNotices(): string[] {
    return [...this.files.values()].flatMap(({ notices }) => notices.splice(0));
  }

  warning(): string | undefined {
    return [...this.inUse].map((id) => this.filesOf(id).problem()).find(Boolean);
  }

  /** Why some of what was asked for could not be read, if so. */
  readProblem(): string | undefined {
    return this.folderProblem ?? [...this.files.values()].map((files) => files.problem()).find(Boolean);
  }

  private createUnlessFound(name: string): Promise<Player> {
    return this.withPlayerListLocked(async () => (await this.findByName(name)) ?? this.create(name));
  }

  private async create(name: string, id: string = uniqueId()): Promise<Player> {
    const files = new PlayerFiles(this.folder, id, this.report, name);
    this.files.set(id, files);
    this.inUse.add(id);
    await files.flush();
    return { id, name };
  }

  /**
   * Keeps two terminals from giving one name to two players.
   * If the folder cannot be locked, it cannot be written either, so no other process can race us.
   */
  private async withPlayerListLocked<Value>(work: () => Promise<Value>): Promise<Value> {
    let outcome: Promise<Value> | undefined;
    await withLock(join(this.folder, 'players'), PLAYER_LIST_STALE_LOCK_MS, () => {
      outcome = work();
      return outcome;
    }).catch(() => {});
    return outcome ?? work();
  }

  private async storedIds(): Promise<string[]> {
    try {
      return (await readdir(this.folder)).flatMap((name) => playerIdOf(name) ?? []);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.folderProblem = describeFileError(error);
      return [];
    }
  }

  filesOf(id: string): PlayerFiles {
    const files = this.files.get(id) ?? new PlayerFiles(this.folder, id, this.report);
    this.files.set(id, files);
    return files;
  }
}
