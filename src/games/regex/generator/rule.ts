import type { Random } from '../../../common/random.ts';
import { concatenate } from '../golf/spelling.ts';
import { FORMAT_PIECES, type Format } from './formats.ts';
import { levelOf, type Piece } from './levels.ts';
import { compile, tokensOf } from './variants.ts';

export interface Rule {
  /** A `search` pattern, which may use `\v` and `\c`. */
  regex: string;
  pieces: readonly Piece[];
}

const MOST_TRIES = 200;
const ENDS_IN_LOOKAHEAD = /^\^\(\?.*\)$/;
const SEPARATOR = /^(?:[-:/@ ]|\\\.)$/;
const FIRST_LEVEL_WITH_CHOICES = 5;

function attach(regex: string, { source }: Piece): string {
  if (regex === '') return source;
  if (ENDS_IN_LOOKAHEAD.test(regex) && source.startsWith('^')) return concatenate(regex, source.slice(1));
  const last = tokensOf(regex).at(-1) ?? '';
  // Neighbouring fields share the separator between them.
  const shared = SEPARATOR.test(last) && source.startsWith(last);
  return concatenate(regex, shared ? source.slice(last.length) : `.*${source}`);
}

const join = (pieces: readonly Piece[]): string => pieces.reduce(attach, '');

/** The rule with each of its pieces left out in turn. A rule of one piece has no such forms. */
export function withoutEachPiece({ pieces }: Rule): string[] {
  return pieces.length < 2 ? [] : pieces.map((_, index) => join(pieces.toSpliced(index, 1)));
}

function drawUntil(draw: () => Piece[], fits: (regex: string) => boolean): Rule {
  for (let tries = 1; ; tries++) {
    const pieces = draw();
    const regex = join(pieces);
    if (fits(regex) || tries === MOST_TRIES) return { regex, pieces };
  }
}

/** Composes a rule of the given difficulty, 1 to 10, from letters borrowed from `words`. */
export function wordRule(difficulty: number, words: readonly string[], random: Random): Rule {
  const { recipes, keyLength } = levelOf(difficulty);
  const letterSource = { random, word: () => random.pick(words) };
  return drawUntil(
    () => random.pick(recipes).map((makers) => random.pick(makers)(letterSource)),
    ({ length }) => length >= keyLength[0] && length <= keyLength[1],
  );
}

/** Composes a rule that asks something of a few fields of a format. */
export function formatRule(difficulty: number, format: Format, random: Random): Rule {
  const { keyLength, realistic } = levelOf(difficulty);
  const { fields = [1], longest = keyLength[1], backreference = false } = realistic ?? {};
  const all = FORMAT_PIECES[format];
  const draw = (): Piece[] => {
    const chosen = random.shuffle(all).slice(0, random.pick(fields));
    return all
      .filter((field) => chosen.includes(field))
      .map((field) => random.pick(Object.entries(field)))
      .map(([source, clue]) => ({ source, clue }));
  };
  return drawUntil(
    draw,
    (regex) =>
      regex.length >= keyLength[0] &&
      regex.length <= longest &&
      regex.includes('\\1') === backreference &&
      (difficulty >= FIRST_LEVEL_WITH_CHOICES || !/\||\w-\w.*\]/.test(regex)),
  );
}

/** Two lines of the screen. */
export const LONGEST_HINT = 140;

/** The hardest syntax comes first, as a hint has room for only one tip. */
const TIPS: [syntax: RegExp, tip: string][] = [
  [/\(\?=/, 'A lookahead checks without moving on.'],
  [/\\[12]/, 'A backreference repeats a group.'],
  [/\)\+/, 'A group can repeat.'],
  [/[*+]\?/, 'A ? makes a repeat lazy.'],
  [/\|/, 'A group with | offers a choice.'],
  [/\[[^\]]*\w-\w/, 'Brackets can hold a range.'],
  [/\[/, 'Square brackets offer a choice.'],
  [/\{/, 'Braces can count.'],
  [/\\[vc]/, "The game's own \\v is a vowel, and \\c a consonant."],
  [/\\b/, '\\b marks the edge of a word.'],
  [/\\S/, '\\S is anything but a space.'],
  [/\\[.$+]/, 'A \\ makes a symbol plain.'],
  [/\\d/, '\\d is a digit.'],
  [/\.[*+]/, '.* covers any run of characters.'],
  [/\./, 'A dot stands for one character.'],
];

/** `opening`, followed by a sentence on a near miss and a tip on the key's syntax, as far as they fit. */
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
