import * as v from 'valibot';

/** Schemas for stored values. The defaults are far above anything that play produces, so only damage exceeds them. */
const LONGEST_TEXT = 10_000;
const LONGEST_LIST = 100_000;
const TEN_YEARS_MS = 10 * 365 * 24 * 3600 * 1000;

export function wholeUpTo(most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
}

export function textUpTo(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

export const boundedText = textUpTo(LONGEST_TEXT);
export const boundedCount = wholeUpTo(100_000_000);
export const boundedMs = v.pipe(v.number(), v.minValue(0), v.maxValue(TEN_YEARS_MS));

/** The length is checked first, so that a huge list is refused without being read. */
export function boundedList<Input, Item>(
  item: v.GenericSchema<Input, Item>,
  longest = LONGEST_LIST,
): v.GenericSchema<Input[], Item[]> {
  const isShortEnough = (list: unknown): boolean => !Array.isArray(list) || list.length <= longest;
  return v.pipe(v.custom<Input[]>(isShortEnough, `A list has more than ${longest} items.`), v.array(item));
}
