// Neither list starts with a hex digit, which would complete a half-typed \x or \u before it.
const GAME_SETS = new Map([
  ['\\v', 'uoieaUOIEA'],
  ['\\c', 'zv-xp-tj-nf-hb-dZV-XP-TJ-NF-HB-D'],
]);

const ESCAPE_OR_BRACKETS = /\\.|(\[\^?)((?:\\.|[^\\\]])*)/gs;
const ATOM = String.raw`\\x[\da-fA-F]{2}|\\u[\da-fA-F]{4}|\\[0-3][0-7]{0,2}|\\[4-7][0-7]?|\\.|.`;
const ATOM_OR_RANGE = new RegExp(`(${ATOM})(?:-(${ATOM}))?`, 'gs');

/**
 * Spells out the game's own escapes, \v (a vowel) and \c (a consonant), for `new RegExp`.
 * Both may stand wherever \d may, and like \d they are never the end of a range.
 */
export function toJavaScript(pattern: string): string {
  return pattern.replace(ESCAPE_OR_BRACKETS, (token: string, opening?: string, inside?: string) => {
    if (inside !== undefined) return `${opening}${expandInsideBrackets(inside)}`;
    const letters = GAME_SETS.get(token);
    return letters === undefined ? token : `[${letters}]`;
  });
}

function expandInsideBrackets(inside: string): string {
  if (!/\\[vc]/.test(inside)) return inside;
  return inside.replace(ATOM_OR_RANGE, (_range: string, from: string, to?: string) => {
    if (to === undefined) return expandAtom(from);
    const hyphen = GAME_SETS.has(from) || GAME_SETS.has(to) ? '\\-' : '-';
    return expandAtom(from) + hyphen + expandAtom(to);
  });
}

/** A bare hyphen is escaped, or it would form a range with the letters spelt out beside it. */
function expandAtom(atom: string): string {
  return atom === '-' ? '\\-' : (GAME_SETS.get(atom) ?? atom);
}
