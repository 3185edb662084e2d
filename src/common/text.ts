import { eastAsianWidth } from 'get-east-asian-width';

/** Several screens' worth, even with many terminals in one process. */
const CHARACTERS_KEPT = 200_000;
/** What an entry costs beyond its text, so that short texts cannot pile up. */
const CHARACTERS_PER_ENTRY = 40;

/** Remembers the results of a slow, pure function of a text, as each key draws the same texts again. */
function cachedByText<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  let kept = 0;
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    const result = compute(text);
    kept += text.length + CHARACTERS_PER_ENTRY;
    if (kept > CHARACTERS_KEPT) {
      results.clear();
      kept = 0;
    } else results.set(text, result);
    return result;
  };
}

/** Text with one column for each UTF-16 unit. Most text is like this, and needs no segmenter, which is slow. */
const SIMPLE = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc\u2800-\u28ff✓✗♥♡★]*$/;

// biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern matches escape codes
const COLOUR_CODES = /\x1b\[[\d;:]*m/g;

/** Characters that draw nothing, such as Hangul fillers and the blank Braille cell. */
export const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{16fe4}\u{1d159}]/gu;

let segmenter: Intl.Segmenter | undefined;

export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

/** Makes untrusted text one line, with nothing in it that could move a cursor or change a colour. */
export function plainText(text: string): string {
  if (SIMPLE.test(text)) return text;
  return text
    .replace(COLOUR_CODES, '')
    .replace(/[\t\n\r\u2028\u2029]+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '');
}

export function plainLines(text: string): string {
  return text.split('\n').map(plainText).join('\n');
}

/** Splits text into what a player would call its characters. */
export function graphemes(text: string): string[] {
  return SIMPLE.test(text) ? text.split('') : [...segmented(text)];
}

const segmented = cachedByText((text): readonly string[] => {
  segmenter ??= new Intl.Segmenter();
  const found: string[] = [];
  // The segmenter is quadratic in the length of its input, so it is given only the parts that are not ASCII.
  for (const [part] of text.matchAll(/[\n -~]?[^\n -~]+|[\n -~]/g)) {
    if (part.length === 1) found.push(part);
    else for (const { segment } of segmenter.segment(part)) found.push(segment);
  }
  return found;
});

export function displayWidth(text: string): number {
  return SIMPLE.test(text) ? text.length : measured(text);
}

const measured = cachedByText((text) => segmented(text).reduce((total, part) => total + graphemeWidth(part), 0));

/** A syllable of an Indian script can take three columns or more. */
const graphemeWidth = cachedByText((grapheme) => {
  if (/\p{Emoji_Presentation}|.\ufe0f/u.test(grapheme)) return 2;
  const spacing = [...grapheme.replace(/[\p{Mn}\p{Me}\p{Cf}\p{Cc}\u1160-\u11ff]/gu, '')];
  return spacing.reduce((total, character) => total + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
});

/** The longest start of `text` that fits. */
export function takeColumns(text: string, width: number): string {
  if (SIMPLE.test(text)) return text.slice(0, Math.max(0, width));
  let taken = '';
  let used = 0;
  for (const grapheme of graphemes(text)) {
    used += displayWidth(grapheme);
    if (used > width) break;
    taken += grapheme;
  }
  return taken;
}

export function truncate(text: string, width: number): string {
  if (displayWidth(text) <= width) return text;
  return width < 1 ? '' : `${takeColumns(text, width - 1)}…`;
}

/** Untrusted text, for a message: in quotes, on one line, and cut if it is long. */
export function quoted(text: string, width = 40): string {
  return `"${truncate(plainText(text), width)}"`;
}

/** As one word of bash. */
export function singleQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** The last part of a path, on any system. */
export function fileNameOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}

/** Exactly `width` columns: cut, or padded on the right. */
export function pad(text: string, width: number): string {
  const shown = truncate(text, width);
  return shown + ' '.repeat(Math.max(0, width - displayWidth(shown)));
}

/** Wraps between words and at `\n`; a word wider than the line is broken. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line: string | undefined;
    let used = 0;
    for (const word of paragraph.split(' ')) {
      used += 1 + displayWidth(word);
      if (line !== undefined && used <= width) {
        line += ` ${word}`;
        continue;
      }
      if (line !== undefined) lines.push(line);
      const pieces = breakWord(word, Math.max(2, width));
      line = pieces.pop() ?? '';
      used = displayWidth(line);
      lines.push(...pieces);
    }
    return [...lines, line ?? ''];
  });
}

/** Pieces that fit, each of at least one grapheme. */
function breakWord(word: string, width: number): string[] {
  if (displayWidth(word) <= width) return [word];
  const pieces: string[] = [];
  let [start, end, used] = [0, 0, 0];
  for (const grapheme of graphemes(word)) {
    const columns = graphemeWidth(grapheme);
    if (used > 0 && used + columns > width) {
      pieces.push(word.slice(start, end));
      [start, used] = [end, 0];
    }
    end += grapheme.length;
    used += columns;
  }
  return [...pieces, word.slice(start)];
}

const UNMARKED_LETTERS: Record<string, string> = { ı: 'i', ø: 'o', Ø: 'O', ł: 'l', Ł: 'L', đ: 'd', Đ: 'D' };

export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ıøØłŁđĐ]/g, (letter) => UNMARKED_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

/** Makes all cases of a text equal, ß and SS or İ and i included. */
export function foldCase(text: string): string {
  return text.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ['', 'st', 'nd', 'rd'][number % 10]) || 'th'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** 32-bit FNV-1a. Saves hold these values, so the function must never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** A short name for a piece of content, which outlives any reordering of its file. */
export function fingerprint(text: string): string {
  return hashText(text).toString(36);
}

/** A regex that matches just this text. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
