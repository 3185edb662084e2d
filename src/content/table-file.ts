import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../common/errors.ts';
import { sum } from '../common/numbers.ts';
import { counted } from '../common/text.ts';
import { fieldName } from './json.ts';
import { regularRecords } from './regular-records.ts';

export interface CellRow {
  line: number;
  cells: string[];
  /** The row as the file has it. */
  raw: string;
}

export interface TableRow {
  line: number;
  fields: Record<string, string>;
  /** Why its cells cannot be matched to the columns. */
  fault?: string;
  /** Why they may be matched wrongly. */
  doubt?: string;
}

export interface Header {
  line: number;
  delimiter: string;
  /** As `fieldName` spells them. */
  names: string[];
  /** The required fields that it lacks. */
  missing: string[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 50;

/** The rows of CSV or TSV that are not blank. Throws an InputError for a quote that is never closed. */
export function splitRows(text: string, delimiter: string, fileName: string, firstLine = 1): CellRow[] {
  const dialect = { delimiter, record_delimiter: '\n', relax_quotes: true, relax_column_count: true, ltrim: true };
  try {
    const lines = text.split('\n');
    const rows: CellRow[] = [];
    let linesRead = 0;
    for (const record of regularRecords(text, delimiter) ?? parse(text, dialect)) {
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

/** Counted here, as the parser is several times slower when it reports each record's line. */
function linesIn(record: readonly string[]): number {
  return record.reduce((lines, cell) => lines + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 1);
}

/** The parser's own trimming refuses a cell that begins with a quotation, such as `"Dry" seas`. */
function trimmedCell(cell: string): string {
  return (cell[0] === '"' ? cell.replace(/^"(.*)"\s+$/s, '$1') : cell).trim();
}

/** The early line that names the most `required` fields. Each of those is a list of the names that it may have. */
export function findHeader(text: string, required: readonly (readonly string[])[]): Header {
  const candidates = text.split('\n', HEADER_WITHIN_LINES).flatMap((line, index) =>
    DELIMITERS.map((delimiter): Header => {
      const names = line.split(delimiter).map((cell) => fieldName(cell.replaceAll('"', '')));
      const absent = required.filter((spellings) => !spellings.some((name) => names.includes(name)));
      return { line: index + 1, delimiter, names, missing: absent.map(([name = '']) => name) };
    }),
  );
  return candidates.reduce((one, other) => (other.missing.length < one.missing.length ? other : one));
}

/** Reads CSV or TSV as spreadsheets save it. */
export function rowsUnder({ line, delimiter, names }: Header, text: string, fileName: string): TableRow[] {
  const twice = names.find((name, column) => name !== '' && names.indexOf(name) !== column);
  if (twice) throw new InputError(`${fileName}, line ${line}: two columns are named "${twice}".`);
  return splitRows(text.split('\n').slice(line).join('\n'), delimiter, fileName, line + 1)
    .filter(({ cells }) => !names.every((name, column) => namesColumn(cells[column] ?? '', name)))
    .map((row) => matchColumns(row, names, delimiter));
}

function namesColumn(cell: string, name: string): boolean {
  return cell.length <= 2 * name.length + 2 && fieldName(cell) === name;
}

/** A row that may have slipped a column has a fault if that is likely, and a doubt if it is only possible. */
export function matchColumns({ line, cells, raw }: CellRow, names: readonly string[], delimiter: string): TableRow {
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
