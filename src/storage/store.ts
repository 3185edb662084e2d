import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sameName } from '../core/names.ts';
import { highest } from '../core/numbers.ts';
import type { Store } from '../core/ports.ts';
import type { Player, Profile } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import { describeFileError, errorCode } from './file-errors.ts';
import { withLock } from './lock.ts';
import { PlayerFiles, playerIdOf } from './player-files.ts';
import { uniqueId } from './unique-id.ts';

const PLAYER_LIST_STALE_LOCK_MS = 4000;

/** Every player in one saves folder. */
export class FolderStore implements Store {
  private readonly files = new Map<string, PlayerFiles>();
  private notices: string[] = [];
  /** The players that this process has changed or selected: only their problems get a lasting warning. */
  private readonly inUse = new Set<string>();
  private folderProblem: string | undefined;

  constructor(private readonly folder: string) {}

  players(): Player[] {
    const unwritten = [...this.inUse].filter((id) => this.filesOf(id).problem());
    return [...new Set([...this.storedIds(), ...unwritten])]
      .map((id) => {
        const { name, boardedAt } = this.profile(id);
        this.filesOf(id).results.inspect();
        return { id, name, boardedAt };
      })
      .filter(({ id }) => !this.isGone(id))
      .sort((one, other) => other.boardedAt - one.boardedAt)
      .map(({ id, name }) => ({ id, name }));
  }

  findOrCreatePlayer(name: string): Player {
    return this.findByName(name) ?? this.withPlayerListLocked(() => this.findByName(name) ?? this.create(name));
  }

  selectPlayer(name: string): Player {
    const players = this.players();
    const player = players.find((known) => sameName(known.name, name)) ?? this.findOrCreatePlayer(name);
    this.inUse.add(player.id);
    if (player.id !== players[0]?.id) {
      // Counted, not timed, so that a changed clock cannot confuse who played last.
      const boardedAt = highest(players.map(({ id }) => this.filesOf(id).profile.current().boardedAt)) + 1;
      this.changeProfile(player.id, (profile) => ({ ...profile, boardedAt }));
    }
    return player;
  }

  rename(id: string, name: string): string | undefined {
    return this.withPlayerListLocked(() => {
      const namesake = this.findByName(name);
      if (namesake && namesake.id !== id) return `There is already a player called ${namesake.name}.`;
      const files = this.filesOf(id);
      if (this.isGone(id)) return 'That player has been deleted.';
      try {
        files.assertNotNewer();
      } catch (error) {
        return `Cannot rename: ${describeFileError(error)}.`;
      }
      files.results.stage((file) => ({ ...file, name }));
      this.changeProfile(id, (profile) => ({ ...profile, name }));
      return undefined;
    });
  }

  delete(id: string): string | undefined {
    try {
      this.filesOf(id).delete();
    } catch (error) {
      return `Cannot delete: ${describeFileError(error)}.`;
    }
    this.files.delete(id);
    this.inUse.delete(id);
    return undefined;
  }

  profile(id: string): Profile {
    return this.filesOf(id).profile.read();
  }

  changeProfile(id: string, change: (profile: Profile) => Profile): Profile {
    const files = this.filesOf(id);
    this.inUse.add(id);
    files.profile.stage(change);
    files.flush();
    return files.profile.current();
  }

  results(id: string): readonly Result[] {
    return this.filesOf(id).results.read().results;
  }

  addResults(id: string, results: readonly Result[]): Result[] {
    const files = this.filesOf(id);
    this.inUse.add(id);
    let added: Result[] = [];
    files.results.stage((file) => {
      const known = new Set(file.results.map((result) => result.id));
      added = results.filter((result) => !known.has(result.id) && known.add(result.id));
      return { ...file, results: [...file.results, ...added] };
    });
    files.flush();
    // On a disk that takes no writes, reading is what applies the change.
    if (files.results.problem) files.results.read();
    return added;
  }

  keepCopy(id: string): void {
    this.filesOf(id).profile.keepCopy();
  }

  flush(): void {
    for (const id of this.inUse) this.filesOf(id).flush();
  }

  takeNotices(): string[] {
    return this.notices.splice(0);
  }

  warning(): string | undefined {
    return [...this.inUse].map((id) => this.filesOf(id).problem()).find(Boolean);
  }

  /** Why some of what was asked for could not be read, if so. */
  readProblem(): string | undefined {
    return this.folderProblem ?? [...this.files.values()].map((files) => files.problem()).find(Boolean);
  }

  /** Deleted by another terminal, and not merely waiting to be written. */
  private isGone(id: string): boolean {
    const files = this.filesOf(id);
    return !files.exists() && !files.problem();
  }

  private findByName(name: string): Player | undefined {
    return this.players().find((player) => sameName(player.name, name));
  }

  private create(name: string): Player {
    const id = uniqueId();
    const files = new PlayerFiles(this.folder, id, (notice) => this.notices.push(notice), name);
    this.files.set(id, files);
    this.inUse.add(id);
    files.flush();
    return { id, name };
  }

  /**
   * Keeps two terminals from giving one name to two players.
   * If the folder cannot be locked, it cannot be written either, so no other process can race us.
   */
  private withPlayerListLocked<Value>(work: () => Value): Value {
    let outcome: { value: Value } | undefined;
    try {
      withLock(join(this.folder, 'players'), PLAYER_LIST_STALE_LOCK_MS, () => {
        outcome = { value: work() };
      });
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
    }
    return outcome ? outcome.value : work();
  }

  private storedIds(): string[] {
    try {
      return readdirSync(this.folder).flatMap((name) => playerIdOf(name) ?? []);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') this.folderProblem = describeFileError(error);
      return [];
    }
  }

  private filesOf(id: string): PlayerFiles {
    const files = this.files.get(id) ?? new PlayerFiles(this.folder, id, (notice) => this.notices.push(notice));
    this.files.set(id, files);
    return files;
  }
}
