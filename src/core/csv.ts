import { stringify } from 'csv-stringify/sync';
import { plainText } from './text.ts';

/** Cells that a spreadsheet would run as a formula are marked as text. */
export function csvText(records: readonly object[], columns: string[]): string {
  const cast = {
    boolean: (value: boolean): string => (value ? 'yes' : 'no'),
    string: plainText,
    object: (value: object): string => plainText(JSON.stringify(value)),
  };
  return stringify([...records], { header: true, columns, escape_formulas: true, cast }).trimEnd();
}

/** A whole file. Excel reads it as UTF-8 only after a byte-order mark, which plain ASCII does without. */
export function forSpreadsheet(csv: string): string {
  return `${/\P{ASCII}/u.test(csv) ? '\ufeff' : ''}${csv}\n`;
}
