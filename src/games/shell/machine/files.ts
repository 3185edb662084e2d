import type { BufferEncoding, CpOptions, FileContent, FsStat, IFileSystem, MkdirOptions, RmOptions } from 'just-bash';
import { absolute, type Entry, isFolder, isUnder, LIMITS, parentOf, USER, type World } from '../world.ts';

const REASONS = {
  ENOENT: 'No such file or directory',
  EACCES: 'Permission denied',
  EPERM: 'Operation not permitted',
  EEXIST: 'File exists',
  EISDIR: 'Is a directory',
  ENOTDIR: 'Not a directory',
  ENOTEMPTY: 'Directory not empty',
  ELOOP: 'Too many levels of symbolic links',
  ENOSPC: 'No space left on device',
  ENAMETOOLONG: 'File name too long',
};

/** just-bash and just-git read the message, which is worded as Node's. */
export class FileError extends Error {
  readonly reason: string;

  constructor(
    readonly code: keyof typeof REASONS,
    readonly path: string,
  ) {
    super(`${code}: ${REASONS[code].toLowerCase()}, '${path}'`);
    this.reason = REASONS[code];
  }
}

/** What an action returns, or else why it fails, in the words of the real tools. */
export function tried<Value>(action: () => Value): { value?: Value; reason?: string } {
  try {
    return { value: action() };
  } catch (error) {
    if (error instanceof FileError) return { reason: error.reason };
    throw error;
  }
}

export const whyNot = (action: () => unknown): string | undefined => tried(action).reason;

export const [READ, WRITE, RUN] = [4, 2, 1];
export const FOLDER_BYTES = 4096;
const LONGEST_PATH = 1000;
const MOST_LINKS = 40;

/** Ends the path of a redirection, as just-bash can report no fault of one but a folder or a missing file. */
export const [INTO, FROM] = ['\ue010', '\ue011'];
const MARK = /[\ue010\ue011]$/;
/** Stands between the folder that a redirection was made in and its path. */
export const AFTER_FOLDER = '\ue012';

export const sizeOf = ({ bytes, target }: Entry): number => (bytes ?? target)?.length ?? FOLDER_BYTES;

type Encoded = BufferEncoding | { encoding?: BufferEncoding | null } | undefined;
const encodingOf = (given: Encoded): BufferEncoding => (typeof given === 'string' ? given : given?.encoding) ?? 'utf8';
const bytesOf = (content: FileContent, given: Encoded): string =>
  (typeof content === 'string' ? Buffer.from(content, encodingOf(given)) : Buffer.from(content)).toString('latin1');

/**
 * A world's files, with rights that are enforced. just-bash's own memory files check none, make missing folders
 * unasked, and forget a file's rights when it is written.
 */
export class Files implements IFileSystem {
  /** A write went past a limit, so the whole line must be undone. */
  isOverfull = false;
  /** Why each redirection was refused, in order. */
  readonly refusals: string[] = [];
  /** The files that were read as text, among them any that `source` ran. */
  readonly textsRead = new Set<string>();
  private readonly own: Map<string, Entry>;
  private used = 0;
  private ticks = 0;

  /** `system` is root's, and never changes. */
  constructor(
    files: World['files'],
    private readonly system: ReadonlyMap<string, Entry>,
    readonly now: number,
  ) {
    this.own = new Map();
    for (const [path, entry] of Object.entries(files)) this.put(path, entry);
  }

  get all(): World['files'] {
    return Object.fromEntries([...this.own].filter(([path]) => !path.startsWith('/dev/')));
  }

  /** The time, a little later at each call, so that what is written later is newer. */
  tick(): number {
    return this.now + this.ticks++;
  }

  ownerOf(path: string): string {
    return this.own.has(path) ? USER : 'root';
  }

  may(path: string, right: number): boolean {
    const { mode = 0 } = this.at(path) ?? {};
    return ((this.own.has(path) ? mode >> 6 : mode) & right) === right;
  }

  /** The path with its links followed. Its last part need not exist. */
  locate(given: string, followsLast = true, links = 0): string {
    if (given.length > LONGEST_PATH) throw new FileError('ENAMETOOLONG', given);
    const parts = absolute('/', given.replace(MARK, '')).split('/').filter(Boolean);
    let path = '/';
    for (const [index, part] of parts.entries()) {
      const folder = this.at(path);
      if (!isFolder(folder)) throw new FileError(folder ? 'ENOTDIR' : 'ENOENT', given);
      this.require(path, RUN, given);
      const next = path === '/' ? `/${part}` : `${path}/${part}`;
      const { target } = this.at(next) ?? {};
      if (target !== undefined && (followsLast || index < parts.length - 1)) {
        if (links >= MOST_LINKS) throw new FileError('ELOOP', given);
        return this.locate([absolute(path, target), ...parts.slice(index + 1)].join('/'), followsLast, links + 1);
      }
      path = next;
    }
    return path;
  }

  entry(path: string, followsLast = true): Entry {
    const entry = this.at(this.locate(path, followsLast));
    if (!entry) throw new FileError('ENOENT', path);
    return entry;
  }

  /** As `entry`, with nothing for a path that cannot be reached. */
  peek(path: string, followsLast = true): Entry | undefined {
    return tried(() => this.at(this.locate(path, followsLast))).value;
  }

  read(path: string): string {
    const place = this.locate(path);
    if (!this.at(place)) throw new FileError('ENOENT', path);
    this.require(place, READ, path);
    const bytes = this.at(place)?.bytes;
    if (bytes === undefined) throw new FileError('EISDIR', path);
    return bytes;
  }

  names(path: string): string[] {
    if (!isFolder(this.entry(path))) throw new FileError('ENOTDIR', path);
    const folder = this.locate(path);
    this.require(folder, READ, path);
    return this.inside(folder).filter((name) => !(this.system.has(folder) && name.startsWith('__')));
  }

  /** Returns where the file is, or would be. */
  checkWrite(given: string): string {
    const path = this.locate(given);
    if (isFolder(this.at(path)) || given.endsWith(`/${INTO}`)) throw new FileError('EISDIR', given);
    this.require(this.at(path) ? path : parentOf(path), WRITE, given);
    return path;
  }

  write(given: string, bytes: string, mode = 0o644): void {
    const path = this.checkWrite(given);
    if (path !== '/dev/null') this.put(path, { mode: this.at(path)?.mode ?? mode, time: this.tick(), bytes });
  }

  create(given: string, entry: Omit<Entry, 'time'>): void {
    const path = this.locate(given, false);
    if (this.at(path)) throw new FileError('EEXIST', given);
    this.require(parentOf(path), WRITE, given);
    this.put(path, { ...entry, time: this.tick() });
  }

  alter(given: string, change: Partial<Entry>): void {
    const [entry, path] = [this.entry(given), this.locate(given)];
    if (!this.own.has(path)) throw new FileError('EPERM', given);
    this.put(path, { ...entry, ...change });
  }

  /** Deletes a file, a link or an empty folder. */
  remove(given: string): void {
    const path = this.checkRemove(given);
    if (this.inside(path).length > 0) throw new FileError('ENOTEMPTY', given);
    this.put(path, undefined);
  }

  rename(from: string, to: string): void {
    const [source, target] = [this.checkRemove(from), this.locate(to, false)];
    this.require(parentOf(target), WRITE, to);
    if (source === target) return;
    if (isUnder(target, source)) throw new FileError('EPERM', to);
    if (this.at(target)) this.remove(target);
    for (const [path, entry] of [...this.own].filter(([each]) => isUnder(each, source))) {
      this.put(path, undefined);
      this.put(target + path.slice(source.length), entry);
    }
  }

  private checkRemove(given: string): string {
    this.entry(given, false);
    const path = this.locate(given, false);
    this.require(parentOf(path), WRITE, given);
    if (!this.own.has(path)) throw new FileError('EACCES', given);
    return path;
  }

  private at(path: string): Entry | undefined {
    return this.own.get(path) ?? this.system.get(path);
  }

  private inside(folder: string): string[] {
    const start = folder === '/' ? '/' : `${folder}/`;
    const paths = this.system.has(folder) ? this.getAllPaths() : [...this.own.keys()];
    return paths
      .filter((path) => path.startsWith(start) && path !== start && !path.includes('/', start.length))
      .map((path) => path.slice(start.length))
      .sort();
  }

  private require(path: string, right: number, given: string): void {
    if (!this.may(path, right)) throw new FileError('EACCES', given);
  }

  private put(path: string, entry: Entry | undefined): void {
    const room = (each?: Entry): number => (each ? path.length + ((each.bytes ?? each.target)?.length ?? 0) : 0);
    this.used += room(entry) - room(this.own.get(path));
    if (entry) this.own.set(path, entry);
    else this.own.delete(path);
    if (this.used <= LIMITS.worldBytes && this.own.size <= LIMITS.files) return;
    this.isOverfull = true;
    throw new FileError('ENOSPC', path);
  }

  /** Notes why a marked redirection cannot be made. */
  private refuses(path: string): boolean {
    const reason = MARK.test(path) && whyNot(() => (path.endsWith(INTO) ? this.checkWrite(path) : this.read(path)));
    if (reason) this.refusals.push(reason);
    return Boolean(reason);
  }

  private statOf(path: string, followsLast: boolean): FsStat {
    if (path.endsWith(FROM)) throw new FileError('ENOENT', path);
    const isRefused = path.endsWith(INTO) && this.refuses(path);
    const entry = isRefused ? this.entry('/') : this.entry(path, followsLast);
    return {
      isFile: entry.bytes !== undefined,
      isDirectory: isFolder(entry),
      isSymbolicLink: entry.target !== undefined,
      mode: entry.mode,
      size: sizeOf(entry),
      mtime: new Date(entry.time),
      identity: isRefused ? '/' : this.locate(path, followsLast),
    };
  }

  // What just-bash and just-git call.

  async readFileBuffer(path: string): Promise<Uint8Array> {
    this.refuses(path);
    return new Uint8Array(Buffer.from(this.read(path), 'latin1'));
  }

  async readFile(path: string, options?: Encoded): Promise<string> {
    const text = Buffer.from(await this.readFileBuffer(path)).toString(encodingOf(options));
    this.textsRead.add(text);
    return text;
  }

  async writeFile(path: string, content: FileContent, options?: Encoded): Promise<void> {
    this.write(path, bytesOf(content, options));
  }

  async appendFile(path: string, content: FileContent, options?: Encoded): Promise<void> {
    this.write(path, (this.peek(path)?.bytes ?? '') + bytesOf(content, options));
  }

  async exists(path: string): Promise<boolean> {
    return this.peek(path) !== undefined || (path.endsWith(INTO) && whyNot(() => this.checkWrite(path)) !== undefined);
  }

  async stat(path: string): Promise<FsStat> {
    return this.statOf(path, true);
  }

  async lstat(path: string): Promise<FsStat> {
    return this.statOf(path, false);
  }

  async mkdir(path: string, options?: MkdirOptions): Promise<void> {
    if (options?.recursive && isFolder(this.peek(path))) return;
    if (options?.recursive && !this.peek(parentOf(path))) await this.mkdir(parentOf(path), options);
    this.create(path, { mode: 0o755 });
  }

  async createExclusive(path: string, { mode, directory }: { mode: number; directory?: boolean }): Promise<void> {
    this.create(path, directory ? { mode } : { mode, bytes: '' });
  }

  async readdir(path: string): Promise<string[]> {
    return this.names(path);
  }

  async rm(path: string, options?: RmOptions): Promise<void> {
    if (options?.force && !this.peek(path, false)) return;
    if (options?.recursive && isFolder(this.entry(path, false))) {
      for (const name of this.names(path)) await this.rm(`${path}/${name}`, options);
    }
    this.remove(path);
  }

  async cp(from: string, to: string, _options?: CpOptions): Promise<void> {
    this.write(to, this.read(from), this.entry(from).mode);
  }

  async mv(from: string, to: string): Promise<void> {
    this.rename(from, to);
  }

  async chmod(path: string, mode: number): Promise<void> {
    this.alter(path, { mode: mode & 0o7777 });
  }

  async utimes(path: string, _read: Date, written: Date): Promise<void> {
    this.alter(path, { time: written.getTime() });
  }

  async symlink(target: string, path: string): Promise<void> {
    this.create(path, { mode: 0o777, target });
  }

  async link(_existing: string, path: string): Promise<void> {
    throw new FileError('EPERM', path);
  }

  async readlink(path: string): Promise<string> {
    const { target } = this.entry(path, false);
    if (target === undefined) throw new Error(`EINVAL: invalid argument, readlink '${path}'`);
    return target;
  }

  async realpath(path: string): Promise<string> {
    this.entry(path);
    return this.locate(path);
  }

  resolvePath(folder: string, path: string): string {
    const [own, made = folder] = path.split(AFTER_FOLDER).reverse();
    // An empty name is no file, where it would be taken for the folder.
    return own ? absolute(made, own) : '/\0';
  }

  getAllPaths(): string[] {
    return [...this.system.keys(), ...this.own.keys()];
  }
}
