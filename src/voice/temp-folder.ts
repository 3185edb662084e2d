import { mkdtempSync, rmSync } from 'node:fs';
import { lstat, opendir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PREFIX = 'riddle-express-voice-';
const NAME = new RegExp(`^${PREFIX}(\\d+)-\\w{6}$`);

/**
 * Calls `use` with a private folder, which is gone when `use` ends or, synchronously, on abort.
 * Write to it synchronously: a write still in flight could outlast the removal.
 */
export async function withTempFolder<T>(signal: AbortSignal, use: (folder: string) => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  const folder = mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
  const remove = (): void => {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3, retryDelay: 5 });
    } catch {
      // The next run removes it.
    }
  };
  try {
    // `use` starts its program first, so that on abort the program is killed before its folder goes.
    const result = use(folder);
    signal.addEventListener('abort', remove);
    return await result;
  } finally {
    signal.removeEventListener('abort', remove);
    remove();
  }
}

/** Removes the folders of games that were killed while recognising. */
export async function removeStaleFolders(): Promise<void> {
  try {
    for await (const entry of await opendir(tmpdir())) {
      const pid = NAME.exec(entry.name)?.[1];
      if (pid && !isRunning(Number(pid))) await removeIfOurs(join(tmpdir(), entry.name)).catch(() => {});
    }
  } catch {
    // No temporary folder, so nothing to remove.
  }
}

async function removeIfOurs(path: string): Promise<void> {
  const stats = await lstat(path);
  if (stats.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid)) await rm(path, { recursive: true });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
