import { distance } from 'fastest-levenshtein';
import pluralize from 'pluralize';
import { entriesStarting, FAMILIARITY, findEntry, type Lexicon, type WordEntry } from './lexicon.ts';
import { keyOf, tidy } from './spelling.ts';

const ARTICLE = /^(?:the|an?) /i;
const TURKISH_LETTERS: Record<string, string> = { c: 'cç', g: 'gğ', i: 'iı', o: 'oö', s: 'sş', u: 'uü' };
/** Shorter words have so many neighbours that the nearest would be a free hint. */
const SHORTEST_MISSPELLING = 4;
const LETTERS_FOR_TWO_SLIPS = 7;

/** The singular of a plural, or the plural of a singular. */
export function otherNumbers(word: string): string[] {
  const [one, many] = [pluralize.singular(word), pluralize.plural(word)];
  // The second keeps "new" from "news"; the third finds "brownie", which pluralize takes for "browny".
  return [one, pluralize.singular(many) === many ? word : many, one === word ? word : word.replace(/s$/, '')].filter(
    (form) => form !== word,
  );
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

/** The entries that a word which the list lacks is another form of: a plural, with an article, or without accents. */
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
