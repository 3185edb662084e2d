import type { Piece } from './pieces.ts';
import { compile } from './variants.ts';

/** Two lines of the screen. */
export const LONGEST_HINT = 140;

/** Hardest first, as a hint has room for one. */
const TIPS: [syntax: RegExp, tip: string][] = [
  [/\(\?=/, 'A lookahead checks without moving on.'],
  [/\\[12]/, 'A backreference repeats a group.'],
  [/\)\+/, 'A group can repeat.'],
  [/[*+]\?/, 'A ? makes a repeat lazy.'],
  [/\|/, 'A group with | offers a choice.'],
  [/\[[^\]]*\w-\w/, 'Brackets can hold a range.'],
  [/\[/, 'Square brackets offer a choice.'],
  [/\{/, 'Braces can count.'],
  [/\\[vc]/, '\\v is a vowel, and \\c a consonant.'],
  [/\\b/, '\\b marks the edge of a word.'],
  [/\\S/, '\\S is anything but a space.'],
  [/\\[.$+]/, 'A \\ makes a symbol plain.'],
  [/\\d/, '\\d is a digit.'],
  [/\.[*+]/, '.* covers any run of characters.'],
  [/\./, 'A dot stands for one character.'],
];

/** `opening`, then whichever fit of a sentence on a near miss and a tip on the key's syntax. */
export function hintWith(opening: string, miss: string | undefined, key: string): string {
  const extras = [miss, TIPS.find(([syntax]) => syntax.test(key))?.[1]];
  return extras.reduce<string>(
    (hint, extra) => (extra && hint.length + extra.length < LONGEST_HINT ? `${hint} ${extra}` : hint),
    opening,
  );
}

/** Points at each piece of the rule in one sample that obeys it. */
export function pointAt(pieces: readonly Piece[], sample: string): string {
  let from = 0;
  const clues = pieces.map(({ source, clue }) => {
    const looksAhead = source.startsWith('^(?=');
    const regex = new RegExp(compile(source.replace(/^\^\(\?=\.\*(.*)\)$/, '$1')) ?? '', 'g');
    regex.lastIndex = from;
    const part = regex.exec(sample)?.[0] ?? '';
    // A separator may belong to two pieces.
    if (!looksAhead) from = regex.lastIndex - (/\W$/.test(part) ? 1 : 0);
    return part === '' || part === sample ? clue : `${clue} (${part.trim()})`;
  });
  return `Look at "${sample}": ${clues.join('; ')}.`;
}
