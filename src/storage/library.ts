import { spawnSync } from 'node:child_process';
import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../common/errors.ts';
import { isWorkbook, textOfFile } from '../content/text.ts';
import type { Library } from '../core/library.ts';
import { describeFileError } from './files.ts';
import { packageRoot } from './folders.ts';

const MEGABYTE = 1024 * 1024;
const CONTENT_LIMIT_MEGABYTES = 20;
const WORKBOOK_LIMITS = { megabytes: 256, ms: 30_000 };

/** The text of a user's own file. Throws an InputError that names the cause. */
export function readUserFile(
  path: string,
  limitMegabytes: number = CONTENT_LIMIT_MEGABYTES,
  language?: string,
): string {
  return textOfFile(readUserBytes(path, limitMegabytes), path, language);
}

/** A workbook comes as tab-separated text. Throws an InputError that names the cause. */
export function readUserBytes(path: string, limitMegabytes: number = CONTENT_LIMIT_MEGABYTES): Buffer {
  const bytes = readUpTo(path, limitMegabytes);
  return isWorkbook(bytes) ? convertWorkbook(bytes, path, limitMegabytes) : bytes;
}

/**
 * Runs `src/workbook.ts` and waits for it. Its library is asynchronous, and fills in every empty cell, so one value in
 * a sheet's far corner would use up the game's own memory.
 */
function convertWorkbook(input: Buffer, path: string, limitMegabytes: number): Buffer {
  const program = join(packageRoot, 'dist', 'js', 'workbook.js');
  const { status, stdout } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${WORKBOOK_LIMITS.megabytes}`, program, `${limitMegabytes}`],
    { input, env: {}, timeout: WORKBOOK_LIMITS.ms, killSignal: 'SIGKILL', maxBuffer: limitMegabytes * MEGABYTE },
  );
  if (status === 0 && stdout.length <= limitMegabytes * MEGABYTE) return stdout;
  const tooLarge = `unpacks to more than the limit of ${limitMegabytes} MB, counting its empty cells. Save it as CSV (UTF-8).`;
  throw new InputError(`${path} ${status === 2 ? stdout : tooLarge}`);
}

function readUpTo(path: string, limitMegabytes: number): Buffer {
  const limit = limitMegabytes * MEGABYTE;
  const tooLarge = new InputError(`${path} is larger than the limit of ${limitMegabytes} MB.`);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    if (fstatSync(descriptor).size > limit) throw tooLarge;
    // Pipes and devices report no size, so the limit also holds while reading.
    const chunks: Buffer[] = [];
    for (let total = 0; total <= limit; ) {
      const chunk = Buffer.allocUnsafe(MEGABYTE / 16);
      const length = readSync(descriptor, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw tooLarge;
  } catch (error) {
    throw error === tooLarge ? tooLarge : new InputError(`Cannot read ${path}: ${describeFileError(error)}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

const wordLists = new Map<string, readonly string[]>();

export const library: Library = {
  asset: (path) => readFileSync(join(packageRoot, 'assets', path), 'utf8'),
  wordList(name) {
    const words =
      wordLists.get(name) ??
      readFileSync(join(packageRoot, 'dist', 'words', `${name}.txt`), 'utf8')
        .trimEnd()
        .split('\n');
    wordLists.set(name, words);
    return words;
  },
  userFile: (path, language) => readUserFile(path, CONTENT_LIMIT_MEGABYTES, language),
  offeredFiles: () => [],
};
