import { sum } from '../../../common/numbers.ts';
import { truncate } from '../../../common/text.ts';
import { firstWideRow, type Row, splitRows } from '../../../content/table.ts';
import { tidy } from '../spelling.ts';
import {
  ALL_COLUMNS,
  type Cells,
  chooseColumns,
  hasLetters,
  holdsText,
  isHeadedBy,
  isWordHeading,
  type ListFile,
  SAMPLE_SIZE,
} from './cells.ts';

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
