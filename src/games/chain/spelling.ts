import { plainText } from '../../common/text.ts';

export const LANGUAGES = ['en', 'tr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_FORMS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  '&': 'and',
};

function withoutAccents(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[ßæœøłđðþħıς&]/g, (letter) => PLAIN_FORMS[letter] ?? letter)
    .replace(/([a-z])\p{M}+/gu, '$1')
    .replace(/[^\p{L}\p{M}\p{N}]|[\u02b0-\u02ff]/gu, '')
    .normalize('NFC');
}

/** A word as the rules compare it: lower case, with no spaces, punctuation or accents. Turkish keeps its own letters. */
export function keyOf(word: string, lang: Language): string {
  if (lang === 'en') return /^[A-Za-z]*$/.test(word) ? word.toLowerCase() : withoutAccents(word);
  return word
    .normalize('NFC')
    .replaceAll('I', 'ı')
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replace(/[^çğıöşü]+/g, withoutAccents);
}

/** Outside text, made safe to show: no escape sequences, control characters or runs of spaces. */
export function tidy(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: removing them is the point
  const plain = plainText(text.replace(/\x1b\[[0-9;?]*[a-z]/gi, ''));
  return plain.replace(/\s+/g, ' ').trim();
}

export const LINK_SIDES = ['end', 'start'] as const;

export interface LinkRule {
  letters: number;
  from: (typeof LINK_SIDES)[number];
}

/** The letters that the answer to this key must begin with. A short word carries over whole. */
export function linkOf(key: string, { letters, from }: LinkRule): string {
  const all = [...key];
  return (from === 'end' ? all.slice(-letters) : all.slice(0, letters)).join('');
}

/** The link, then each shorter one down to a single letter. */
export function shorteningsOf(link: string, from: LinkRule['from']): string[] {
  return [...link].map((_, dropped, all) => linkOf(link, { letters: all.length - dropped, from }));
}

/** Where a link lies in a word as it is shown, as `[start, end)` for `slice`. */
export function linkSpan(word: string, { letters, from }: LinkRule, lang: Language): [start: number, end: number] {
  const characters = [...word.matchAll(/\P{M}\p{M}*/gu)];
  if (from === 'end') characters.reverse();
  const edges: number[] = [];
  let covered = 0;
  for (const { 0: character, index } of characters) {
    const size = [...keyOf(character, lang)].length;
    if (size > 0 && covered < letters) edges.push(index, index + character.length);
    covered += size;
  }
  return edges.length === 0 ? [0, 0] : [Math.min(...edges), Math.max(...edges)];
}
