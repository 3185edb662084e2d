import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { describeFileError } from './file-errors.ts';

const MEGABYTE = 1024 * 1024;
const CONTENT_LIMIT_MEGABYTES = 20;
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const BINARY_BYTES = /[\x00-\x06\x0e-\x19\x1c-\x1f]/g;

/** The one reader of players' own files: any common encoding and line ending in, `\n`-separated text out. */
export function readUserFile(path: string, limitMegabytes: number = CONTENT_LIMIT_MEGABYTES): string {
  const text = decode(readBytes(path, limitMegabytes), path);
  if (text.startsWith('PK\x03') || (text.match(BINARY_BYTES)?.length ?? 0) > text.length / 50) {
    const hint = text.startsWith('PK') ? ' Save it as CSV or plain text.' : '';
    throw new InputError(`${path} is a binary file, not text.${hint}`);
  }
  // Joined files carry byte-order marks inside, and old DOS tools end a file with Ctrl-Z.
  const plain = text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/\r*\n|\r|[\u0085\u2028\u2029]/g, '\n');
  if (plain.includes('\0')) {
    const line = plain.slice(0, plain.indexOf('\0')).split('\n').length;
    throw new InputError(`${path}, line ${line}: there is a NUL byte, so this is a binary or damaged file.`);
  }
  const content = withoutFence(plain);
  if (content.trim() === '') throw new InputError(`${path} is empty.`);
  return content.normalize('NFC');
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

function decode(bytes: Buffer, path: string): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const text = bytes.toString('utf8');
  if (isUtf8(bytes)) return text;
  if (text.startsWith('\ufeff')) {
    const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length;
    throw new InputError(`${path}, line ${line}: the file says it is UTF-8, but this line is not.`);
  }
  // Streaming avoids a shortcut in some Node versions that reads Windows-1252 as Latin-1.
  const western = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  // No Western word has five accented letters in a row; Cyrillic, Greek or Japanese in an old encoding reads that way.
  const foreign = western.search(/[^\p{ASCII}\u00a0…—–•·]{5}/u);
  // Binary files have a message of their own.
  if (foreign < 0 || bytes.includes(0)) return western;
  const line = western.slice(0, foreign).split('\n').length;
  throw new InputError(`${path}, line ${line}: this is neither UTF-8, UTF-16 nor Windows-1252. Save it as UTF-8.`);
}

function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 in a Latin script shows as a zero in every other byte.
  const sample = bytes.subarray(0, 2000);
  const zeroShare = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length / (sample.length / 2);
  const [even, odd] = [zeroShare(0), zeroShare(1)];
  if (odd > 0.6 && even < 0.05) return 'utf-16le';
  if (even > 0.6 && odd < 0.05) return 'utf-16be';
  return undefined;
}
