import { Low } from 'lowdb';
import pLimit from 'p-limit';
import { coalesced, describeFileError } from './files.ts';
import { ConcurrentWriteError, NewerFileError, SafeAdapter, type SafeAdapterOptions } from './safe-adapter.ts';

interface SafeFileOptions<Data> extends SafeAdapterOptions<Data> {
  blank: Data;
  /** What it holds when no copy can be read. It gets the content of a newer version's file, if that is why. */
  salvage?(newer?: Record<string, unknown>): Promise<Data>;
  /** Asked under the lock before each write. If so, the changes are dropped, as they would bring the file back. */
  isDeleted?(): Promise<boolean>;
}

/** Returns the same object to leave the file as it is. */
type Change<Data> = (data: Data) => Data;

const WRITE_ATTEMPTS = 3;

/** A lowdb database with the changes that are not yet in it. They wait in memory while the disk takes no writes. */
export class SafeFile<Data> {
  /** What the disk held when last seen, with the unsaved changes applied. */
  current: Data;
  /** Why changes are held in memory, or why the file could not be read. */
  problem: string | undefined;
  readonly adapter: SafeAdapter<Data>;
  private readonly database: Low<Data>;
  private readonly unsaved: Change<Data>[] = [];
  /** Reads and writes run one at a time. A write joins this queue only once it has the lock, so it delays no read. */
  private readonly oneAtATime = pLimit(1);

  constructor(private readonly options: SafeFileOptions<Data>) {
    this.adapter = new SafeAdapter(options);
    this.database = new Low(this.adapter, options.blank);
    this.current = options.blank;
  }

  get unsavedCount(): number {
    return this.unsaved.length;
  }

  /** Brings `current` up to date, and mends what is lost or damaged. */
  readonly read: () => Promise<Data> = coalesced(async () => {
    try {
      const needsRepair = await this.inTurn(() => this.load().then(() => this.adapter.needsRepair()));
      if (needsRepair) await this.adapter.withLock(() => this.commit(0));
      if (this.unsaved.length === 0) this.problem = undefined;
    } catch (error) {
      this.problem = describeFileError(error);
    }
    return this.current;
  });

  /** Holds a change until `flush`. */
  stage(change: Change<Data>): void {
    this.current = change(this.current);
    this.unsaved.push(change);
  }

  /** Forgets the changes that are not yet written. */
  discard(): Promise<void> {
    return this.inTurn(async () => void this.unsaved.splice(0));
  }

  /** Writes the oldest `count` changes under the lock, and returns whether it could. Calls must not overlap. */
  async flush(count: number = this.unsaved.length): Promise<boolean> {
    for (let attempt = 1; count > 0; attempt++) {
      try {
        await this.adapter.withLock(() => this.commit(count));
        break;
      } catch (error) {
        if (error instanceof ConcurrentWriteError && attempt < WRITE_ATTEMPTS) continue;
        this.problem = describeFileError(error);
        return false;
      }
    }
    return true;
  }

  /** Reads again, applies the oldest `count` changes and writes. The caller holds the lock. */
  commit(count: number): Promise<void> {
    const { database, unsaved } = this;
    return this.inTurn(async () => {
      await this.load();
      if (count === 0 && !(await this.adapter.needsRepair())) return;
      const stored = database.data;
      database.data = unsaved.slice(0, count).reduce((data, change) => change(data), stored);
      try {
        if (!(await this.options.isDeleted?.())) await database.write();
      } catch (error) {
        database.data = stored;
        throw error;
      }
      unsaved.splice(0, count);
      if (count > 0) this.problem = undefined;
    });
  }

  private inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    return this.oneAtATime(() =>
      job().finally(() => {
        this.current = this.unsaved.reduce((data, change) => change(data), this.database.data);
      }),
    );
  }

  /** lowdb keeps what it last held when the adapter finds no copy, and that is then what is restored. */
  private async load(): Promise<void> {
    const { database, options } = this;
    let newer: Record<string, unknown> | undefined;
    try {
      await database.read();
    } catch (error) {
      if (error instanceof NewerFileError) newer = error.content;
      if (database.data === options.blank) database.data = (await this.adapter.peek()) ?? options.blank;
      throw error;
    } finally {
      if (database.data === options.blank) database.data = (await options.salvage?.(newer)) ?? options.blank;
    }
  }
}
