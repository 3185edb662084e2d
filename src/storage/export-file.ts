import { realpathSync, statSync } from 'node:fs';
import { InputError } from '../common/errors.ts';
import { writeDurably } from './durable-write.ts';
import { EXPORT_MARK, type Export, parseExport } from './export-format.ts';
import { describeFileError } from './file-errors.ts';
import { readUserFile } from './user-file.ts';

/** Room for 100,000 races, which are the largest results. */
const LIMIT_MEGABYTES = 200;

export function readExport(path: string): Export {
  return parseExport(readUserFile(path, LIMIT_MEGABYTES), path);
}

function isAnExport(path: string): boolean {
  try {
    return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${EXPORT_MARK}"`).test(readUserFile(path, LIMIT_MEGABYTES));
  } catch {
    return false;
  }
}

/** Replaces only an earlier export or an empty file. */
export async function writeExport(path: string, text: string): Promise<void> {
  if (text.length > LIMIT_MEGABYTES * 1024 * 1024) {
    throw new Error(`This profile is larger than the limit of ${LIMIT_MEGABYTES} MB for an export.`);
  }
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !(existing.isFile() && (existing.size === 0 || isAnExport(path)))) {
      throw new InputError(`${path} already exists and is not an export, so it is left alone. Choose another name.`);
    }
    await writeDurably(existing ? realpathSync(path) : path, text);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot write ${path}: ${describeFileError(error)}.`);
  }
}
