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

/** Such a word is its own key in every language. */
const isPlainKey = (word: string): boolean => /^[a-z]*$/.test(word);

/** A word as the rules compare it: lower case, with no spaces, punctuation or accents. Turkish keeps its own letters. */
export function keyOf(word: string, lang: Language): string {
  if (isPlainKey(word)) return word;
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
