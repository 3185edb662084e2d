import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from './errors.ts';
import { fieldName } from './json.ts';

export interface TableRow {
  line: number;
  fields: Record<string, string>;
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN_LINES = 50;

/** Reads CSV or TSV as spreadsheets save it. The header is the first line that names the `required` fields. */
export function parseTable(text: string, fileName: string, required: readonly string[]): TableRow[] {
  const lines = text.split('\n');
  const { index, delimiter, names } = findHeader(lines, fileName, required);
  const twice = names.find((name, column) => name !== '' && names.indexOf(name) !== column);
  if (twice) throw new InputError(`${fileName}, line ${index + 1}: two columns are named "${twice}".`);

  const tableRows: TableRow[] = [];
  let line = index + 2;
  const take = (cells: string[], lastLine: number): void => {
    const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (filled > names.findLastIndex((name) => name !== '') + 1) {
      throw new InputError(
        `${fileName}, line ${line}: there are more cells than columns. Put quotes around text that holds a ${delimiter === '\t' ? 'tab' : `"${delimiter}"`}.`,
      );
    }
    const repeatsHeader = names.every((name, column) => fieldName(cells[column] ?? '') === name);
    if (filled > 0 && !repeatsHeader) {
      tableRows.push({ line, fields: Object.fromEntries(names.map((name, column) => [name, cells[column] ?? ''])) });
    }
    line = index + lastLine + 2;
  };
  try {
    parse(lines.slice(index + 1).join('\n'), {
      ...dialect(delimiter),
      on_record(cells: string[], { lines: lastLine }) {
        take(cells, lastLine);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${fileName}, line ${line}: a quote is out of place or never closed.`);
  }
  return tableRows;
}

function dialect(delimiter: string): object {
  return { delimiter, record_delimiter: '\n', relax_quotes: true, relax_column_count: true, trim: true };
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
