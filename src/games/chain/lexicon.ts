import { distance } from 'fastest-levenshtein';
import pluralize from 'pluralize';
import { keyOf, type Language, tidy } from './spelling.ts';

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
  lines: readonly string[];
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

function firstLineFrom(lines: readonly string[], text: string): number {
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

const ARTICLE = /^(?:the|an?) /i;
const TURKISH_LETTERS: Record<string, string> = { c: 'cç', g: 'gğ', i: 'iı', o: 'oö', s: 'sş', u: 'uü' };
/** Shorter words have so many neighbours that the nearest would be a free hint. */
const SHORTEST_MISSPELLING = 4;
const LETTERS_FOR_TWO_SLIPS = 7;

/** The singular of a plural, or the plural of a singular. */
export function otherNumbers(word: string): string[] {
  const [one, many] = [pluralize.singular(word), pluralize.plural(word)];
  // "news" has no singular, so it is not the plural of "new".
  const plural = pluralize.singular(many) === many ? word : many;
  // The library takes "brownies" for the plural of "browny".
  const withoutS = one === word ? word : word.replace(/s$/, '');
  return [one, plural, withoutS].filter((form) => form !== word);
}

/** Names have no plurals: Adams is not Adam. */
const isCommonNoun = ({ word }: WordEntry): boolean => /(?:^|[ -])\p{Ll}\S*$/u.test(word);

function englishForms(lexicon: Lexicon, typed: string): WordEntry[] {
  const bare = typed.toLowerCase().replace(ARTICLE, '');
  const find = (words: string[]): WordEntry[] => words.flatMap((word) => findEntry(lexicon, word) ?? []);
  return [...find([bare, `the ${bare}`]), ...find(otherNumbers(bare)).filter(isCommonNoun)];
}

/** For a keyboard without Turkish letters: Ayse is Ayşe. */
function turkishForms(lexicon: Lexicon, typed: string): WordEntry[] {
  const plain = keyOf(typed, 'en');
  const [initial = ''] = plain;
  return [...(TURKISH_LETTERS[initial] ?? initial)]
    .flatMap((letter) => [...entriesStarting(lexicon, letter, FAMILIARITY.accepted)])
    .filter(({ key }) => key.length === plain.length && keyOf(key, 'en') === plain);
}

/** For a word that the list lacks: the entries that differ from it only by a plural, an article or Turkish letters. */
export function listedForms(lexicon: Lexicon, typed: string): WordEntry[] {
  return (lexicon.lang === 'tr' ? turkishForms : englishForms)(lexicon, tidy(typed));
}

/** The entry that a misspelling is closest to, among those that begin as it does or as the link does. */
export function nearestEntry(lexicon: Lexicon, typed: string, link: string): WordEntry | undefined {
  const key = keyOf(typed, lexicon.lang);
  if (key.length < SHORTEST_MISSPELLING) return undefined;
  const sorted = (text: string): string => [...text].sort().join('');
  let nearest: WordEntry | undefined;
  let fewest = key.length < LETTERS_FOR_TWO_SLIPS ? 2 : 3;
  for (const start of new Set([link, [...key][0] as string])) {
    for (const entry of entriesStarting(lexicon, start)) {
      if (Math.abs(entry.key.length - key.length) >= fewest) continue;
      const edits = distance(key, entry.key);
      // Two letters that change places are one slip.
      const slips = edits === 2 && sorted(key) === sorted(entry.key) ? 1 : edits;
      if (slips < fewest) [nearest, fewest] = [entry, slips];
    }
  }
  return nearest;
}
