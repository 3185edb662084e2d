// Schemas that set limits on what comes from a save or from the network.
import * as v from 'valibot';
import { DAY_MS } from '../common/dates.ts';
import { InputError } from '../common/errors.ts';
import { NAME_LENGTH, nameProblem, tidyName } from '../common/names.ts';
import { plainLines, plainText } from '../common/text.ts';

/** These limits on stored values are far above anything that play produces, so only damage exceeds them. */
const LONGEST_TEXT = 10_000;
const LONGEST_LIST = 100_000;
const TEN_YEARS_MS = 10 * 365 * DAY_MS;

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function between(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function textUpTo(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

export const boundedText = textUpTo(LONGEST_TEXT);
export const boundedCount = whole(0, 100_000_000);
export const boundedMs = between(0, TEN_YEARS_MS);

/** The length is checked first, so that a huge list is refused without being read. */
export function boundedList<Input, Item>(
  item: v.GenericSchema<Input, Item>,
  longest = LONGEST_LIST,
): v.GenericSchema<Input[], Item[]> {
  const isShortEnough = (list: unknown): boolean => !Array.isArray(list) || list.length <= longest;
  return v.pipe(v.custom<Input[]>(isShortEnough, `A list has more than ${longest} items.`), v.array(item));
}

/** Text from the network loses whatever could move a cursor or change a colour. */
export function line(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest), v.transform(plainText));
}

export function lines(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest), v.transform(plainLines));
}

export const playerName = v.pipe(
  v.string(),
  v.maxLength(NAME_LENGTH),
  v.transform(tidyName),
  v.check((name) => !nameProblem(name), 'A name is 1 to 24 columns wide.'),
);

/** Numbers a room's members; a number is never used twice in one room. */
export const memberId = whole(1);
export const milliseconds = between(-DAY_MS, DAY_MS);

export const MESSAGE_BYTES = 200_000;
/** How much of a message a host's own content may fill. */
export const CONTENT_BYTES = MESSAGE_BYTES - 2000;

export function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** As many of a host's items, from the start, as one message takes. */
export function itemsThatFit<Item>(items: readonly Item[], most: number, file: string): Item[] {
  let bytes = 0;
  const taken = items.slice(0, most).filter((item) => {
    bytes += bytesOf(item) + 1;
    return bytes <= CONTENT_BYTES;
  });
  if (taken.length === 0) throw new InputError(`${file} is too large for a room, which takes ${CONTENT_BYTES} bytes.`);
  return taken;
}
