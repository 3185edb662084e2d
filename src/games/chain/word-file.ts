import { InputError } from '../../common/errors.ts';
import { Findings } from '../../content/faults.ts';
import { findLayout, LIST_MARKER, withoutEmptyCells, withoutSepLine } from '../../content/table.ts';
import { LONGEST_WORD } from './lexicon.ts';
import { keyOf, type Language, tidy } from './spelling.ts';
import {
  type Cells,
  isJson,
  isWordHeading,
  jsonCells,
  type ListFile,
  SAMPLE_SIZE,
  tableCells,
} from './word-columns.ts';

const hasApostrophe = (word: string): boolean => /['’]/.test(word);

function cellsOf(text: string, file: ListFile): Cells {
  if (isJson(text, file.fileName)) return jsonCells(text, file);
  const lines = wordLines(withoutSepLine(text));
  const body = lines.join('\n');
  const layout = findLayout(body);
  return layout ? tableCells(body, layout.delimiter, file) : lineCells(lines, file);
}

function faultOf(word: string, key: string): string | undefined {
  if (word.length > LONGEST_WORD)
    return `a word may have at most ${LONGEST_WORD} characters. Put one word on each line.`;
  return /[\p{L}\p{N}]/u.test(key) ? undefined : `"${word}" has no letters.`;
}

/** The different words of a player's own list, in the file's order. */
export function parseWordFile(
  text: string,
  fileName: string,
  lang: Language,
  column = '',
  findings = new Findings(),
): string[] {
  const { texts, placeOf } = cellsOf(text, { fileName, column: column.trim(), findings });
  const words = new Map<string, string>();
  for (const [index, cell] of texts.entries()) {
    const word = tidy(cell);
    if (word === '') continue;
    const key = keyOf(word.slice(0, LONGEST_WORD), lang);
    const fault = faultOf(word, key);
    if (fault) findings.addFault(`${fileName}, ${placeOf(index)}: ${fault}`);
    // Of two spellings the first stays, unless only it has an apostrophe: a dictionary lists cat's before cats.
    const earlier = words.get(key);
    if (earlier === undefined || (hasApostrophe(earlier) && !hasApostrophe(word))) words.set(key, word);
  }
  findings.throwFaults();
  if (words.size < 2) throw new InputError(`${fileName} needs at least two different words, one on each line.`);
  const [first = '', ...rest] = words.values();
  if (hasLetter(first) && rest.length > 1 && !rest.some(hasLetter))
    throw new InputError(`${fileName} has only numbers under "${first}". Is its column of words missing?`);
  return [first, ...rest];
}

const hasLetter = (word: string): boolean => /\p{L}/u.test(word);

const LONGEST_LINE = 1000;
const QUOTED = /^["“](.*)["”]$|^['‘](.*)['’]$/s;
/** A lone comma before a space belongs to a name, as in "Washington, D.C.". */
const SEVERAL_CELLS = /[\t;]|,(?! )|,.*,/;
/** A comment, unless its # begins a table's row (`#N/A,apple`). */
const COMMENT = /^\s*"?#(?![A-Z/0!?]*"?[,;\t|][^\s,;])/;
const HEADING = /:[\s,;"]{0,20}$/;
const COUNT_AFTER = /(?<=\p{L}\S{0,2})[,:]? {1,40}\d[\d.,]{0,20}\s*$/u;
const COUNT_BEFORE = /^\s*\d+ +(?=\p{L})/u;
/** A Hunspell dictionary begins with a count, and puts flags after a slash. */
const HUNSPELL_FLAGS = /[/\t].*/;

const isFilled = (line: string): boolean => line.trim() !== '';
const sampleOf = (lines: readonly string[]): string[] => lines.slice(0, SAMPLE_SIZE).filter(isFilled);

function holdsNoWord(line: string): boolean {
  if (line.length > LONGEST_LINE) return false;
  return COMMENT.test(line) || (HEADING.test(line) && !/[^\s,;][,;\t][^\s,;].*:/.test(line));
}

function shareMatching(sample: readonly string[], form: RegExp): number {
  return sample.filter((line) => line.length <= LONGEST_LINE && form.test(line)).length / sample.length;
}

function without(lines: readonly string[], form: RegExp): string[] {
  return lines.map((line) => (line.length <= LONGEST_LINE ? line.replace(form, '') : line));
}

/** The lines, with those that hold no word made blank. Markers go only if most lines have one: 1. FC Köln is a name. */
function wordLines(text: string): string[] {
  const lines = text.split('\n').map((line) => (holdsNoWord(line) ? '' : line));
  const sample = sampleOf(lines);
  const [first = '', ...rest] = sample;
  const isHunspell =
    /^\d+\s*$/.test(first) &&
    (shareMatching(rest, /^\S+\/\S+/) > 0.2 || Number(first) === lines.filter(isFilled).length - 1);
  if (isHunspell) return without(lines.with(lines.indexOf(first), ''), HUNSPELL_FLAGS);
  return shareMatching(sample, LIST_MARKER) > 0.5 ? without(lines, LIST_MARKER) : lines;
}

/** Numbers are counts if nearly every line has one, unless the words differ only by them: Apollo 11, Apollo 13. */
function withoutCounts(lines: readonly string[], { findings }: ListFile): readonly string[] {
  const sample = sampleOf(lines);
  const form = [COUNT_AFTER, COUNT_BEFORE].find((each) => shareMatching(sample.slice(1), each) >= 0.8);
  if (!form || new Set(without(sample, form)).size < 0.9 * sample.length) return lines;
  const at = lines.findIndex((line) => line.length <= LONGEST_LINE && form.test(line));
  findings.warnings.push(`line ${at + 1}: the number beside each word is left out. Quote words that have their own.`);
  return without(lines, form);
}

/** The line's one cell, without its quotes, or why it is not one. */
function unwrapped(line: string): string | { fault: string } {
  if (line.length > LONGEST_LINE) return line;
  const cell = withoutEmptyCells(line);
  const quoted = QUOTED.exec(cell);
  const inner = quoted?.[1] ?? quoted?.[2];
  if (inner === undefined ? SEVERAL_CELLS.test(cell) : /"\s*[,;\t]\s*"/.test(inner)) {
    return { fault: 'there is more than one column. Put one word on each line.' };
  }
  if (cell.startsWith('"') && !cell.includes('"', 1)) return { fault: 'a quotation mark is not closed on this line.' };
  return inner?.replaceAll('""', '"') ?? cell;
}

/** A title cannot be told from a word for certain, so it is played as one, and `check` says so. */
function titleWarnings(texts: readonly string[]): string[] {
  const [first, second, third] = texts
    .slice(0, SAMPLE_SIZE)
    .map((text, index) => ({ word: tidy(text.slice(0, LONGEST_LINE)), line: index + 1 }))
    .filter(({ word }) => word !== '');
  if (!first || !second || !third) return [];
  const standsApart = second.line > first.line + 1 && third.line === second.line + 1;
  const hasHeading = [first, second].some(({ word }) => word.length > 2 && isWordHeading(word.split(' ')[0] ?? ''));
  const warning = `line ${first.line}: "${first.word}" is read as a word. If it is a title, begin its line with #.`;
  return standsApart || hasHeading ? [warning] : [];
}

const placeOf = (index: number): string => `line ${index + 1}`;

function lineCells(lines: readonly string[], file: ListFile): Cells {
  const texts = withoutCounts(lines, file).map((line, index) => {
    const cell = unwrapped(line);
    if (typeof cell === 'string') return cell;
    file.findings.addFault(`${file.fileName}, ${placeOf(index)}: ${cell.fault}`);
    return '';
  });
  file.findings.warnings.push(...titleWarnings(texts));
  return { texts, placeOf };
}
