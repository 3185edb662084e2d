import { open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pLimit from 'p-limit';
import { messageOf } from '../common/errors.ts';

// The modes of all that the game writes: no other account can read it.
const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

const RENAME_ATTEMPTS = 10;
const RENAME_PAUSE_MS = 100;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the disk takes no file that large',
  ELOCKED: 'another program holds its lock',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function describeFileError(error: unknown): string {
  return CAUSES[errorCode(error) ?? ''] ?? messageOf(error);
}

/** Resolves with nothing where the path does not exist. Other faults are thrown. */
export function unlessMissing<Value>(operation: Promise<Value>): Promise<Value | undefined> {
  return operation.catch((error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));
}

/** Nothing if the file cannot be reached, for whatever reason. */
export async function sizeOf(path: string): Promise<number | undefined> {
  return (await stat(path).catch(() => undefined))?.size;
}

/** Lower-case letters and digits, so that it fits in a file name. It is no secret. */
export function uniqueId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}

/** Windows refuses while a virus scanner or a reader has the file open. `before` runs before each try, and may throw. */
export async function renameWithRetries(from: string, to: string, before?: () => Promise<void>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    await before?.();
    try {
      return await rename(from, to);
    } catch (error) {
      const mayPass = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');
      if (!mayPass || attempt === RENAME_ATTEMPTS) throw error;
      await pause(RENAME_PAUSE_MS);
    }
  }
}

interface WriteOptions {
  /** May throw, to leave the old file in place. */
  beforeRename?(): Promise<void>;
  mode?: number;
}

/** After a crash at any point, the file holds either all of the old text or all of the new. */
export async function writeAtomically(path: string, text: string | Buffer, options: WriteOptions = {}): Promise<void> {
  const temporary = `${path}.${uniqueId()}.tmp`;
  try {
    await writeFile(temporary, text, { flag: 'wx', mode: options.mode ?? PRIVATE_FILE, flush: true });
    await renameWithRetries(temporary, path, options.beforeRename);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** As `writeAtomically`, and once it resolves, not even a power cut brings the old text back. */
export async function writeDurably(path: string, text: string | Buffer, options?: WriteOptions): Promise<void> {
  await writeAtomically(path, text, options);
  try {
    const folder = await open(dirname(path), 'r');
    await folder.sync().finally(() => folder.close());
  } catch {
    // Windows and some network disks cannot sync a folder; the rename has still happened.
  }
}

/** Removes the temporary files that a killed writer left. Safe only under the file's lock. */
export async function removeTemporaries(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    if (name.startsWith(`${basename(path)}.`) && name.endsWith('.tmp'))
      await rm(join(dirname(path), name), { force: true });
  }
}

/** Writes `NAME.EXTENSION` in the working folder, numbering it so that nothing is replaced. Returns its path. */
export async function writeNewFile(name: string, extension: string, text: string): Promise<string> {
  for (let number = 1; ; number++) {
    const path = resolve(`${name}${number === 1 ? '' : `-${number}`}.${extension}`);
    try {
      await writeFile(path, text, { flag: 'wx', mode: PRIVATE_FILE });
      return path;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw new Error(`Cannot write ${path}: ${describeFileError(error)}.`);
    }
  }
}

/** Runs `job` at most once at a time. All calls made before a run starts share that run. */
export function coalesced<Value>(job: () => Promise<Value>): () => Promise<Value> {
  const oneAtATime = pLimit(1);
  let next: Promise<Value> | undefined;
  return () => {
    next ??= oneAtATime(() => {
      next = undefined;
      return job();
    });
    return next;
  };
}
