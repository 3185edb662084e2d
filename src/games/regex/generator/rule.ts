import type { Random } from '../../../core/random.ts';
import { levelOf } from './levels.ts';
import type { Piece } from './pieces.ts';

export interface Rule {
  /** A `search` pattern, which may use `\v` and `\c`. */
  regex: string;
  hint: string;
}

export const LONGEST_HINT = 140;
const MOST_TRIES = 200;
const ENDS_IN_LOOKAHEAD = /^\^\(\?.*\)$/;

function join(pieces: readonly Piece[]): string {
  let regex = '';
  for (const { source } of pieces) {
    const groupsBefore = regex.match(/\((?!\?)/g)?.length ?? 0;
    const renumbered = source.replace(/\\(\d)/g, (_, group: string) => `\\${Number(group) + groupsBefore}`);
    if (regex === '') regex = renumbered;
    else if (ENDS_IN_LOOKAHEAD.test(regex) && source.startsWith('^')) regex += renumbered.slice(1);
    else regex += `.*${renumbered}`;
  }
  return regex;
}

function hintFor(pieces: readonly Piece[]): string {
  const clues = pieces.map(({ clue }, index) => (clue === pieces[index - 1]?.clue ? 'then another' : clue));
  const look = `Look at ${clues.join(clues.length > 2 ? '; ' : ', and ')}.`;
  const tips = pieces.flatMap(({ tip }) => tip ?? []);
  const tip = tips.find((text) => /lookahead|lookbehind|backreference/.test(text)) ?? tips[0];
  return tip && look.length + tip.length < LONGEST_HINT ? `${look} ${tip}` : look;
}

/** Composes a regex of the given difficulty, 1 to 10, from letters borrowed from `words`. */
export function generateRegex(difficulty: number, words: readonly string[], random: Random): Rule {
  const { recipes, keyLength } = levelOf(difficulty);
  const letterSource = { random, word: () => random.pick(words) };
  for (let tries = 1; ; tries++) {
    const pieces = random.pick(recipes).map((makers) => random.pick(makers)(letterSource));
    const regex = join(pieces);
    const fits = regex.length >= keyLength[0] && regex.length <= keyLength[1];
    if (fits || tries === MOST_TRIES) return { regex, hint: hintFor(pieces) };
  }
}
