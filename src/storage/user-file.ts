import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { EmptyFileError, InputError } from '../common/errors.ts';
import { decode } from '../content/decoding.ts';
import { describeOtherFormat } from '../content/file-kind.ts';
import { describeFileError } from './files.ts';

const MEGABYTE = 1024 * 1024;
export const CONTENT_LIMIT_MEGABYTES = 20;
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const BINARY_BYTES = /[\x00-\x06\x0e-\x19\x1c-\x1f]/g;

/** The one reader of players' own files: any common encoding and line ending in, `\n`-separated text out. */
export function readUserFile(
  path: string,
  limitMegabytes: number = CONTENT_LIMIT_MEGABYTES,
  language?: string,
): string {
  const bytes = readBytes(path, limitMegabytes);
  const otherFormat = describeOtherFormat(bytes);
  if (otherFormat) throw new InputError(`${path} is ${otherFormat}`);
  const text = decode(bytes, path, language);
  // One look spares a large file of plain ASCII all of the cleaning.
  const content = withoutFence(/[^\t\n -~]/.test(text) ? cleaned(text, path) : text);
  if (content.trim() === '') throw new EmptyFileError(`${path} is empty.`);
  return content;
}

function cleaned(text: string, path: string): string {
  if ((text.match(BINARY_BYTES)?.length ?? 0) > text.length / 50)
    throw new InputError(`${path} is a binary file, not text.`);
  // Joined files carry byte-order marks inside, and old DOS tools end a file with Ctrl-Z.
  const plain = text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/\r+\n|\r|[\u0085\u2028\u2029]/g, '\n');
  if (plain.includes('\0')) {
    const line = plain.slice(0, plain.indexOf('\0')).split('\n').length;
    throw new InputError(`${path}, line ${line}: there is a NUL byte, so this is a binary or damaged file.`);
  }
  return plain.normalize('NFC');
}

/** Text copied from a chat or a web page often comes inside a Markdown fence. Line numbers stay as they were. */
function withoutFence(text: string): string {
  const opening = /^(\s*)```\w* *(?=\n)/.exec(text);
  const rest = text.slice(opening?.[0].length).trimEnd();
  return opening && rest.endsWith('\n```') ? `${opening[1]}${rest.slice(0, -3)}` : text;
}

function readBytes(path: string, limitMegabytes: number): Buffer {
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
