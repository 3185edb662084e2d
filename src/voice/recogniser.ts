import { mkdtempSync, rmSync } from 'node:fs';
import { lstat, opendir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { ListenReply, VoiceLang } from '../core/ports.ts';

// What PocketSphinx and a player's own recognising command have in common.

/** Turns a WAV file into guesses. A recogniser is made ready while the recording runs. */
export type Recogniser = (wav: Buffer) => Promise<ListenReply>;

export const MAX_GUESSES = 5;

export const NOT_CAUGHT = 'Did not catch that. Try again, or type the word.';

export function guessesReply(guesses: readonly string[]): ListenReply {
  if (guesses.length === 0) return { guesses: [], problem: NOT_CAUGHT };
  return { guesses: [...new Set(guesses)].slice(0, MAX_GUESSES) };
}

/** The lower-case words of a name. English drops accents; in Turkish they make different letters. */
export function wordsOf(text: string, lang: VoiceLang): string[] {
  const lower =
    lang === 'tr'
      ? text.normalize('NFC').toLocaleLowerCase('tr')
      : text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');
  return lower.replace(/['’]/g, '').match(/[\p{L}\p{N}]+/gu) ?? [];
}

const SLICE_LENGTH = 200;

/** Visits a long list, pausing so that keys are handled and the screen is drawn. */
export async function inSlices<T>(items: readonly T[], visit: (item: T, index: number) => void): Promise<void> {
  for (const [index, item] of items.entries()) {
    if (index % SLICE_LENGTH === 0) await setImmediate();
    visit(item, index);
  }
}

const FOLDER_PREFIX = 'riddle-express-voice-';
const FOLDER_NAME = new RegExp(`^${FOLDER_PREFIX}(\\d+)-\\w{6}$`);

/**
 * Calls `use` with a private folder, which is gone when `use` ends or, synchronously, on abort.
 * Write to it synchronously: a write still in flight could outlast the removal.
 */
export async function withTempFolder<T>(signal: AbortSignal, use: (folder: string) => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  const folder = mkdtempSync(join(tmpdir(), `${FOLDER_PREFIX}${process.pid}-`));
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
      const pid = FOLDER_NAME.exec(entry.name)?.[1];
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
