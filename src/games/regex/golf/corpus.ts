/**
 * All the lines laid end to end, so that a set of places in them is one row of bits, and a pattern
 * moves through every line at once by shifts and additions.
 */
export interface Corpus {
  /** The lines, with a line feed before and after each. */
  text: string;
  /** For each place, the index of its match line, or SKIP. A line owns the line feed after it. */
  owners: Int32Array;
}

/** Thirty bits to a number, so that a sum of two stays a small integer. */
export type Places = number[];
export const BITS = 30;
const FULL = 2 ** BITS - 1;
export const SKIP = -1;

export function corpusOf(match: readonly string[], skip: readonly string[]): Corpus {
  const lines = [...skip, ...match];
  const text = `\n${lines.join('\n')}\n`;
  const owners = new Int32Array(text.length).fill(SKIP);
  let start = 1;
  for (const [index, line] of lines.entries()) {
    if (index >= skip.length) owners.fill(index - skip.length, start, start + line.length + 1);
    start += line.length + 1;
  }
  return { text, owners };
}

/** The corpus read from its far end, for growing patterns leftwards. */
export function mirrorOf({ text, owners }: Corpus): Corpus {
  const last = text.length - 1;
  return {
    text: text.split('').reverse().join(''),
    owners: owners.map((_, at) => owners[text[last - at] === '\n' ? last - at + 1 : last - at] ?? SKIP),
  };
}

export function placesOf({ text }: Corpus, indexes: readonly number[]): Places {
  const places: Places = new Array(Math.ceil(text.length / BITS)).fill(0);
  for (const at of indexes) (places[(at / BITS) | 0] as number) |= 1 << (at % BITS);
  return places;
}

export function placesWhere(corpus: Corpus, holds: (at: number) => boolean): Places {
  const indexes: number[] = [];
  for (let at = 1; at < corpus.text.length; at++) if (holds(at)) indexes.push(at);
  return placesOf(corpus, indexes);
}

/** Lists, in order, the places that are in both sets. */
export function indexesInBoth(first: Places, second: Places): number[] {
  const indexes: number[] = [];
  for (let limb = 0; limb < first.length; limb++) {
    for (let bits = (first[limb] as number) & (second[limb] as number); bits !== 0; bits &= bits - 1) {
      indexes.push(limb * BITS + 31 - Math.clz32(bits & -bits));
    }
  }
  return indexes;
}

export function overlap(first: Places, second: Places): boolean {
  for (let limb = first.length - 1; limb >= 0; limb--) {
    if (((first[limb] as number) & (second[limb] as number)) !== 0) return true;
  }
  return false;
}

/** Where matching one accepted character leads. */
export function once(from: Places, accepted: Places): Places {
  const to = from.slice();
  let carry = 0;
  for (let limb = 0; limb < from.length; limb++) {
    const moving = (from[limb] as number) & (accepted[limb] as number);
    to[limb] = ((moving << 1) & FULL) | carry;
    carry = moving >> (BITS - 1);
  }
  return to;
}

/** Where matching any number of them leads: an addition carries each bit to the end of its run. */
export function repeatedly(from: Places, accepted: Places): Places {
  const to = from.slice();
  let carry = 0;
  for (let limb = 0; limb < from.length; limb++) {
    const run = accepted[limb] as number;
    const sum = ((from[limb] as number) & run) + run + carry;
    to[limb] = ((sum & FULL) ^ run) | (from[limb] as number);
    carry = sum >> BITS;
  }
  return to;
}

export function onceOrMore(from: Places, accepted: Places): Places {
  return repeatedly(once(from, accepted), accepted);
}

export function exactly(count: number, from: Places, accepted: Places): Places {
  let places = from;
  for (let taken = 0; taken < count; taken++) places = once(places, accepted);
  return places;
}
