import type { Random } from '../../../common/random.ts';
import { concatenate } from '../golf/numbering.ts';
import { FORMAT_PIECES } from './format-pieces.ts';
import type { Format } from './formats.ts';
import { levelOf } from './levels.ts';
import type { Piece } from './pieces.ts';
import { tokensOf } from './variants.ts';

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
