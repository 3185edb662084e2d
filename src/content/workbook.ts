import { stringify } from 'csv-stringify/sync';
import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../common/errors.ts';
import { quoted } from '../common/text.ts';

/** The name of a sheet that explains the others. */
const NOTES = /\b(instructions?|read ?me|help|how to|guide|notes?|about)\b/i;
const SHEETS_NAMED = 5;

/**
 * An .xlsx workbook as tab-separated text, with a line for each row. Throws an InputError that names the cause, whose
 * message is to follow the file's name.
 */
export async function textOfWorkbook(bytes: Uint8Array, limitMegabytes: number): Promise<string> {
  const sheets = (await sheetsIn(bytes, limitMegabytes))
    .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }))
    .filter(({ rows }) => rows.some(isFilled));
  const besidesNotes = sheets.filter(({ name }) => !NOTES.test(name));
  const tables = besidesNotes.length > 0 ? besidesNotes : sheets;
  const headers = new Set(tables.map(({ rows }) => rows.find(isFilled)?.join('\t').trimEnd()));
  if (headers.size > 1) {
    const names = tables.slice(0, SHEETS_NAMED).map(({ name }) => quoted(name, 31));
    throw new InputError(
      `has sheets that begin with different rows: ${names.join(', ')}. Save the one that you want as a file of its own.`,
    );
  }
  // The quotes keep a sheet of one column from being parted at its commas.
  return stringify(
    tables.flatMap(({ rows }) => rows),
    { delimiter: '\t', quoted_match: /[,;|]/ },
  );
}

const isFilled = (row: readonly string[]): boolean => row.some(Boolean);

async function sheetsIn(bytes: Uint8Array, limitMegabytes: number): ReturnType<typeof readWorkbook> {
  try {
    if (unpackedSize(bytes) <= limitMegabytes * 2 ** 20) return await readWorkbook(Uint8Array.from(bytes).buffer);
  } catch {
    throw new InputError('is a damaged Excel workbook. Open it and save it again, or save it as CSV (UTF-8).');
  }
  throw new InputError(`unpacks to more than the limit of ${limitMegabytes} MB. Save it as CSV (UTF-8).`);
}

/** By the archive's own list, so that nothing is unpacked. No part is ever given more room than it is listed with. */
function unpackedSize(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}

function cellText(cell: unknown): string {
  // Excel shows 15 digits, so 0.1 + 0.2 is 0.3 there.
  if (typeof cell === 'number') return `${Number(cell.toPrecision(15))}`;
  if (!(cell instanceof Date)) return `${cell ?? ''}`;
  const [date = '', time = ''] = new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON()?.split(/[T.]/) ?? [];
  const clock = time.replace(/:00$/, '');
  // A time alone is stored as a day of 1899.
  if (date < '1900') return clock;
  return clock === '00:00' ? date : `${date} ${clock}`;
}
