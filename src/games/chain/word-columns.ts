import { InputError } from '../../common/errors.ts';
import { sum } from '../../common/numbers.ts';
import { truncate } from '../../common/text.ts';
import type { Findings } from '../../content/faults.ts';
import { fieldName, isRecord, parseJson } from '../../content/json.ts';
import { firstWideRow, type Row, splitRows } from '../../content/table.ts';
import { tidy } from './spelling.ts';

/** The texts of a file that should each be one word. Some may be blank. */
export interface Cells {
  texts: readonly string[];
  /** For messages: "line 4". */
  placeOf(index: number): string;
}

/** The file that is being read. */
export interface ListFile {
  fileName: string;
  /** As the player named it, or ''. */
  column: string;
  findings: Findings;
}

interface Column {
  heading: string | undefined;
  /** Its first few values. */
  sample: readonly string[];
  /** In JSON, its values are lists. */
  holdsLists?: boolean;
}

export const SAMPLE_SIZE = 200;
const ALL_COLUMNS = 'all';

const WORD_HEADING = /^(?:words?|names?|terms?|lemmas?|kelime(?:ler)?|isim(?:ler)?|ad)$/;
/** A list under one of these names holds the words. A field beside it may only name the group. */
const GROUP_HEADING = /^(?:members|items|entries|examples|list|values|children)$/;
const COLUMNS_NAMED = 6;

export const isWordHeading = (text: string): boolean => WORD_HEADING.test(fieldName(text));
const hasLetters = (text: string): boolean => /\p{L}/u.test(text) && !/^[-+\d.,]+e[-+]?\d+$/i.test(text);

function holdsText({ sample }: Column): boolean {
  return sample.filter(hasLetters).length > sample.length / 2;
}

function isHeadedBy(heading: string | undefined, column: string): boolean {
  return heading !== undefined && column !== '' && fieldName(heading) === fieldName(column);
}

function isHeadedAsWords({ heading = '', holdsLists = false }: Column): boolean {
  return isWordHeading(heading) || (holdsLists && GROUP_HEADING.test(fieldName(heading)));
}

function listed(columns: readonly Column[]): string {
  const names = columns.map(
    ({ heading, sample }, index) => `${index + 1} "${truncate(tidy(heading ?? sample[0] ?? ''), 20)}"`,
  );
  return `${names.slice(0, COLUMNS_NAMED).join(', ')}${names.length > COLUMNS_NAMED ? ' and more' : ''}`;
}

/** The columns that hold the words: those asked for, else the only one of text, else the only one headed as words. */
function chooseColumns(columns: readonly Column[], { fileName, column }: ListFile): number[] {
  const where = (test: (each: Column, index: number) => boolean): number[] =>
    columns.flatMap((each, index) => (test(each, index) ? index : []));
  const ofText = where(holdsText);
  if (column === '') {
    const headed = where((each) => isHeadedAsWords(each) && holdsText(each));
    if (ofText.length <= 1) return ofText;
    if (headed.length === 1) return headed;
    throw new InputError(
      `${fileName} has several columns of words: ${listed(columns)}. Name one, as in --column ${(ofText[0] ?? 0) + 1}, or take --column ${ALL_COLUMNS}.`,
    );
  }
  const [named] = [
    ...where(({ heading }) => isHeadedBy(heading, column)),
    ...where((_, index) => `${index + 1}` === column),
  ];
  if (named !== undefined) return [named];
  if (column === ALL_COLUMNS) return ofText;
  throw new InputError(`${fileName} has no column "${truncate(tidy(column), 20)}". It has ${listed(columns)}.`);
}

const TOTAL = /^(?:(?:grand )?totals?|sum|toplam)$/i;

function sampleOf(rows: readonly Row[], column: number): string[] {
  return rows.slice(0, SAMPLE_SIZE).flatMap(({ cells }) => cells[column] || []);
}

function headsNumbers(cell: string, below: readonly Row[], column: number): boolean {
  const sample = sampleOf(below, column);
  return hasLetters(cell) && sample.length > 0 && !holdsText({ heading: cell, sample });
}

/** A header names the words or the chosen column, or has text above a column of numbers. */
function isHeader([first, ...rest]: readonly Row[], column: string): boolean {
  return (first?.cells ?? []).some((cell, index) => {
    return isWordHeading(cell) || isHeadedBy(cell, column) || headsNumbers(cell, rest, index);
  });
}

/** Past any titles, and past the upper row of a header that has two. */
function startOfTable(rows: readonly Row[]): number {
  const start = firstWideRow(rows);
  const [upper, lower, ...rest] = rows.slice(start, start + SAMPLE_SIZE);
  if (!upper || !lower || upper.cells.some(isWordHeading) || !lower.cells.some(isWordHeading)) return start;
  const isAboveNumbers = ({ cells }: Row): boolean => cells.some((cell, index) => headsNumbers(cell, rest, index));
  return isAboveNumbers(upper) && isAboveNumbers(lower) ? start + 1 : start;
}

/** "Total" can be a word, so it must also stand beside the sum of a column. */
function isTotalRow({ cells }: Row, above: readonly Row[]): boolean {
  if (!cells.some((cell) => TOTAL.test(cell))) return false;
  const numberIn = (cell = ''): number => Number(cell.replace(/[ ,](?=\d{3}\b)/g, '').replace(',', '.')) || 0;
  return cells.some((cell, column) => {
    const total = sum(above.map((row) => numberIn(row.cells[column])));
    return total > 0 && Math.abs(total - numberIn(cell)) < 0.01;
  });
}

/** The rows of words, without the titles above them, their header, and a row of totals below. */
function bodyOf(all: readonly Row[], { column, findings }: ListFile): { header: string[] | undefined; rows: Row[] } {
  const start = startOfTable(all);
  for (const { line } of all.slice(0, start))
    findings.warnings.push(`line ${line}: this is taken for a title, and left out.`);
  const table = all.slice(start);
  const header = table.length > 1 && isHeader(table.slice(0, SAMPLE_SIZE), column) ? table[0]?.cells : undefined;
  const rows = table.filter(({ cells }) => !header?.every((heading, index) => cells[index] === heading));
  const last = rows.at(-1);
  if (last && rows.length > 2 && isTotalRow(last, rows.slice(0, -1))) {
    findings.warnings.push(`line ${last.line}: this is taken for a row of totals, and left out.`);
    rows.pop();
  }
  return { header, rows };
}

export function tableCells(text: string, delimiter: string, file: ListFile): Cells {
  const { fileName, column, findings } = file;
  const { header, rows } = bodyOf(splitRows(text, delimiter, fileName), file);
  const [first = { line: 1, cells: [] }] = rows;
  const width = (header ?? first.cells).length;
  const length = Math.max(width, ...rows.slice(0, SAMPLE_SIZE).map(({ cells }) => cells.length));
  const columns = Array.from({ length }, (_, index) => ({ heading: header?.[index], sample: sampleOf(rows, index) }));
  // One row of many cells is a list written along a line.
  const isOneRow = !header && rows.length === 1;
  const chosen = chooseColumns(columns, isOneRow && column === '' ? { ...file, column: ALL_COLUMNS } : file);
  if (isOneRow) findings.warnings.push(`line ${first.line}: this is the only row, so its cells are read as words.`);
  const [only = 0] = chosen;
  if (chosen.length === 1 && !header && columns.filter(holdsText).length > 1) {
    const word = truncate(tidy(first.cells[only] ?? ''), 40);
    findings.warnings.push(
      `line ${first.line}: "${word}" is read as a word. If it is a heading, name the column by it.`,
    );
  }
  const texts: string[] = [];
  for (const { line, cells } of rows) {
    if (chosen.length === 1 && cells.findLastIndex(Boolean) >= width) {
      findings.addFault(
        `${fileName}, line ${line}: there are more cells than columns. Put quotes around a word that holds a separator.`,
      );
    }
    for (const index of chosen) texts.push(cells[index] ?? '');
  }
  return { texts, placeOf: (index) => `line ${rows[Math.floor(index / chosen.length)]?.line}` };
}

export function isJson(text: string, fileName: string): boolean {
  return /^\s*(?:\[\s*["{[]|\{\s*")/.test(text) || (/\.json$/i.test(fileName) && /^[[{]/m.test(text));
}

const isText = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number';
const fieldOf = (item: unknown, key: string): unknown => (item as Record<string, unknown> | null)?.[key];

/** A value, or the members of a list. A member that is an object stands for its field of words. */
function valuesIn(value: unknown): unknown[] {
  if (!Array.isArray(value)) return [value];
  return value.flatMap((member) => {
    const key = isRecord(member) ? Object.keys(member).find(isWordHeading) : undefined;
    return valuesIn(key === undefined ? member : member[key]);
  });
}

function columnOf(heading: string | undefined, values: readonly unknown[]): Column {
  const first = values.slice(0, SAMPLE_SIZE);
  const sample = first.flatMap(valuesIn).filter(isText).map(String).filter(Boolean);
  return { heading, sample, holdsLists: first.some(Array.isArray) };
}

/** The keys under which the items hold their words. A list of bare words has none. */
function keysOfWords(items: readonly unknown[], file: ListFile): string[] {
  if (isText(items[0])) return [];
  const sample = items.slice(0, SAMPLE_SIZE);
  const keys = [...new Set(sample.flatMap((item) => (typeof item === 'object' && item ? Object.keys(item) : [])))];
  const columns = keys.map((key) => {
    const values = sample.map((item) => fieldOf(item, key));
    return columnOf(isRecord(items[0]) ? key : undefined, values);
  });
  return keys.length === 0 ? [] : chooseColumns(columns, file).map((index) => keys[index] as string);
}

/** A list of words, of objects or of rows. */
function listCells(items: readonly unknown[], file: ListFile): Cells {
  const keys = keysOfWords(items, file);
  const texts: string[] = [];
  const itemNumbers: number[] = [];
  for (const [index, item] of items.entries()) {
    const values = keys.length === 0 || isText(item) ? [item] : keys.flatMap((key) => valuesIn(fieldOf(item, key)));
    for (const value of values) {
      if (isText(value)) {
        texts.push(String(value));
        itemNumbers.push(index + 1);
      } else if (value === null || value === undefined) file.findings.leaveOut(`item ${index + 1}`, 'it has no word');
      else file.findings.addFault(`${file.fileName}, item ${index + 1}: a word must be text.`);
    }
  }
  return { texts, placeOf: (index) => `item ${itemNumbers[index]}` };
}

/** An object holds one list, several lists of words to choose from, or has the words as its keys. */
function objectCells(object: Record<string, unknown>, file: ListFile): Cells {
  const lists = Object.entries(object).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const [first] = lists;
  if (!first) {
    const texts = Object.keys(object);
    const values = Object.values(object);
    const inner = values.filter(isRecord);
    if (inner.length > 1) return listCells(values, file);
    if (inner[0]) return objectCells(inner[0], file);
    if (!values.every((value) => typeof value === 'number'))
      file.findings.warnings.push('item 1: the keys are read as the words.');
    return { texts, placeOf: (index) => `item ${index + 1}` };
  }
  if (lists.length === 1)
    return listCells(first[1], isHeadedBy(first[0], file.column) ? { ...file, column: '' } : file);
  const tables = lists.filter(([, items]) => typeof items[0] === 'object');
  if (tables[0] && tables.length === 1) return listCells(tables[0][1], file);
  const chosen = chooseColumns(
    lists.map(([key, items]) => columnOf(key, items)),
    file,
  );
  return listCells(
    chosen.flatMap((index) => lists[index]?.[1] ?? []),
    { ...file, column: '' },
  );
}

export function jsonCells(text: string, file: ListFile): Cells {
  const json = parseJson(text, file.fileName);
  return Array.isArray(json) ? listCells(json, file) : objectCells(json as Record<string, unknown>, file);
}
