import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from './errors.ts';
import type { Findings } from './faults.ts';
import { fieldName } from './json.ts';
import { counted } from './text.ts';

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
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 50;

/** The rows of CSV or TSV that are not blank. Throws an InputError for a quote that is never closed. */
export function splitRows(text: string, delimiter: string, fileName: string, firstLine = 1): CellRow[] {
  const rows: CellRow[] = [];
  const lines = text.split('\n');
  let linesRead = 0;
  try {
    parse(text, {
      ...{ delimiter, record_delimiter: '\n', relax_quotes: true, relax_column_count: true, trim: true },
      on_record(cells: string[], { lines: lastLine }) {
        const raw = lines.slice(linesRead, lastLine).join('\n');
        if (cells.some((cell) => cell.trim() !== '')) rows.push({ line: firstLine + linesRead, cells, raw });
        linesRead = lastLine;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${fileName}, line ${firstLine + linesRead}: a quote is out of place or never closed.`);
  }
  return rows;
}

/** Reads CSV or TSV as spreadsheets save it. The header is the first line that names the `required` fields. */
export function parseTable(
  text: string,
  fileName: string,
  { required, known }: { required: readonly string[]; known: readonly string[] },
  findings: Findings,
): TableRow[] {
  const lines = text.split('\n');
  const { index, delimiter, names } = findHeader(lines, fileName, required);
  const twice = names.find((name, column) => name !== '' && names.indexOf(name) !== column);
  if (twice) throw new InputError(`${fileName}, line ${index + 1}: two columns are named "${twice}".`);
  findings.noteUnknownFields(names, known, `line ${index + 1}`);
  return splitRows(lines.slice(index + 1).join('\n'), delimiter, fileName, index + 2)
    .filter(({ cells }) => !names.every((name, column) => fieldName(cells[column] ?? '') === name))
    .map((row) => tableRow(row, names, delimiter, findings));
}

/** A row that may have slipped a column has a fault if that is likely, and gets a warning if it is only possible. */
function tableRow(
  { line, cells, raw }: CellRow,
  names: readonly string[],
  delimiter: string,
  findings: Findings,
): TableRow {
  const fields = Object.fromEntries(names.map((name, column) => [name, cells[column] ?? '']));
  const columns = names.findLastIndex((name) => name !== '') + 1;
  const advice = `Put quotes around text that holds a ${delimiter === '\t' ? 'tab' : `"${delimiter}"`}`;
  if (cells.findLastIndex((cell) => cell.trim() !== '') >= columns) {
    return { line, fields, fault: `there are more cells than columns. ${advice}` };
  }
  const splitsText = hasDelimiterInText(raw, delimiter);
  if (cells.length < columns || cells.length > names.length) {
    const mismatch = `the row has ${counted(cells.length, 'cell')}, and the header ${columns}. ${advice}`;
    if (splitsText) return { line, fields, fault: mismatch };
    findings.warnings.push(`line ${line}: ${mismatch}.`);
  } else if (splitsText) {
    findings.warnings.push(`line ${line}: a sentence seems to be split between two cells. ${advice}.`);
  }
  return { line, fields };
}

/** In prose a space follows a comma. That tells it from the row's other delimiters, if those have none. */
function hasDelimiterInText(raw: string, delimiter: string): boolean {
  if (delimiter !== ',' && delimiter !== ';') return false;
  const [, ...later] = raw.replace(/"[^"]*"/g, '"').split(delimiter);
  return later.some((cell) => /^ [\p{L}\p{N}]/u.test(cell)) && later.some((cell) => /^\S/.test(cell));
}

function findHeader(
  lines: readonly string[],
  fileName: string,
  required: readonly string[],
): { index: number; delimiter: string; names: string[] } {
  const candidates = lines.slice(0, HEADER_WITHIN_LINES).flatMap((line, index) =>
    DELIMITERS.map((delimiter) => {
      const names = line.split(delimiter).map((cell) => fieldName(cell.replaceAll('"', '')));
      return { index, delimiter, names, missing: required.filter((name) => !names.includes(name)) };
    }),
  );
  const best = candidates.reduce((one, other) => (other.missing.length < one.missing.length ? other : one));
  if (best.missing.length === 0) return best;
  if (best.missing.length === required.length) {
    throw new InputError(`${fileName}, line 1: there is no header row. It needs the columns ${required.join(', ')}.`);
  }
  throw new InputError(`${fileName}, line ${best.index + 1}: the header has no column for ${best.missing.join(', ')}.`);
}
