import { isUtf8 } from 'node:buffer';
import { InputError } from '../common/errors.ts';

const NON_ASCII_RUN = /[\x80-\xff]+/g;
/** Windows-1252 that is valid UTF-8 by chance: a word's last letter and its closing quote, as in "Fuß“". */
const UTF8_BY_CHANCE = /^[\xc7-\xcb\xd3-\xe1\xe8-\xed][\x85\x91-\x94\x96\x97\xa0\xab\xbb]+$/;
/** The start of a common UTF-8 character. In a run that is not UTF-8, it means that the run is damaged. */
const PART_OF_UTF8 = /[\xc2\xc3][\x80-\xbf]|\xe2\x80/;

/** What other old encodings look like when they are read as Windows-1252. Compiled only when needed: it is slow. */
const MISREAD = [
  // Cyrillic, Greek or Japanese: no Western word has five accented letters in a row, though a Turkish one may.
  '(?![çğıöşü]{5}|[ÇĞİÖŞÜ]{5})[^\\p{ASCII}\\u00a0…—–•·]{5}',
  // Polish, Mac or DOS: signs and capitals inside a word.
  '\\p{L}[£¥³¹¼¾¯†‡]\\p{Ll}|[£¥¯]\\p{Ll}{2}|\\p{Ll}[ŽŠŸŒ‚ƒˆ‰\\x81\\x8d\\x8f\\x90\\x9d]',
  // Czech: ø or ì in a word with letters that Danish and Italian lack.
  '[øì]\\p{L}{0,9}[áíýšž]|[áíýšž]\\p{L}{0,9}[øì]',
].join('|');

/**
 * A file's text, from UTF-8, UTF-16, Windows-1252 or Windows-1254, or from a mix of UTF-8 and one of the last two.
 * `language` is the code of the language that the player says it is in, such as "tr".
 */
export function decode(bytes: Buffer, path: string, language?: string): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  // Binary files have a message of their own.
  if (isUtf8(bytes) || bytes.includes(0)) return bytes.toString('utf8');
  return decodeMixed(bytes.toString('latin1'), path, language);
}

/** `raw` has one character for each byte. Each run of non-ASCII bytes is UTF-8 if it can be. */
function decodeMixed(raw: string, path: string, language: string | undefined): string {
  const refusal = (index: number, cause: string): InputError =>
    new InputError(`${path}, line ${raw.slice(0, index).split(/\r\n?|\n/).length}: ${cause}. Save it as UTF-8.`);
  const utf8ByRun = new Map<string, string | undefined>();
  const asUtf8 = (run: string): string | undefined => {
    if (!utf8ByRun.has(run)) {
      const bytes = Buffer.from(run, 'latin1');
      utf8ByRun.set(run, isUtf8(bytes) && !UTF8_BY_CHANCE.test(run) ? bytes.toString('utf8') : undefined);
    }
    return utf8ByRun.get(run);
  };
  const oldBytes = raw.replace(NON_ASCII_RUN, (run) => (asUtf8(run) === undefined ? run : ' '.repeat(run.length)));
  if (raw.startsWith('\xef\xbb\xbf')) {
    throw refusal(oldBytes.search(NON_ASCII_RUN), 'the file says it is UTF-8, but this line is not');
  }

  // The two encodings differ in six letters: Icelandic ð, ý and þ are Turkish ğ, ı and ş.
  const firstDiffering = /[áíóúæÁÍÓÚÆ]/.test(oldBytes) ? -1 : oldBytes.search(/[ðýþÐÝÞ]/);
  const isTurkish = language === 'tr' || (firstDiffering >= 0 && /[çüÇÜ]/.test(oldBytes));
  // Streaming avoids a shortcut in some Node versions that reads Windows-1252 as Latin-1.
  const oldText = new TextDecoder(isTurkish ? 'windows-1254' : 'windows-1252').decode(Buffer.from(oldBytes, 'latin1'), {
    stream: true,
  });
  const misread = new RegExp(MISREAD, 'u').exec(oldText) ?? PART_OF_UTF8.exec(oldBytes);
  if (misread) throw refusal(misread.index, 'this is neither UTF-8, UTF-16 nor Windows-1252');
  if (firstDiffering >= 0 && !isTurkish) {
    throw refusal(firstDiffering, 'this is in an old encoding, and may be Turkish (Windows-1254) or Icelandic');
  }
  return raw.replace(NON_ASCII_RUN, (run, index: number) => asUtf8(run) ?? oldText.slice(index, index + run.length));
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
