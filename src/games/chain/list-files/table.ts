import { truncate } from '../../../common/text.ts';
import { splitRows } from '../../../content/table-file.ts';
import { tidy } from '../spelling.ts';
import {
  ALL_COLUMNS,
  type Cells,
  chooseColumns,
  hasLetters,
  holdsText,
  isHeadedBy,
  isWordHeading,
  type Reading,
  SAMPLE_SIZE,
} from './cells.ts';

interface Row {
  line: number;
  cells: string[];
}

type Rows = Pick<readonly Row[], 'length' | 'at'>;

/** Enough for any titles, the header and a sample below it. */
const OPENING_ROWS = 3 * SAMPLE_SIZE;
const TOTAL = /^(?:(?:grand )?totals?|sum|toplam)$/i;
const DELIMITERS = ['\t', ';', '|', ','];

function filledCells(line: string, delimiter: string): number {
  const cells = line
    .replace(/"[^"]+"/g, 'x')
    .replaceAll('""', '')
    .split(delimiter)
    .filter((cell) => cell.trim());
  // A lone comma before a space belongs to a name, as in "Washington, D.C.", unless a count follows.
  const isName = delimiter === ',' && cells.length === 2 && /^ (?! *\d+ *$)/.test(cells[1] ?? '');
  return isName && !line.includes('", ') ? 1 : cells.length;
}

/** What splits most of these lines into several cells, if anything does. */
export function delimiterOf(lines: readonly string[]): string | undefined {
  const sample = lines.slice(0, SAMPLE_SIZE).filter((line) => /[^\s,;"]/.test(line));
  return DELIMITERS.find(
    (delimiter) => sample.filter((line) => filledCells(line, delimiter) > 1).length > sample.length / 2,
  );
}

/** As `split` does, which is slow to call for each of many short lines. */
function splitAt(line: string, delimiter: string): string[] {
  const at = line.indexOf(delimiter);
  const hasTwoCells = at >= 0 && !line.includes(delimiter, at + 1);
  return hasTwoCells ? [line.slice(0, at), line.slice(at + 1)] : line.split(delimiter);
}

function plainCells(line: string, delimiter: string): string[] {
  const cells = splitAt(line, delimiter);
  return /["\s]/.test(line) ? cells.map((cell) => (/^"[^"]*"$/.test(cell) ? cell.slice(1, -1) : cell).trim()) : cells;
}

/** Rows are split when asked for, as keeping them all would keep the garbage collector busy. One may be blank. */
function rowsOf(lines: readonly string[], delimiter: string, fileName: string): Rows {
  // Where quotes only wrap whole cells, splitting is enough, and several times quicker than the CSV parser.
  const needsParser = (line: string): boolean =>
    line.includes('"') && plainCells(line, delimiter).some((cell) => cell.includes('"'));
  if (lines.some(needsParser)) return splitRows(lines.join('\n'), delimiter, fileName);
  return {
    length: lines.length,
    at: (index) => ({ line: index + 1, cells: plainCells(lines[index] as string, delimiter) }),
  };
}

/** Visits the rows that are not blank, until `visit` returns false. */
function eachRow(rows: Rows, visit: (row: Row) => unknown): void {
  for (let index = 0; index < rows.length; index++) {
    const row = rows.at(index) as Row;
    if (row.cells.some(Boolean) && visit(row) === false) return;
  }
}

const hasCellsPast = (cells: readonly string[], count: number): boolean =>
  cells.length > count && cells.findLastIndex(Boolean) >= count;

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
function startOfTable(opening: readonly Row[]): number {
  const start = Math.max(
    0,
    opening.findIndex(({ cells }) => cells.filter(Boolean).length > 1),
  );
  const [upper, lower, ...rest] = opening.slice(start);
  if (!upper || !lower || upper.cells.some(isWordHeading) || !lower.cells.some(isWordHeading)) return start;
  const isAboveNumbers = ({ cells }: Row): boolean => cells.some((cell, index) => headsNumbers(cell, rest, index));
  return isAboveNumbers(upper) && isAboveNumbers(lower) ? start + 1 : start;
}

/** "Total" can be a word, so it must also stand beside the sum of a column. */
function isTotalRow({ line, cells }: Row, all: Rows): boolean {
  if (!cells.some((cell) => TOTAL.test(cell))) return false;
  const numberIn = (cell = ''): number => Number(cell.replace(/[ ,](?=\d{3}\b)/g, '').replace(',', '.')) || 0;
  const sums = cells.map(() => 0);
  eachRow(all, (row) => {
    if (row.line < line) for (const [index, sum] of sums.entries()) sums[index] = sum + numberIn(row.cells[index]);
  });
  return sums.some((sum, index) => sum > 0 && Math.abs(sum - numberIn(cells[index])) < 0.01);
}

export function tableCells(lines: readonly string[], delimiter: string, reading: Reading): Cells {
  const { fileName, column, findings } = reading;
  const all = rowsOf(lines, delimiter, fileName);
  const opening: Row[] = [];
  eachRow(all, (row) => opening.push(row) < OPENING_ROWS);
  const start = startOfTable(opening);
  for (const { line } of opening.slice(0, start))
    findings.warnings.push(`line ${line}: this is taken for a title, and left out.`);
  const table = opening.slice(start);
  const [first = { line: 1, cells: [] }] = table;
  const header = table.length > 1 && isHeader(table, column) ? first.cells : undefined;
  const isData = ({ cells }: Row): boolean => !header?.every((heading, index) => cells[index] === heading);
  const rows = table.filter(isData);
  const length = Math.max(...table.slice(0, SAMPLE_SIZE).map(({ cells }) => cells.length));
  const columns = Array.from({ length }, (_, index) => ({ heading: header?.[index], sample: sampleOf(rows, index) }));
  // One row of many cells is a list written along a line.
  const chosen = chooseColumns(
    columns,
    table.length === 1 && column === '' ? { ...reading, column: ALL_COLUMNS } : reading,
  );
  if (table.length === 1)
    findings.warnings.push(`line ${first.line}: this is the only row, so its cells are read as words.`);
  const [only = 0] = chosen;
  if (chosen.length === 1 && !header && columns.filter(holdsText).length > 1) {
    const word = truncate(tidy(first.cells[only] ?? ''), 40);
    findings.warnings.push(
      `line ${first.line}: "${word}" is read as a word. If it is a heading, name the column by it.`,
    );
  }
  const texts: string[] = [];
  const lineNumbers: number[] = [];
  let last = first;
  eachRow(all, (row) => {
    if (row.line < first.line || !isData(row)) return;
    if (chosen.length === 1 && hasCellsPast(row.cells, first.cells.length)) {
      findings.addFault(
        `${fileName}, line ${row.line}: there are more cells than columns. Put quotes around a word that holds a separator.`,
      );
    }
    for (const index of chosen) texts.push(row.cells[index] ?? '');
    lineNumbers.push(row.line);
    last = row;
  });
  if (lineNumbers.length > 2 && isTotalRow(last, all)) {
    findings.warnings.push(`line ${last.line}: this is taken for a row of totals, and left out.`);
    texts.length -= chosen.length;
  }
  return { texts, placeOf: (index) => `line ${lineNumbers[Math.floor(index / chosen.length)]}` };
}
