// Dates in a table, as people type them and as spreadsheets save them.
import { addDays, isRealDay, MONTHS } from '../common/dates.ts';
import { twoDigits } from '../common/numbers.ts';

/** Where a spreadsheet's count of days begins. */
const SERIAL_ZERO = '1899-12-30';
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? */i;
const TIME = /,?[ T]+\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m)?Z?$/i;
const NUMERIC = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d\d|\d{4})$/;

function realDay(year: string, month: number, day: number): string | undefined {
  const date = `${year.padStart(4, '20')}-${twoDigits(month)}-${twoDigits(day)}`;
  return isRealDay(date) ? date : undefined;
}

const monthNumber = (name: string): number =>
  MONTHS.findIndex((month) => name.toLowerCase().startsWith(month.toLowerCase())) + 1;

type Order = 'dayFirst' | 'monthFirst';

/** The day that a cell names in each order, as YYYY-MM-DD. Most ways of writing it name the same in both. */
function readings(cell: string): Record<Order, string | undefined> {
  const text = cell.trim().replace(WEEKDAY, '').replace(TIME, '');
  const inBoth = (date: string | undefined): Record<Order, string | undefined> => ({
    dayFirst: date,
    monthFirst: date,
  });
  if (/^[45]\d{4}$/.test(text)) return inBoth(addDays(SERIAL_ZERO, Number(text)));
  const [, first, mark, second, lastYear] = NUMERIC.exec(text) ?? [];
  if (lastYear) {
    const dayFirst = realDay(lastYear, Number(second), Number(first));
    // Nobody puts the month first between dots.
    return mark === '.' ? inBoth(dayFirst) : { dayFirst, monthFirst: realDay(lastYear, Number(first), Number(second)) };
  }
  const forms = [
    /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/,
    /^(?<day>\d\d?)(st|nd|rd|th)?[-. ]+(?<month>[a-z]+)[-., ]+(?<year>\d\d|\d{4})$/i,
    /^(?<month>[a-z]+)[-. ]+(?<day>\d\d?)(st|nd|rd|th)?[-, ]+(?<year>\d{4})$/i,
  ];
  const { year, month = '', day } = forms.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  return inBoth(year && realDay(year, Number(month) || monthNumber(month), Number(day)));
}

/**
 * Returns a reader for the cells of one column, as only the whole column can show whether the day or the month comes
 * first. The reader gives the day that a cell names, or both if it is in doubt, or none.
 */
export function dateReader(column: readonly string[]): (cell: string) => string[] {
  const all = column.map(readings);
  const orders: Order[] = ['dayFirst', 'monthFirst'];
  const fitting = orders.filter((order) => all.every((each) => each[order] || !(each.dayFirst ?? each.monthFirst)));
  return (cell) => [
    ...new Set((fitting.length > 0 ? fitting : orders).flatMap((order) => readings(cell)[order] ?? [])),
  ];
}
