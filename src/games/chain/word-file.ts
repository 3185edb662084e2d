import { InputError } from '../../core/errors.ts';
import { keyOf, type Language, tidy } from './spelling.ts';

const LONGEST_WORD = 60;
const LONGEST_LINE = 1000;
const QUOTED = /^["“](.*)["”]$|^['‘](.*)['’]$/s;
/** A lone comma before a space belongs to a name, as in "Washington, D.C.". */
const SEVERAL_CELLS = /[\t;]|,(?! )|,.*,/;
/** A comment, a spreadsheet's `sep=` line, or a heading that ends in a colon. */
const NO_WORD = /^\s*"?(?:#|sep=.?"?\s*$)|:[\s,;"]{0,20}$/i;
const LIST_MARKER = /^\s*(?:\d+[.)]|[-*•–])\s+/;
const COLUMN_HEADING = /^(?:words?|names?|kelimeler|isimler)$/i;

function wordOn(line: string, refuse: (cause: string) => InputError): string {
  const tooLong = `a word may have at most ${LONGEST_WORD} characters. Put one word on each line.`;
  if (line.length > LONGEST_LINE) throw refuse(tooLong);
  const cell = line.replace(/^(?:[\s,;]|""(?=[\s,;]))+|(?:[\s,;]|(?<=[\s,;])"")+$/g, '');
  const quoted = QUOTED.exec(cell);
  const inner = quoted?.[1] ?? quoted?.[2];
  if (inner === undefined ? SEVERAL_CELLS.test(cell) : /"\s*[,;\t]\s*"/.test(inner)) {
    throw refuse('there is more than one column. Put one word on each line.');
  }
  if (cell.startsWith('"') && !cell.includes('"', 1)) throw refuse('a quotation mark is not closed on this line.');
  const word = tidy(inner?.replaceAll('""', '"') ?? cell);
  if (word.length > LONGEST_WORD) throw refuse(tooLong);
  return word;
}

/** Numbers and bullets go only when most lines have them, as a name may begin like one: 1. FC Köln. */
function wordLines(text: string): string[] {
  const lines = text.split('\n').map((line) => (line.length <= LONGEST_LINE && NO_WORD.test(line) ? '' : line));
  const isMarked =
    lines.filter((line) => LIST_MARKER.test(line)).length > lines.filter((line) => line.trim()).length / 2;
  return isMarked ? lines.map((line) => line.replace(LIST_MARKER, '')) : lines;
}

/** A title cannot be told from a word for certain, so it is played as one, and `check` says so. */
export function titleWarnings(text: string): string[] {
  const [first, second, third] = wordLines(text)
    .map((line, index) => ({ word: tidy(line.replace(/[",;]/g, '')), line: index + 1 }))
    .filter(({ word }) => word !== '');
  if (!first || !second || !third) return [];
  const standsApart = second.line > first.line + 1 && third.line === second.line + 1;
  const hasHeading = COLUMN_HEADING.test(first.word) || COLUMN_HEADING.test(second.word);
  const warning = `line ${first.line}: "${first.word}" is read as a word. If it is a title, begin its line with #.`;
  return standsApart || hasHeading ? [warning] : [];
}

/** The words of a player's own list, in the file's order. Of two spellings of one word, the first stays. */
export function parseWordFile(text: string, fileName: string, lang: Language): string[] {
  const words = new Map<string, string>();
  for (const [index, line] of wordLines(text).entries()) {
    const refuse = (cause: string): InputError => new InputError(`${fileName}, line ${index + 1}: ${cause}`);
    const word = wordOn(line, refuse);
    if (word === '') continue;
    const key = keyOf(word, lang);
    if (!/[\p{L}\p{N}]/u.test(key)) throw refuse(`"${word}" has no letters.`);
    if (!words.has(key)) words.set(key, word);
  }
  if (words.size < 2) throw new InputError(`${fileName} needs at least two different words, one on each line.`);
  return [...words.values()];
}
