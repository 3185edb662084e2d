import { errorCode } from './file-errors.ts';

// node:fs/promises offers the same, but loading it would delay the first frame. So would `import *` and util.promisify.
const fs = process.getBuiltinModule('node:fs');

/** The modes of all that the game writes: no other account can read it. */
export const [PRIVATE_FILE, PRIVATE_FOLDER] = [0o600, 0o700];

function promisify<Promised>(operation: { __promisify__: Promised }): Promised {
  const call = operation as unknown as (...args: unknown[]) => void;
  return ((...args: unknown[]) =>
    new Promise((resolve, reject) => {
      call(...args, (error: Error | null, value: unknown) => (error ? reject(error) : resolve(value)));
    })) as Promised;
}

export const chmod = promisify(fs.chmod);
export const close = promisify(fs.close);
export const copyFile = promisify(fs.copyFile);
export const fsync = promisify(fs.fsync);
export const lstat = promisify(fs.lstat);
export const lutimes = promisify(fs.lutimes);
export const mkdir = promisify(fs.mkdir);
export const open = promisify(fs.open);
export const readdir = promisify(fs.readdir);
export const readFile = promisify(fs.readFile);
export const readlink = promisify(fs.readlink);
export const rmdir = promisify(fs.rmdir);
export const stat = promisify(fs.stat);
export const symlink = promisify(fs.symlink);
export const unlink = promisify(fs.unlink);
export const writeFile = promisify(fs.writeFile);

const renameOnce = promisify(fs.rename);
const [RENAME_ATTEMPTS, RENAME_PAUSE_MS] = [10, 100];

/** Windows refuses while a virus scanner or a reader has the file open. `before` runs before each try, and may throw. */
export async function rename(from: string, to: string, before?: () => Promise<void>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    await before?.();
    try {
      return await renameOnce(from, to);
    } catch (error) {
      const mayPass = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '');
      if (!mayPass || attempt === RENAME_ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, RENAME_PAUSE_MS));
    }
  }
}

/** As `readFile`, in half as many steps where the file has the size that it has just been seen to have. */
export async function readExpecting(path: string, size: number): Promise<Buffer> {
  const bytes = Buffer.allocUnsafe(size + 1);
  const descriptor = await open(path, 'r');
  const length = await new Promise<number>((resolve, reject) =>
    fs.read(descriptor, bytes, 0, bytes.length, 0, (error, count) => (error ? reject(error) : resolve(count))),
  ).finally(() => fs.closeSync(descriptor));
  return length === size ? bytes.subarray(0, size) : readFile(path);
}

/** Resolves with nothing where the path does not exist. Other faults are thrown. */
export function unlessMissing<Value>(operation: Promise<Value>): Promise<Value | undefined> {
  return operation.catch((error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));
}

/** Nothing if the file cannot be reached, for whatever reason. */
export async function sizeOf(path: string): Promise<number | undefined> {
  return (await stat(path).catch(() => undefined))?.size;
}
