import { splitRows } from '../../../core/table-file.ts';
import { truncate } from '../../../core/text.ts';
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

const DELIMITERS = ['\t', ';', '|', ','];

function filledCells(line: string, delimiter: string): number {
  const cells = line
    .replace(/"[^"]+"/g, 'x')
    .replaceAll('""', '')
    .split(delimiter)
    .filter((cell) => cell.trim());
  // A lone comma before a space belongs to a name, as in "Washington, D.C.".
  return delimiter === ',' && cells.length === 2 && cells[1]?.startsWith(' ') && !line.includes('", ')
    ? 1
    : cells.length;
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

function rowsOf(lines: readonly string[], delimiter: string, fileName: string): Row[] {
  // Where quotes only wrap whole cells, splitting is enough, and several times quicker than the CSV parser.
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as string;
    let cells = splitAt(line, delimiter);
    if (/["\s]/.test(line)) {
      cells = cells.map((cell) => (/^"[^"]*"$/.test(cell) ? cell.slice(1, -1) : cell).trim());
      if (cells.some((cell) => cell.includes('"'))) return splitRows(lines.join('\n'), delimiter, fileName);
    }
    if (cells.some(Boolean)) rows.push({ line: index + 1, cells });
  }
  return rows;
}

const hasCellsPast = (cells: readonly string[], count: number): boolean =>
  cells.length > count && cells.findLastIndex(Boolean) >= count;

function sampleOf(rows: readonly Row[], column: number): string[] {
  return rows.slice(0, SAMPLE_SIZE).flatMap(({ cells }) => cells[column] || []);
}

/** A header names the words or the chosen column, or has text above a column of numbers. */
function isHeader([first, ...rest]: readonly Row[], column: string): boolean {
  return (first?.cells ?? []).some((cell, index) => {
    const sample = sampleOf(rest, index);
    const isAboveNumbers = hasLetters(cell) && sample.length > 0 && !holdsText({ heading: cell, sample });
    return isWordHeading(cell) || isHeadedBy(cell, column) || isAboveNumbers;
  });
}

export function tableCells(lines: readonly string[], delimiter: string, reading: Reading): Cells {
  const { fileName, column, findings } = reading;
  const all = rowsOf(lines, delimiter, fileName);
  const start = Math.max(
    0,
    all.findIndex(({ cells }) => cells.filter(Boolean).length > 1),
  );
  for (const { line } of all.slice(0, start))
    findings.warnings.push(`line ${line}: this is taken for a title, and left out.`);
  const table = all.slice(start);
  const [first = { line: 1, cells: [] }] = table;
  const header = table.length > 1 && isHeader(table, column) ? first.cells : undefined;
  const rows = header
    ? table.filter(({ cells }) => cells[0] !== header[0] || header.some((heading, index) => cells[index] !== heading))
    : table;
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
  if (chosen.length === 1) {
    if (!header && columns.filter(holdsText).length > 1) {
      const word = truncate(tidy(first.cells[only] ?? ''), 40);
      findings.warnings.push(
        `line ${first.line}: "${word}" is read as a word. If it is a heading, name the column by it.`,
      );
    }
    for (const { line } of rows.filter(({ cells }) => hasCellsPast(cells, first.cells.length))) {
      findings.addFault(
        `${fileName}, line ${line}: there are more cells than columns. Put quotes around a word that holds a separator.`,
      );
    }
  }
  return {
    texts:
      chosen.length === 1
        ? rows.map(({ cells }) => cells[only] ?? '')
        : rows.flatMap(({ cells }) => chosen.map((index) => cells[index] ?? '')),
    placeOf: (index) => `line ${rows[Math.floor(index / chosen.length)]?.line}`,
  };
}
