import { join } from 'node:path';
import { tidyName } from '../core/names.ts';
import { newProfile, type Profile } from '../core/profile.ts';
import { errorCode } from './file-errors.ts';
import { profileFormat, type ResultsFile, resultsFormat } from './player-formats.ts';
import { SafeFile } from './safe-file.ts';

const FILE_NAME = /^([a-z0-9]+)\.(profile|results)\.json(\.bak)?$/;

export function playerIdOf(fileName: string): string | undefined {
  return FILE_NAME.exec(fileName)?.[1];
}

/** One player's two files. */
export class PlayerFiles {
  readonly profile: SafeFile<Profile>;
  readonly results: SafeFile<ResultsFile>;
  /** False until both files of a new player are written. */
  private stored: boolean;

  /** `newName` is given for a player who is being created. */
  constructor(
    folder: string,
    id: string,
    private readonly notify: (notice: string) => void,
    newName?: string,
  ) {
    this.stored = newName === undefined;
    const pathOf = (kind: string): string => join(folder, `${id}.${kind}.json`);
    // A lost file takes the name from the other one. `peek` has no fallback, so this cannot recurse.
    const nameFrom = (other: SafeFile<Profile> | SafeFile<ResultsFile>): string =>
      other.peek()?.name || newName || `Passenger ${id.slice(-4)}`;

    this.profile = new SafeFile({
      path: pathOf('profile'),
      format: profileFormat,
      staleLockMs: 2000,
      blank: (newer) => newProfile((typeof newer?.name === 'string' && tidyName(newer.name)) || nameFrom(this.results)),
      expected: () => this.stored && this.results.exists(),
      describe: ({ name }) => `${name}'s profile`,
      notify,
    });
    this.results = new SafeFile({
      path: pathOf('results'),
      format: resultsFormat,
      staleLockMs: 10_000,
      blank: () => ({ name: nameFrom(this.profile), results: [] }),
      expected: () => this.stored && this.profile.exists(),
      describe: ({ name }) => `${name}'s results`,
      notify,
    });
  }

  exists(): boolean {
    return this.profile.exists() || this.results.exists();
  }

  /** Results go first: a profile must never drop a finished game whose result is not on disk. */
  flush(): void {
    const flushBoth = (): boolean => this.results.flush() && this.profile.flush();
    if (this.stored && (this.profile.hasUnsaved() || this.results.hasUnsaved()) && !this.exists()) {
      this.notify(`${this.profile.current().name}'s saves were removed during play. Saving what this terminal holds.`);
      this.stored = false;
    }
    if (this.stored) {
      flushBoth();
      return;
    }
    for (const file of [this.profile, this.results]) if (!file.hasUnsaved()) file.stage(<Data>(data: Data) => data);
    try {
      this.withBothLocks(() => {
        this.stored = flushBoth();
      });
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      this.stored = flushBoth();
    }
  }

  /** Throws unless this version may change both files. */
  assertNotNewer(): void {
    this.profile.assertNotNewer();
    this.results.assertNotNewer();
  }

  delete(): void {
    this.withBothLocks(() => {
      this.assertNotNewer();
      this.results.delete();
      this.profile.delete();
    });
  }

  problem(): string | undefined {
    return this.results.problem ?? this.profile.problem;
  }

  /** Under both locks, or another terminal could see only one of the two files and restore the other. */
  private withBothLocks(work: () => void): void {
    this.results.locked(() => this.profile.locked(work));
  }
}
