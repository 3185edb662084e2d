import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tidyName } from '../core/names.ts';
import { newProfile, type Profile } from '../core/profile.ts';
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

  /** `newName` is given for a player who is being created. */
  constructor(folder: string, id: string, notify: (notice: string) => void, newName?: string) {
    const pathOf = (kind: string): string => join(folder, `${id}.${kind}.json`);
    const exists = (kind: string): boolean => existsSync(pathOf(kind)) || existsSync(`${pathOf(kind)}.bak`);
    const lostName = `Passenger ${id.slice(-4)}`;
    let knownName = newName;
    const nameFromResults = (): string => (exists('results') ? this.results.read().name : lostName);

    this.profile = new SafeFile({
      path: pathOf('profile'),
      format: profileFormat,
      staleLockMs: 2000,
      blank(newer) {
        knownName ??= typeof newer?.name === 'string' ? tidyName(newer.name) : nameFromResults();
        return newProfile(knownName);
      },
      expected: () => newName === undefined && exists('results'),
      describe: ({ name }) => `${name}'s profile`,
      notify,
    });
    this.results = new SafeFile({
      path: pathOf('results'),
      format: resultsFormat,
      staleLockMs: 10_000,
      blank: () => ({ name: this.profile.remembered()?.name ?? knownName ?? lostName, results: [] }),
      expected: () => newName === undefined && exists('profile'),
      describe: ({ name }) => `${name}'s results`,
      notify,
    });
  }

  /** Results go first: a profile must never drop a finished game whose result is not on disk. */
  flush(): void {
    if (this.results.flush()) this.profile.flush();
  }

  problem(): string | undefined {
    return this.results.problem ?? this.profile.problem;
  }
}
