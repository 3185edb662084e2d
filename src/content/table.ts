import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../common/errors.ts';
import { sum } from '../common/numbers.ts';
import { counted } from '../common/text.ts';
import { fieldName } from './json.ts';

export interface Row {
  line: number;
  /** Trimmed. At least one is not empty. */
  cells: string[];
  /** The row as the file has it. */
  raw: string;
}

export interface Header {
  line: number;
  /** As `fieldName` spells them. */
  names: string[];
}

export interface Table {
  /** Rows above the table. A title cannot always be told from data, so tell the user which were taken for one. */
  titles: Row[];
  header: Header | undefined;
  /** A list of one item to a line has none. */
  delimiter: string | undefined;
  rows: Row[];
}

/** A row with its cells under their columns' names. */
export interface NamedRow extends Row {
  fields: Record<string, string>;
  /** Why its cells cannot be matched to the columns. */
  fault?: string;
  /** Why they may be matched wrongly. */
  doubt?: string;
}

/** What a reader knows of the table that it expects. */
interface Expected {
  /** The least likely to be part of a cell come first. */
  delimiters?: readonly string[];
  /** `names` are spelt as `fieldName` gives them. */
  isHeader?(names: readonly string[]): boolean;
  /** `cells` are those that are not empty, with their spaces and quotes. */
  isRow?(cells: readonly string[], delimiter: string): boolean;
}

interface Layout {
  delimiter: string;
  header?: Header;
}

const DELIMITERS = ['\t', ';', '|', ','];
const HEADER_WITHIN_LINES = 50;
const SAMPLE_LENGTH = 20_000;
const QUOTED_CELL = /(?<=^|[\t|;,] ?)"(?:[^"]|"")*"/gm;
/** A spreadsheet's note of its delimiter. */
const SEP_LINE = /^ *"?sep=.?"?[\t ,;]*$/gim;
/** The number or bullet before an item of a list. */
export const LIST_MARKER = /^\s*(?:\d+[.)]|[-*•–])\s+/;
/** What a spreadsheet leaves around the only cell of a row. */
const EMPTY_CELLS = /^(?:[\s,;]|""(?=[\s,;]))+|(?<![\s,;])[\s,;](?:[\s,;]|(?<=[\s,;])"")*$/g;

/**
 * Reads CSV, TSV or one item to a line, with or without a header, titles and empty rows.
 * Throws an InputError for a quote that is never closed.
 */
export function readTable(text: string, fileName: string, isHeader: Expected['isHeader'] = () => false): Table {
  const body = withoutSepLine(text);
  const layout = findLayout(body, { isHeader });
  const all = layout
    ? splitRows(body, layout.delimiter, fileName)
    : splitRows(body.split('\n').map(withoutEmptyCells).join('\n'), '\t', fileName);
  const headerAt = all.slice(0, HEADER_WITHIN_LINES).findIndex(({ line, cells }) => {
    return layout ? line === layout.header?.line : isHeader(cells.map(fieldName));
  });
  const headerRow = all[headerAt];
  if (!headerRow) {
    const start = layout ? firstWideRow(all) : titlesAboveList(all);
    return { titles: all.slice(0, start), header: undefined, delimiter: layout?.delimiter, rows: all.slice(start) };
  }
  const header = { line: headerRow.line, names: headerRow.cells.map(fieldName) };
  const rows = all.slice(headerAt + 1).filter((row) => !repeatsHeader(row, header));
  return { titles: all.slice(0, headerAt), header, delimiter: layout?.delimiter, rows };
}

/** The line is left blank, so that line numbers stay as they were. */
export function withoutSepLine(text: string): string {
  return text.replace(SEP_LINE, '');
}

export function withoutEmptyCells(line: string): string {
  return line.replace(EMPTY_CELLS, '');
}

/** The index of the first row of several cells. Those above it are titles. */
export function firstWideRow(rows: readonly Row[]): number {
  return Math.max(
    0,
    rows.findIndex(({ cells }) => cells.filter(Boolean).length > 1),
  );
}

/** Counts the opening lines that begin with # or end with a colon, or that stand above the list's only gap. */
function titlesAboveList(rows: readonly Row[]): number {
  const marked = rows.findIndex(({ cells }) => !/^#|:$/.test(cells[0] ?? ''));
  const afterGap = rows.findLastIndex(({ line }, index) => line > (rows[index - 1]?.line ?? line) + 1);
  const standApart = afterGap <= 2 && rows.length > 2 * afterGap;
  return Math.max(0, marked, standApart ? afterGap : 0);
}

/**
 * Finds the delimiter: the one that parts an early line into a header, or else the first that parts most lines into
 * rows. A text with neither has one column.
 */
export function findLayout(text: string, expected: Expected = {}): Layout | undefined {
  const { delimiters = DELIMITERS, isHeader, isRow = hasSeveralCells } = expected;
  const sample = text.slice(0, SAMPLE_LENGTH);
  const joined = withQuotedCellsJoined(sample).split('\n');
  let line = 1;
  for (const row of joined.slice(0, HEADER_WITHIN_LINES)) {
    for (const delimiter of delimiters) {
      const names = row.split(delimiter).map((cell) => fieldName(cell.replaceAll('"', '')));
      if (names.filter(Boolean).length > 1 && isHeader?.(names)) return { delimiter, header: { line, names } };
    }
    line += row.split('\r').length;
  }
  const lines = joined.filter((row) => /[\p{L}\p{N}]/u.test(row));
  const delimiter = delimiters.find((each) => {
    const filledCells = (line: string): string[] => line.split(each).filter((cell) => /[^\s"]/.test(cell));
    return lines.filter((line) => isRow(filledCells(line), each)).length > lines.length / 2;
  });
  return delimiter === undefined ? undefined : { delimiter };
}

/** Inside quotes, turns delimiters into spaces and `\n` into `\r`, so that splitting leaves such a cell whole. */
function withQuotedCellsJoined(text: string): string {
  return text.replace(QUOTED_CELL, (cell) => cell.replace(/[\t|;,*`]/g, ' ').replaceAll('\n', '\r'));
}

/** A lone comma before a space belongs to a name, as in "Washington, D.C.", unless a count follows. */
function hasSeveralCells(cells: readonly string[], delimiter: string): boolean {
  const [first = '', second = ''] = cells;
  const isName = delimiter === ',' && cells.length === 2 && !first.endsWith('"') && /^ (?! *\d+ *$)/.test(second);
  return cells.length > 1 && !isName;
}

/** The rows that are not blank. Throws an InputError for a quote that is never closed. */
export function splitRows(text: string, delimiter: string, fileName: string, firstLine = 1): Row[] {
  const dialect = { delimiter, record_delimiter: '\n', relax_quotes: true, relax_column_count: true, ltrim: true };
  try {
    const lines = text.split('\n');
    const rows: Row[] = [];
    let linesRead = 0;
    for (const record of parse(text, dialect)) {
      const first = linesRead;
      linesRead += linesIn(record);
      const cells = record.map(trimmedCell);
      if (cells.some(Boolean))
        rows.push({ line: firstLine + first, cells, raw: lines.slice(first, linesRead).join('\n') });
    }
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const before = error.records ? parse(text, { ...dialect, to: Number(error.records) }) : [];
    throw new InputError(
      `${fileName}, line ${firstLine + sum(before.map(linesIn))}: a quote is out of place or never closed.`,
    );
  }
}

/** The parser reports the line on which a record ends, and messages need the one on which it begins. */
function linesIn(record: readonly string[]): number {
  return record.reduce((lines, cell) => lines + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 1);
}

/** The parser's own trimming refuses a cell that begins with a quotation, such as `"Dry" seas`. */
function trimmedCell(cell: string): string {
  return (cell[0] === '"' ? cell.replace(/^"(.*)"\s+$/s, '$1') : cell).trim();
}

/** The rows below a header, each with its cells by name. `names` may put others in place of the header's own. */
export function rowsUnder(
  header: Header,
  text: string,
  delimiter: string,
  fileName: string,
  names = header.names,
): NamedRow[] {
  const { line } = header;
  const twice = names.find((name, column) => name !== '' && names.indexOf(name) !== column);
  if (twice) throw new InputError(`${fileName}, line ${line}: two columns are named "${twice}".`);
  return splitRows(
    text
      .split('\n')
      .slice(line - 1)
      .join('\n'),
    delimiter,
    fileName,
    line,
  )
    .filter((row) => row.line > line && !repeatsHeader(row, header))
    .map((row) => ({ ...row, ...matchColumns(row, names, delimiter) }));
}

/** Files that were joined, and printed pages, have their header more than once. */
function repeatsHeader({ cells }: Row, { names }: Header): boolean {
  return names.every((name, column) => fieldName(cells[column] ?? '') === name);
}

/** A row that may have slipped a column has a fault if that is likely, and a doubt if it is only possible. */
export function matchColumns(
  { line, cells, raw }: Row,
  names: readonly string[],
  delimiter: string,
): Omit<NamedRow, 'cells' | 'raw'> {
  const fields: Record<string, string> = {};
  for (const [column, name] of names.entries()) fields[name] = cells[column] ?? '';
  const columns = names.findLastIndex((name) => name !== '') + 1;
  const advice = `Put quotes around text that holds a ${delimiter === '\t' ? 'tab' : `"${delimiter}"`}`;
  if (cells.findLastIndex((cell) => cell.trim() !== '') >= columns) {
    return { line, fields, fault: `there are more cells than columns. ${advice}` };
  }
  const splitsText = hasDelimiterInText(raw, delimiter);
  if (cells.length < columns || cells.length > names.length) {
    const mismatch = `the row has ${counted(cells.length, 'cell')}, and the table ${columns} columns. ${advice}`;
    return splitsText ? { line, fields, fault: mismatch } : { line, fields, doubt: mismatch };
  }
  return splitsText
    ? { line, fields, doubt: `a sentence seems to be split between two cells. ${advice}` }
    : { line, fields };
}

/** In prose a space follows a comma. That tells it from the row's other delimiters, if those have none. */
function hasDelimiterInText(raw: string, delimiter: string): boolean {
  if (delimiter !== ',' && delimiter !== ';') return false;
  const unquoted = raw.replace(/"[^"]*"/g, '"');
  if (!unquoted.includes(`${delimiter} `)) return false;
  const [, ...later] = unquoted.split(delimiter);
  return later.some((cell) => /^ [\p{L}\p{N}]/u.test(cell)) && later.some((cell) => /^\S/.test(cell));
}
