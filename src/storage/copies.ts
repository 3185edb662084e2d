import { readFileSync, statSync } from 'node:fs';
import { errorCode } from './file-errors.ts';
import { decode, type Format, type Reading } from './format.ts';
import { uniqueId } from './unique-id.ts';

/** What was found at one path: a file, or its spare. */
export type Copy<Data> = (Reading<Data> & { bytes: Buffer }) | { status: 'missing' };

/** A spare is nearly always the same as its `twin`, and then is not parsed again. */
export function loadCopy<Data>(path: string, format: Format<Data>, twin?: Copy<Data>): Copy<Data> {
  try {
    const bytes = readFileSync(path);
    if (twin && twin.status !== 'missing' && twin.bytes.equals(bytes)) return twin;
    return { ...decode(format, bytes.toString()), bytes };
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return { status: 'missing' };
    throw error;
  }
}

export function asideName(path: string): string {
  return `${path}.damaged-${uniqueId()}`;
}

export function sizeOf(path: string): number | undefined {
  try {
    return statSync(path).size;
  } catch {
    return undefined;
  }
}

/** Differs once the file has been replaced. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}
