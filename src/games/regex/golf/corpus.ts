import { toJavaScript } from '../explain/syntax.ts';
import { spellText } from './spelling.ts';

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
function once(from: Places, accepted: Places): Places {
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

/** One thing that a stem can grow by: an atom, perhaps with a quantifier. */
export interface Token {
  source: string;
  /** 1 if a regex engine may have to backtrack over it. */
  repeats: number;
  accepted: Places;
  advance(from: Places, accepted: Places): Places;
}

const MOST_CHARACTERS = 64;
/** Fewer dots than these are no longer written out. */
const DOT_COUNTS = [5, 6, 7, 8, 9];

function commonestCharacters({ text, owners }: Corpus): string[] {
  const counts = new Map<string, number>();
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (owners[at] !== SKIP && character !== '\n') counts.set(character, (counts.get(character) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_CHARACTERS)
    .map(([character]) => character);
}

function perhaps(from: Places, accepted: Places): Places {
  return once(from, accepted).map((bits, limb) => bits | (from[limb] as number));
}

function quantified(source: string, accepted: Places): Token[] {
  return [
    { source, repeats: 0, accepted, advance: once },
    { source: `${source}*`, repeats: 1, accepted, advance: repeatedly },
    { source: `${source}+`, repeats: 1, accepted, advance: onceOrMore },
    { source: `${source}?`, repeats: 1, accepted, advance: perhaps },
  ];
}

function countedDots(count: number, accepted: Places): Token {
  return { source: `.{${count}}`, repeats: 0, accepted, advance: (from) => exactly(count, from, accepted) };
}

export function tokensOf(corpus: Corpus, gameEscapes: boolean): Token[] {
  const { text } = corpus;
  const acceptedBy = (source: string): Places => {
    const regex = new RegExp(toJavaScript(source));
    return placesWhere(corpus, (at) => text[at] !== '\n' && regex.test(text.charAt(at)));
  };
  const dot = acceptedBy('.');
  const classes = gameEscapes ? ['\\v', '\\c'] : ['\\d', '\\D', '\\w', '\\W', '\\S'];
  return [
    ...quantified('.', dot),
    ...commonestCharacters(corpus).flatMap((character) =>
      quantified(
        spellText(character),
        placesWhere(corpus, (at) => text[at] === character),
      ),
    ),
    ...classes.flatMap((source) => quantified(source, acceptedBy(source))),
    ...DOT_COUNTS.map((count) => countedDots(count, dot)),
  ];
}
