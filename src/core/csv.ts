import { stringify } from 'csv-stringify/sync';
import { plainText } from './text.ts';

/** Cells that a spreadsheet would run as a formula are marked as text. */
export function csvText(records: readonly object[], columns: string[]): string {
  const cast = { string: plainText, object: (value: object): string => plainText(JSON.stringify(value)) };
  return stringify([...records], { header: true, columns, escape_formulas: true, cast }).trimEnd();
}
