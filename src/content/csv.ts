import { stringify } from 'csv-stringify/sync';
import { plainText } from '../common/text.ts';

/**
 * Where lists are parted by semicolons, a spreadsheet starts a new cell at one. Quotes do not stop it, as they open in
 * the middle of what it takes for a cell. Tabs never reach the file.
 */
const BEFORE_FORMULA = /;(?=[\s"]*[-=+@－＝＋＠])/g;

/** Cells that a spreadsheet would run as a formula are marked as text. */
export function csvText(records: readonly object[], columns: string[]): string {
  const cast = {
    boolean: (value: boolean): string => (value ? 'yes' : 'no'),
    string: (value: string): string => plainText(value).replace(BEFORE_FORMULA, ";'"),
    object: (value: object): string => plainText(JSON.stringify(value)).replaceAll(';', '\\u003b'),
  };
  return stringify([...records], { header: true, columns, escape_formulas: true, quoted_match: ';', cast }).trimEnd();
}

/** A whole file. Excel reads it as UTF-8 only after a byte-order mark, which plain ASCII does without. */
export function forSpreadsheet(csv: string): string {
  return `${/\P{ASCII}/u.test(csv) ? '\ufeff' : ''}${csv}\n`;
}
