import { copyFileSync, renameSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { LowSync } from 'lowdb';
import { asideName, type Copy, loadCopy, sizeOf, stampOf } from './copies.ts';
import { sweepTemporaries, writeDurably } from './durable-write.ts';
import { describeFileError } from './file-errors.ts';
import { encode, type Format } from './format.ts';
import { isLocked, withLock } from './lock.ts';

export interface SafeFileOptions<Data> {
  path: string;
  format: Format<Data>;
  /** Should be longer than any write of this file takes. */
  staleLockMs: number;
  /** What it holds when nothing can be read. It gets the content of a newer version's file, to salvage from. */
  blank(newer?: Record<string, unknown>): Data;
  /** Whether it should be on disk already, so that its absence is reported. */
  expected(): boolean;
  /** Names the data in notices: "Ada's results". */
  describe(data: Data): string;
  notify(notice: string): void;
}

class NewerFileError extends Error {}
class ConcurrentWriteError extends Error {}

const WRITE_ATTEMPTS = 3;
const LARGE_BYTES = 1_000_000;
const FAULTS = { damaged: 'was damaged and is set aside', missing: 'was missing' };

/** A lowdb file with a spare copy. It survives crashes, other writers, damage and a disk that takes no writes. */
export class SafeFile<Data> {
  /** Why changes are held in memory, or why the file could not be read. */
  problem: string | undefined;
  private unsaved: ((data: Data) => Data)[] = [];
  /** What the disk held when it was last read or written. */
  private lastRead: Data | undefined;
  private newer: Record<string, unknown> | undefined;
  private lossReported = false;
  private swept = false;
  private holdsLock = false;
  private readonly spare: string;

  constructor(private readonly options: SafeFileOptions<Data>) {
    this.spare = `${options.path}.bak`;
  }

  /** What is on disk, with any unsaved changes applied. */
  read(): Data {
    try {
      const main = this.load(this.options.path);
      if (main.status === 'good') {
        this.lastRead = main.data;
        // A large spare of the right size is left for the next write to check: reading it too would be felt.
        if (main.bytes.length < LARGE_BYTES || sizeOf(this.spare) !== main.bytes.length) this.repairSpare(main);
      } else if (this.exists() || this.options.expected()) this.locked(() => this.recover());
      if (this.unsaved.length === 0) this.problem = undefined;
    } catch (error) {
      this.fail(error);
      this.lastRead = this.peek();
    }
    return this.current();
  }

  /** Like `read`, but from memory. */
  current(): Data {
    return this.unsaved.reduce((data, change) => change(data), this.lastRead ?? this.options.blank(this.newer));
  }

  /** The best copy that can be had without locking or mending anything. */
  peek(): Data | undefined {
    if (this.lastRead) return this.lastRead;
    for (const path of [this.options.path, this.spare]) {
      try {
        const copy = loadCopy(path, this.options.format);
        if (copy.status === 'good') return copy.data;
        if (copy.status === 'newer') return undefined;
      } catch {
        // The other copy may still be readable.
      }
    }
    return undefined;
  }

  exists(): boolean {
    return sizeOf(this.options.path) !== undefined || sizeOf(this.spare) !== undefined;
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

  hasUnsaved(): boolean {
    return this.unsaved.length > 0;
  }

  /** Takes the lock, re-reads, applies the held changes and writes. Returns whether none is left. */
  flush(): boolean {
    for (let attempt = 0; attempt < WRITE_ATTEMPTS && this.hasUnsaved(); attempt++) {
      try {
        this.locked(() => this.commit());
        this.problem = undefined;
      } catch (error) {
        this.fail(error);
        if (!(error instanceof ConcurrentWriteError)) break;
      }
    }
    return !this.hasUnsaved();
  }

  keepCopy(): void {
    try {
      copyFileSync(this.options.path, asideName(this.options.path));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Throws unless this version may change the file. */
  assertNotNewer(): void {
    this.load(this.spare, this.load(this.options.path));
  }

  delete(): void {
    this.locked(() => {
      // The spare goes first, or a crash between the two would bring the file back.
      rmSync(this.spare, { force: true });
      rmSync(this.options.path, { force: true });
    });
  }

  locked(work: () => void): void {
    if (this.holdsLock) {
      work();
      return;
    }
    withLock(this.options.path, this.options.staleLockMs, () => {
      if (!this.swept) sweepTemporaries(this.options.path);
      this.swept = true;
      this.holdsLock = true;
      try {
        work();
      } finally {
        this.holdsLock = false;
      }
    });
  }

  private commit(): void {
    const { path } = this.options;
    const stamp = stampOf(path);
    // A process that stalls for long enough loses its lock, and must not then undo the next writer's work.
    const assertUnchanged = (): void => {
      if (stampOf(path) !== stamp) throw new ConcurrentWriteError('another program keeps changing the save');
    };
    const stored = this.recover();
    const database = new LowSync({ read: () => stored, write: (data) => this.write(data, assertUnchanged) }, stored);
    database.data = this.unsaved.reduce((data, change) => change(data), database.data);
    database.write();
    this.unsaved = [];
  }

  private load(path: string, twin?: Copy<Data>): Exclude<Copy<Data>, { status: 'newer' }> {
    const copy = loadCopy(path, this.options.format, twin);
    if (copy.status !== 'newer') return copy;
    if (!this.newer) {
      this.options.notify(`${basename(path)} is from a newer version of Riddle Express. Upgrade to open it.`);
    }
    this.newer = copy.content;
    throw new NewerFileError('a save is from a newer version, and is left alone');
  }

  /** Reads under the lock, and mends what it finds lost or damaged. */
  private recover(): Data {
    const { path, blank, expected, describe, notify } = this.options;
    const main = this.load(path);
    if (main.status === 'good') {
      this.lastRead = main.data;
      this.repairSpare(main);
      return main.data;
    }
    const spare = this.load(this.spare);
    const good = spare.status === 'good' ? spare.data : this.lastRead;
    const data = good ?? blank();
    if (main.status === 'missing' && spare.status === 'missing' && !expected()) return data;

    if (main.status === 'damaged') renameSync(path, asideName(path));
    if (spare.status === 'damaged') renameSync(this.spare, asideName(this.spare));
    const mend = good ? 'Restored the last good copy.' : 'No good copy was left, so it starts afresh.';
    if (!this.lossReported) notify(`The file of ${describe(data)} ${FAULTS[main.status]}. ${mend}`);
    this.lossReported = true;
    this.lastRead = data;
    this.write(data);
    return data;
  }

  /** Makes the spare a copy of a good file again. Only a newer version's spare is reason to stop. */
  private repairSpare(main: Extract<Copy<Data>, { status: 'good' }>): void {
    try {
      const spare = this.load(this.spare, main);
      if (spare === main) return;
      if (!this.holdsLock) {
        // While another terminal writes, the two differ for a moment.
        if (!isLocked(this.options.path)) this.locked(() => this.recover());
        return;
      }
      if (spare.status === 'damaged') renameSync(this.spare, asideName(this.spare));
      writeDurably(this.spare, main.bytes.toString());
      if (spare.status === 'good') return;
      this.options.notify(
        `The spare copy of ${this.options.describe(main.data)} ${FAULTS[spare.status]}. Made a new one.`,
      );
    } catch (error) {
      if (error instanceof NewerFileError) throw error;
    }
  }

  private write(data: Data, beforeRename?: () => void): void {
    const text = encode(this.options.format, data);
    writeDurably(this.options.path, text, beforeRename);
    this.lastRead = data;
    this.lossReported = false;
    try {
      writeDurably(this.spare, text);
    } catch {
      // The change is saved, and the older spare is still whole.
    }
  }

  private fail(error: unknown): void {
    this.problem = describeFileError(error);
  }
}
