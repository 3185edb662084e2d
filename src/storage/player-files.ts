import { join } from 'node:path';
import * as v from 'valibot';
import { tidyName } from '../common/names.ts';
import { isRecord } from '../content/json.ts';
import { newProfile, type Profile, profileSchema } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import { coalesced, describeFileError } from './files.ts';
import { profileToVersion2, resultsToVersion2, withStudy } from './migration.ts';
import type { Format } from './safe-adapter.ts';
import { SafeFile } from './safe-file.ts';

export const profileFormat: Format<Profile> = {
  migrations: [profileToVersion2],
  validate: (content) => v.parse(profileSchema, withStudy(content)),
};

interface ResultsFile {
  /** A copy, so that results outlive the loss of their profile. */
  name: string;
  results: readonly Result[];
}

export const resultsFormat: Format<ResultsFile> = {
  migrations: [resultsToVersion2],
  validate({ name, results }) {
    if (typeof name === 'string' && Array.isArray(results) && results.every(isResult)) return { name, results };
    throw new TypeError('This is not a list of results.');
  },
};

/** Not a schema, which would copy each of perhaps 100,000 results. */
function isResult(value: unknown): value is Result {
  return (
    isRecord(value) &&
    typeof value.id === 'string' &&
    typeof value.game === 'string' &&
    typeof value.mode === 'string' &&
    typeof value.finishedAt === 'string' &&
    !Number.isNaN(Date.parse(value.finishedAt)) &&
    Number.isFinite(value.score) &&
    isRecord(value.details)
  );
}

const FILE_NAME = /^([a-z0-9]+)\.(profile|results)\.json(\.bak)?$/;

export function playerIdOf(fileName: string): string | undefined {
  return FILE_NAME.exec(fileName)?.[1];
}

/** One player's two files. */
export class PlayerFiles {
  readonly profile: SafeFile<Profile>;
  readonly results: SafeFile<ResultsFile>;
  /** What was recovered, until someone has been told. */
  readonly notices: string[] = [];
  /** Set for a server's guest, whom only the operator deletes. Any other player's next change restores the files. */
  deletionStands = false;
  private wasFailing = false;
  /** False until both files of a new player are written. */
  private stored: boolean;

  /** `report` hears when writes begin to fail, and when they work again. `newName` is given for a new player. */
  constructor(
    folder: string,
    id: string,
    private readonly report: (text: string) => void,
    newName?: string,
  ) {
    this.stored = newName === undefined;
    const name = newName ?? `Passenger ${id.slice(-4)}`;
    const pathOf = (kind: string): string => join(folder, `${id}.${kind}.json`);
    const notify = (notice: string): void => void this.notices.push(notice);
    const nameFrom = async (other: SafeFile<Profile> | SafeFile<ResultsFile>): Promise<string> =>
      (await other.adapter.peek())?.name || name;

    this.profile = new SafeFile({
      path: pathOf('profile'),
      format: profileFormat,
      staleLockMs: 2000,
      blank: newProfile(name),
      salvage: async (newer) => ({
        ...newProfile((typeof newer?.name === 'string' && tidyName(newer.name)) || (await nameFrom(this.results))),
        ...(!newer && (await this.results.adapter.exists()) && newName === undefined && { progressLost: true }),
      }),
      expected: async () => this.stored && this.results.adapter.exists(),
      isDeleted: () => this.isDeletedForGood(),
      describe: ({ name }) => `${name}'s profile`,
      lossNotice: 'Progress is learnt again from the results.',
      notify,
    });
    this.results = new SafeFile<ResultsFile>({
      path: pathOf('results'),
      format: resultsFormat,
      staleLockMs: 10_000,
      blank: { name, results: [] },
      salvage: async () => ({ name: await nameFrom(this.profile), results: [] }),
      expected: async () => this.stored && this.profile.adapter.exists(),
      isDeleted: () => this.isDeletedForGood(),
      describe: ({ name }) => `${name}'s results`,
      notify,
    });
  }

  /** Writes every change staged so far, or leaves a `problem`. */
  readonly flush: () => Promise<void> = coalesced(async () => {
    const isFailing = !(await this.write());
    if (isFailing === this.wasFailing) return;
    this.wasFailing = isFailing;
    const { name } = this.profile.current;
    if (isFailing) this.report(`${name}'s play is not saved: ${this.problem()}. It is held in memory until it can be.`);
    else if (!(await this.isGone())) this.report(`${name}'s play is saved again.`);
  });

  async exists(): Promise<boolean> {
    return (await this.profile.adapter.exists()) || this.results.adapter.exists();
  }

  /** Deleted by another terminal, and not merely waiting to be written. */
  async isGone(): Promise<boolean> {
    return this.deletionStands ? this.discardIfDeleted() : !this.problem() && !(await this.exists());
  }

  /** Reads the profile, and the results too if they look damaged. */
  async check(): Promise<void> {
    const [, looksWhole] = await Promise.all([this.profile.read(), this.results.adapter.looksWhole()]);
    if (!looksWhole) await this.results.read();
  }

  /** Throws unless this version may change both files. */
  async assertNotNewer(): Promise<void> {
    await this.profile.adapter.assertNotNewer();
    await this.results.adapter.assertNotNewer();
  }

  /** Waits for the writes under way, which would otherwise bring the player back. */
  async delete(): Promise<void> {
    await this.flush();
    await this.withBothLocks(async () => {
      await this.assertNotNewer();
      await this.results.adapter.delete();
      await this.profile.adapter.delete();
    });
  }

  problem(): string | undefined {
    return this.results.problem ?? this.profile.problem;
  }

  /** Returns whether it could. */
  private async write(): Promise<boolean> {
    const { profile, results } = this;
    if (this.stored && profile.unsavedCount + results.unsavedCount === 0) return true;
    if (await this.discardIfDeleted()) return true;
    if (this.stored && !this.deletionStands && !(await this.exists())) {
      this.notices.push(`${profile.current.name}'s saves were removed during play. Saving what this terminal holds.`);
      this.stored = false;
    }
    if (!this.stored) {
      for (const file of [profile, results]) if (file.unsavedCount === 0) file.stage(<Data>(data: Data) => data);
    }
    // Results go first, and a profile change staged while they are written waits for the next flush: a profile must
    // never drop a finished game whose result is not on disk.
    const [resultChanges, profileChanges] = [results.unsavedCount, profile.unsavedCount];
    if (this.stored) return (await results.flush(resultChanges)) && profile.flush(profileChanges);
    await this.withBothLocks(async () => {
      await results.commit(resultChanges);
      await profile.commit(profileChanges);
      this.stored = true;
    }).catch((error) => {
      profile.problem = describeFileError(error);
    });
    return this.stored;
  }

  private async isDeletedForGood(): Promise<boolean> {
    const { deletionStands, stored, profile, results } = this;
    return deletionStands && stored && (await profile.adapter.isMissing()) && results.adapter.isMissing();
  }

  private async discardIfDeleted(): Promise<boolean> {
    if (!(await this.isDeletedForGood())) return false;
    for (const file of [this.profile, this.results]) {
      await file.discard();
      file.problem = undefined;
    }
    return true;
  }

  /** Without both, another terminal could see only one of the two files, and restore the other. */
  private withBothLocks(work: () => Promise<void>): Promise<void> {
    return this.results.adapter.withLock(() => this.profile.adapter.withLock(work));
  }
}
