import pluralize from 'pluralize';
import { foldCase, withoutAccents } from '../../core/text.ts';
import type { Riddle } from './riddle.ts';

/** Without case, accents, punctuation or a leading article. Words stay apart; "yo-yo" is one word. */
export function normalised(guess: string): string {
  const words = withoutAccents(foldCase(guess))
    .replace(/(?<=\p{L})[,;/|]+(?=\p{L})/gu, ' ')
    .replace(/[^\p{L}\p{M}\p{N}\s]/gu, '')
    .trim()
    .split(/\s+/);
  return (words.length > 1 && /^(a|an|the)$/.test(words[0] ?? '') ? words.slice(1) : words).join(' ');
}

/** Compares normalised words, singular against plural too. */
export function sameWord(one: string, other: string): boolean {
  if (one === other) return true;
  // Very short words are letters and pronouns, where a final s makes another word.
  if (Math.max(one.length, other.length) < 3) return false;
  return (
    pluralize.singular(one) === pluralize.singular(other) ||
    pluralize.plural(one) === other ||
    pluralize.plural(other) === one
  );
}

export function acceptedWords({ answer, also }: Riddle): string[] {
  return [answer, ...also].map(normalised);
}

export function matchOf(riddle: Riddle, word: string): 'right' | 'close' | 'wrong' {
  const [accepted, close] = [acceptedWords(riddle), riddle.close.map(normalised)];
  // A word listed letter for letter outranks a plural: "glasses" may be only close to "glass".
  if (accepted.includes(word)) return 'right';
  if (close.includes(word)) return 'close';
  if (accepted.some((listed) => sameWord(listed, word))) return 'right';
  return close.some((listed) => sameWord(listed, word)) ? 'close' : 'wrong';
}

/** Replaces the answer with blanks, in case a pack has it in a name or a tip. */
export function withAnswerHidden(text: string, riddle: Riddle): string {
  // A lone letter is also an ordinary word, and blanking it would give it away.
  const accepted = acceptedWords(riddle).filter((word) => word.length > 1);
  const hide = (word: string): string =>
    accepted.some((listed) => sameWord(listed, normalised(word))) ? '____' : word;
  return text.replace(/[\p{L}\p{M}\p{N}]+(-[\p{L}\p{M}\p{N}]+)+/gu, hide).replace(/[\p{L}\p{M}\p{N}]+/gu, hide);
}
