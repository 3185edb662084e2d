import { InputError } from '../../common/errors.ts';
import { MESSAGE_BYTES } from './limits.ts';

/** Leaves room in the message for the rest of it. */
export const CONTENT_BYTES = MESSAGE_BYTES - 2000;

export function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** As many of a host's items, from the start, as one message takes. */
export function fitting<Item>(items: readonly Item[], most: number, file: string): Item[] {
  let bytes = 0;
  const taken = items.slice(0, most).filter((item) => {
    bytes += bytesOf(item) + 1;
    return bytes <= CONTENT_BYTES;
  });
  if (taken.length === 0) throw new InputError(`${file} is too large for a room, which takes ${CONTENT_BYTES} bytes.`);
  return taken;
}
