import { basename, dirname, join } from 'node:path';
import { close, fsync, open, PRIVATE_FILE, readdir, rename, unlessMissing, unlink, writeFile } from './disk.ts';
import { uniqueId } from './unique-id.ts';

interface WriteOptions {
  /** May throw, to leave the old file in place. */
  beforeRename?(): Promise<void>;
  mode?: number;
}

/** After a crash at any point, the file holds either all of the old text or all of the new. */
export async function writeAtomically(path: string, text: string | Buffer, options: WriteOptions = {}): Promise<void> {
  const temporary = `${path}.${uniqueId()}.tmp`;
  const descriptor = await open(temporary, 'wx', options.mode ?? PRIVATE_FILE);
  try {
    await writeFile(descriptor, text)
      .then(() => fsync(descriptor))
      .finally(() => close(descriptor));
    await rename(temporary, path, options.beforeRename);
  } catch (error) {
    await unlessMissing(unlink(temporary));
    throw error;
  }
}

/** As `writeAtomically`, and once it resolves, not even a power cut brings the old text back. */
export async function writeDurably(path: string, text: string, options?: WriteOptions): Promise<void> {
  await writeAtomically(path, text, options);
  try {
    const folder = await open(dirname(path), 'r');
    await fsync(folder).finally(() => close(folder));
  } catch {
    // Windows and some network disks cannot sync a folder; the rename has still happened.
  }
}

/** Removes what a killed writer left. Safe only under the file's lock. */
export async function sweepTemporaries(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    if (name.startsWith(`${basename(path)}.`) && name.endsWith('.tmp'))
      await unlessMissing(unlink(join(dirname(path), name)));
  }
}
