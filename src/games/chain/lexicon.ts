import { keyOf, type Language } from './spelling.ts';

/** How well known a word is. An `accepted` word may be played by a person, but is never dealt or suggested. */
export const FAMILIARITY = { everyday: 0, familiar: 1, known: 2, accepted: 3 } as const;
export type Familiarity = (typeof FAMILIARITY)[keyof typeof FAMILIARITY];

export const LONGEST_WORD = 60;

export interface WordEntry {
  /** As it is shown. */
  word: string;
  key: string;
  /** The key of the main spelling, which a word shares with its aliases. */
  id: string;
  familiarity: Familiarity;
}

export interface Lexicon {
  /** A built-in list's name, or a file's. */
  name: string;
  lang: Language;
  /** Sorted lines from `lineOf`. They are searched as they stand, so that a long list needs no index. */
  lines: Pick<readonly string[], 'length' | 'at'>;
  /** Only for a player's own file: its words, as a suspended game keeps them. */
  packed?: string;
}

/** The familiarity digit and the key, then the shown form and the id where they differ from the key. */
export function lineOf({ word, key, id, familiarity }: WordEntry): string {
  if (word === key && id === key) return `${familiarity}${key}`;
  return `${familiarity}${key}\t${word === key ? '' : word}\t${id === key ? '' : id}`.trimEnd();
}

function entryOf(line: string): WordEntry {
  const familiarity = Number(line[0]) as Familiarity;
  const rest = line.slice(1);
  if (!rest.includes('\t')) return { word: rest, key: rest, id: rest, familiarity };
  const [key = '', word, id] = rest.split('\t');
  return { word: word || key, key, id: id || key, familiarity };
}

function firstLineFrom(lines: Lexicon['lines'], text: string): number {
  let low = 0;
  for (let high = lines.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((lines.at(middle) as string) < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The entries whose key begins with `prefix`, most familiar first. */
export function* entriesStarting(
  { lines }: Lexicon,
  prefix: string,
  rarest: Familiarity = FAMILIARITY.known,
): Generator<WordEntry> {
  for (let familiarity = 0; familiarity <= rarest; familiarity++) {
    const start = `${familiarity}${prefix}`;
    for (let index = firstLineFrom(lines, start); lines.at(index)?.startsWith(start); index++) {
      yield entryOf(lines.at(index) as string);
    }
  }
}

/** At most this many everyday entries, spread evenly through the alphabet. */
export function everydaySample({ lines }: Lexicon, most: number): WordEntry[] {
  const count = firstLineFrom(lines, `${FAMILIARITY.familiar}`);
  const length = Math.min(count, most);
  return Array.from({ length }, (_, index) => entryOf(lines.at(Math.floor((index * count) / length)) as string));
}

export function findEntry({ lines, lang }: Lexicon, word: string): WordEntry | undefined {
  const key = keyOf(word, lang);
  if (key === '') return undefined;
  for (const familiarity of Object.values(FAMILIARITY)) {
    const entry = entryOf(lines.at(firstLineFrom(lines, `${familiarity}${key}`)) ?? '');
    if (entry.key === key) return entry;
  }
  return undefined;
}
