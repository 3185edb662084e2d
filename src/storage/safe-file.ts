import { copyFileSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { LowSync } from 'lowdb';
import { sweepTemporaries, writeDurably } from './durable-write.ts';
import { describeFileError, errorCode } from './file-errors.ts';
import { decode, encode, type Format, type Reading } from './format.ts';
import { withLock } from './lock.ts';
import { uniqueId } from './unique-id.ts';

export interface SafeFileOptions<Data> {
  path: string;
  format: Format<Data>;
  /** Must be longer than any write of this file takes. */
  staleLockMs: number;
  /** What it holds when nothing can be read. It gets the content of a newer version's file, to salvage from. */
  blank(newer?: Record<string, unknown>): Data;
  /** Whether it should be on disk already, so that its absence is news. */
  expected(): boolean;
  /** Names the data in notices: "Ada's results". */
  describe(data: Data): string;
  notify(notice: string): void;
}

type Copy<Data> = Reading<Data> | { status: 'missing' };

class NewerFileError extends Error {}

/** A lowdb file with a spare copy. It survives crashes, other writers, damage and a disk that takes no writes. */
export class SafeFile<Data> {
  /** Why changes are held in memory, or why the file could not be read. */
  problem: string | undefined;
  private unsaved: ((data: Data) => Data)[] = [];
  private lastRead: Data | undefined;
  private swept = false;
  private readonly spare: string;

  constructor(private readonly options: SafeFileOptions<Data>) {
    this.spare = `${options.path}.bak`;
  }

  /** What is on disk, with any unsaved changes applied. */
  read(): Data {
    try {
      const main = this.load(this.options.path);
      const absent = main.status === 'missing' && !this.options.expected() && sizeOf(this.spare) === undefined;
      if (main.status === 'good') this.lastRead = main.data;
      else if (!absent) this.locked(() => this.recover());
    } catch (error) {
      this.fail(error);
      this.lastRead ??= this.salvage();
    }
    return this.current();
  }

  /** Like `read`, but from memory. */
  current(): Data {
    return this.unsaved.reduce((data, change) => change(data), this.lastRead ?? this.options.blank());
  }

  /** What the disk held when it was last read or written. */
  remembered(): Data | undefined {
    return this.lastRead;
  }

  /** Looks for a lost or cut file without the cost of reading a large, whole one. */
  inspect(): void {
    const size = sizeOf(this.options.path);
    if (!size || size !== sizeOf(this.spare)) this.read();
  }

  /** Holds a change until `flush`. */
  stage(change: (data: Data) => Data): void {
    this.unsaved.push(change);
  }

  /** Takes the lock, re-reads, applies the held changes and writes. Returns whether none is left. */
  flush(): boolean {
    if (this.unsaved.length === 0) return true;
    try {
      this.locked(() => {
        const database = new LowSync<Data>(
          { read: () => this.recover(), write: (data) => this.write(data) },
          this.recover(),
        );

        database.data = this.unsaved.reduce((data, change) => change(data), database.data);
        database.write();
      });
      this.unsaved = [];
      this.problem = undefined;
    } catch (error) {
      this.fail(error);
    }
    return this.unsaved.length === 0;
  }

  keepCopy(): void {
    try {
      copyFileSync(this.options.path, asideName(this.options.path));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Throws unless this version may change the file. */
  assertOurs(): void {
    this.refuseNewer(this.load(this.options.path));
  }

  delete(): void {
    this.locked(() => {
      // The spare goes first, or a crash between the two would bring the file back.
      rmSync(this.spare, { force: true });
      rmSync(this.options.path, { force: true });
    });
  }

  private locked(work: () => void): void {
    withLock(this.options.path, this.options.staleLockMs, () => {
      if (!this.swept) sweepTemporaries(this.options.path);
      this.swept = true;
      work();
    });
  }

  private load(path: string): Copy<Data> {
    try {
      return decode(this.options.format, readFileSync(path, 'utf8'));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return { status: 'missing' };
      throw error;
    }
  }

  /** Reads under the lock, and mends what it finds lost or damaged. */
  private recover(): Data {
    const { path, blank, expected, describe, notify } = this.options;
    const main = this.refuseNewer(this.load(path));
    if (main.status === 'good') {
      this.lastRead = main.data;
      return main.data;
    }
    const spare = this.refuseNewer(this.load(this.spare));
    const data = spare.status === 'good' ? spare.data : (this.lastRead ?? blank());
    if (main.status === 'missing' && spare.status === 'missing' && !expected()) return data;

    if (main.status === 'damaged') renameSync(path, asideName(path));
    if (spare.status === 'damaged') renameSync(this.spare, asideName(this.spare));
    const fault = main.status === 'damaged' ? 'was damaged and is set aside' : 'was missing';
    const mend =
      spare.status === 'good' || this.lastRead
        ? 'Restored the last good copy.'
        : 'No good copy was left, so it starts afresh.';
    notify(`The file of ${describe(data)} ${fault}. ${mend}`);
    this.lastRead = data;
    this.write(data);
    return data;
  }

  /** The best that can be had without writing. */
  private salvage(): Data {
    for (const path of [this.options.path, this.spare]) {
      try {
        const copy = this.load(path);
        if (copy.status === 'good') return copy.data;
        if (copy.status === 'newer') return this.options.blank(copy.content);
      } catch {
        // The other copy may still be readable.
      }
    }
    return this.options.blank();
  }

  private write(data: Data): void {
    const text = encode(this.options.format, data);
    writeDurably(this.options.path, text);
    this.lastRead = data;
    try {
      writeDurably(this.spare, text);
    } catch {
      // The change is saved, and the older spare is still whole.
    }
  }

  private refuseNewer(copy: Copy<Data>): Copy<Data> {
    if (copy.status !== 'newer') return copy;
    throw new NewerFileError('a save is from a newer version, and is left alone');
  }

  private fail(error: unknown): void {
    const problem = describeFileError(error);
    if (error instanceof NewerFileError && problem !== this.problem) {
      this.options.notify(
        `${basename(this.options.path)} is from a newer version of Riddle Express. Upgrade to open it.`,
      );
    }
    this.problem = problem;
  }
}

function asideName(path: string): string {
  return `${path}.damaged-${uniqueId()}`;
}

function sizeOf(path: string): number | undefined {
  try {
    return statSync(path).size;
  } catch {
    return undefined;
  }
}
