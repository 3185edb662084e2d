import type { Stats } from 'node:fs';
import { copyFile, readFile, stat, unlink } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Adapter } from 'lowdb';
import { isRecord } from '../content/json.ts';
import { renameWithRetries, sizeOf, uniqueId, unlessMissing, writeAtomically, writeDurably } from './files.ts';
import { isLocked, withLock } from './lock.ts';

/** One kind of stored file. */
export interface Format<Data> {
  /** Entry 0 turns version 1 into version 2, and so on; the current version is one more than their number. */
  migrations: readonly ((older: Record<string, unknown>) => Record<string, unknown>)[];
  /** Throws unless the content is of the current version's shape. */
  validate(content: Record<string, unknown>): Data;
}

type Decoded<Data> =
  { status: 'good'; data: Data } | { status: 'newer'; content: Record<string, unknown> } | { status: 'damaged' };

export function encode<Data>(format: Format<Data>, data: Data): string {
  return `${JSON.stringify({ version: format.migrations.length + 1, ...data })}\n`;
}

export function decode<Data>(format: Format<Data>, text: string): Decoded<Data> {
  try {
    const stored: unknown = JSON.parse(text.replace(/^\ufeff/, ''));
    if (!isRecord(stored)) return { status: 'damaged' };
    const { version, ...content } = stored;
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return { status: 'damaged' };
    if (version > format.migrations.length + 1) return { status: 'newer', content };
    const current = format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), content);
    return { status: 'good', data: format.validate(current) };
  } catch {
    return { status: 'damaged' };
  }
}

export interface SafeAdapterOptions<Data> {
  path: string;
  format: Format<Data>;
  /** Should be longer than any write of this file takes. */
  staleLockMs: number;
  /** Whether it should be on disk already, so that its absence is a loss. */
  expected(): Promise<boolean>;
  /** Names the data in notices: "Ada's results". */
  describe(data: Data): string;
  /** Tells the player what becomes of a file of which no copy is left. */
  lossNotice?: string;
  notify(notice: string): void;
}

export class NewerFileError extends Error {
  constructor(readonly content: Record<string, unknown>) {
    super('a save is from a newer version, and is left alone');
  }
}

export class ConcurrentWriteError extends Error {}

/** What was found at one path. A spare is `behind` if it is whole, but not the same as a good main file. */
type Copy<Data> = { status: 'good'; data: Data; bytes?: Buffer } | { status: 'damaged' | 'missing' | 'behind' };

const FAULTS = { damaged: 'was damaged and is set aside', missing: 'was missing' };

/**
 * A lowdb adapter for a file with a spare copy. `read` gives the best copy and changes nothing. `write` must follow a
 * `read` under the same lock, and mends whatever that read found lost or damaged.
 */
export class SafeAdapter<Data> implements Adapter<Data> {
  private main: Copy<Data> = { status: 'missing' };
  private spare: Copy<Data> = { status: 'missing' };
  /** Of the main file and the spare, taken just before they were last read. */
  private stamps: string[] = [];
  private holdsLock = false;
  private hadGoodCopy = false;
  private reported: 'loss' | 'newer' | undefined;
  private readonly sparePath: string;

  constructor(private readonly options: SafeAdapterOptions<Data>) {
    this.sparePath = `${options.path}.bak`;
  }

  async read(): Promise<Data | null> {
    const { path } = this.options;
    const stats = await Promise.all([unlessMissing(stat(path)), stat(this.sparePath).catch(() => undefined)]);
    const stamps = stats.map(stampOfStats);
    // Whole files that have not been replaced are not parsed again, except before a write.
    const isKnown = this.main === this.spare && `${stamps}` === `${this.stamps}`;
    if (isKnown && this.main.status === 'good' && !this.holdsLock) return this.main.data;
    this.stamps = [];
    const main = await this.load(path);
    this.spare = main.status === 'good' ? await this.compareSpare(main) : await this.load(this.sparePath);
    // The bytes are kept only while the spare needs them.
    this.main = main.status === 'good' && this.spare.status === 'good' ? this.spare : main;
    this.stamps = stamps;
    const best = [this.main, this.spare].find((copy) => copy.status === 'good');
    this.hadGoodCopy ||= best !== undefined;
    return best?.data ?? null;
  }

  async write(data: Data): Promise<void> {
    const { path, format, describe, notify } = this.options;
    const { main, spare } = this;
    const isUnchanged = main.status === 'good' && main.data === data;
    if (isUnchanged && spare.status === 'good') return;
    const bytes = (isUnchanged && main.bytes) || Buffer.from(encode(format, data));
    if (!isUnchanged) {
      await this.setMainAside(data);
      await writeDurably(path, bytes, { beforeRename: () => this.assertUnchanged() });
      this.main = { status: 'good', data };
      this.hadGoodCopy = true;
      this.reported = undefined;
    }
    try {
      if (spare.status === 'damaged') await renameWithRetries(this.sparePath, asideName(this.sparePath));
      await writeAtomically(this.sparePath, bytes);
      this.spare = this.main = { status: 'good', data };
      if (main.status === 'good' && (spare.status === 'damaged' || spare.status === 'missing'))
        notify(`The spare copy of ${describe(data)} ${FAULTS[spare.status]}. Made a new one.`);
    } catch {
      // The change is saved, and the next write tries the spare again.
    }
  }

  /** Whether the last read found something for a write to mend. */
  async needsRepair(): Promise<boolean> {
    if (this.main.status !== 'good') return this.isLost();
    // While another terminal writes, the two copies differ for a moment.
    return this.spare.status !== 'good' && (this.holdsLock || !(await isLocked(this.options.path)));
  }

  withLock<Value>(work: () => Promise<Value>): Promise<Value> {
    return withLock(this.options.path, this.options.staleLockMs, () => {
      this.holdsLock = true;
      return work().finally(() => {
        this.holdsLock = false;
      });
    });
  }

  /** The first copy that can be read, whatever is wrong with the other. */
  async peek(): Promise<Data | undefined> {
    for (const path of [this.options.path, this.sparePath]) {
      const decoded = decode(this.options.format, await readFile(path, 'utf8').catch(() => ''));
      if (decoded.status === 'good') return decoded.data;
    }
    return undefined;
  }

  async exists(): Promise<boolean> {
    return (await sizeOf(this.options.path)) !== undefined || (await sizeOf(this.sparePath)) !== undefined;
  }

  /** Both copies are known to be absent, and not merely out of reach. */
  async isMissing(): Promise<boolean> {
    for (const path of [this.options.path, this.sparePath])
      if (await unlessMissing(stat(path)).catch(() => true)) return false;
    return true;
  }

  size(): Promise<number | undefined> {
    return sizeOf(this.options.path);
  }

  /** Finds a lost or cut copy without the cost of reading a large file. */
  async looksWhole(): Promise<boolean> {
    const [main, spare] = await Promise.all([sizeOf(this.options.path), sizeOf(this.sparePath)]);
    return Boolean(main) && main === spare;
  }

  async assertNotNewer(): Promise<void> {
    for (const path of [this.options.path, this.sparePath]) await this.load(path);
  }

  keepCopy(): Promise<void> {
    return copyFile(this.options.path, asideName(this.options.path));
  }

  /** The spare goes first, or a crash between the two would bring the file back. */
  async delete(): Promise<void> {
    for (const path of [this.sparePath, this.options.path]) await unlessMissing(unlink(path));
  }

  private async load(path: string): Promise<Copy<Data>> {
    return this.parse(path, await unlessMissing(readFile(path)));
  }

  private parse(path: string, bytes: Buffer | undefined): Copy<Data> {
    if (!bytes) return { status: 'missing' };
    const decoded = decode(this.options.format, bytes.toString());
    if (decoded.status !== 'newer') return decoded.status === 'good' ? { ...decoded, bytes } : decoded;
    if (this.reported !== 'newer')
      this.options.notify(`${basename(path)} is from a newer version of Riddle Express. Upgrade to open it.`);
    this.reported = 'newer';
    throw new NewerFileError(decoded.content);
  }

  private async compareSpare({ data, bytes }: Extract<Copy<Data>, { status: 'good' }>): Promise<Copy<Data>> {
    const same: Copy<Data> = { status: 'good', data };
    // A spare that cannot be read is no reason to stop saving.
    const spareBytes = await unlessMissing(readFile(this.sparePath)).catch(() => bytes);
    if (spareBytes && bytes?.equals(spareBytes)) return same;
    const { status } = this.parse(this.sparePath, spareBytes);
    return { status: status === 'good' ? 'behind' : status };
  }

  private async isLost(): Promise<boolean> {
    return this.main.status === 'damaged' || this.spare.status !== 'missing' || this.options.expected();
  }

  /** Reports a main file that was lost, and keeps a damaged one. */
  private async setMainAside(data: Data): Promise<void> {
    const { path, describe, notify, lossNotice = 'It starts afresh.' } = this.options;
    const { status } = this.main;
    if ((status !== 'damaged' && status !== 'missing') || !(await this.isLost())) return;
    if (status === 'damaged') {
      await renameWithRetries(path, asideName(path), () => this.assertUnchanged());
      this.stamps = [await stampOf(path)];
    }
    const remedy = this.hadGoodCopy ? 'Restored the last good copy.' : `No good copy was left. ${lossNotice}`;
    if (this.reported !== 'loss') notify(`The file of ${describe(data)} ${FAULTS[status]}. ${remedy}`);
    this.reported = 'loss';
  }

  /** A process that stalls for long enough loses its lock, and must not then undo the next writer's work. */
  private async assertUnchanged(): Promise<void> {
    if ((await stampOf(this.options.path)) !== this.stamps[0])
      throw new ConcurrentWriteError('another program keeps changing the save');
  }
}

/** Differs once the file has been replaced. */
function stampOfStats(stats: Stats | undefined): string {
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

async function stampOf(path: string): Promise<string> {
  return stampOfStats(await unlessMissing(stat(path)));
}

function asideName(path: string): string {
  return `${path}.damaged-${uniqueId()}`;
}
