import { type AST, RegExpParser, type RegExpSyntaxError } from '@eslint-community/regexpp';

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

/** What must be said beside patterns that hold \v or \c, so that nobody takes those to another tool. */
export function ownEscapesNote(...patterns: string[]): string | undefined {
  const escapes: string[] = patterns.flatMap((pattern) => pattern.match(/\\./gs) ?? []);
  const used = [...GAME_SETS.keys()].filter((own) => escapes.includes(own));
  return used.length === 0 ? undefined : `${used.join(' and ')} ${used.length > 1 ? 'are' : 'is'} the game's own`;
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

/** Throws a RegExpSyntaxError. In the tree \v and \c appear as \d: `sourceOf` tells them apart. */
export function parse(pattern: string, flags: string): AST.Pattern {
  // \d parses just as \v and \c should, and is as long, so every position stays true.
  const standard = pattern.replace(/\\./gs, (token: string) => (token === '\\v' || token === '\\c' ? '\\d' : token));
  // The newest syntax that Node 20 runs.
  const parser = new RegExpParser({ ecmaVersion: 2024 });
  return parser.parsePattern(standard, 0, standard.length, { unicode: flags.includes('u') });
}

export function sourceOf({ start, end }: AST.Node, pattern: string): string {
  return pattern.slice(start, end);
}

export function textOf({ value }: AST.Character): string {
  return String.fromCodePoint(value);
}

/** `index` counts from 0, for placing a mark; the message counts from 1, as a player does. */
export type Problem = { problem: string; index: number };

/** An escape, a class (closed or not), a count in curly brackets, or any one character. */
const TOKEN = /\\.|\[(?:\\.|[^\\\]])*\]?|\{\d+(?:,\d*)?\}|./gs;

type Token = { text: string; index: number };

/** Turns the parser's complaint into advice, pointing at the cause and not where parsing stopped. */
export function problemIn(pattern: string, error: RegExpSyntaxError): Problem {
  const tokens = Array.from(pattern.matchAll(TOKEN), (match): Token => ({ text: match[0], index: match.index }));
  const stop = Math.min(error.index, pattern.length - 1);
  const tokenAt = (index: number): Token =>
    tokens.findLast((token) => token.index <= index) ?? { text: pattern, index: 0 };
  const lastOpening = (): number =>
    tokens.findLast(({ text, index }) => text === '(' && index < error.index)?.index ?? stop;
  const reason = error.message.slice(error.message.lastIndexOf(': ') + 2);

  if (/(?<!\\)(?:\\\\)*\\$/.test(pattern) && error.index >= pattern.length - 1) {
    return at(pattern.length - 1, 'The \\', 'needs a character after it: for a real one, type \\\\');
  }
  switch (reason) {
    case 'Unterminated group':
      return at(unclosedGroup(tokens) ?? stop, 'The (', 'is never closed: add )');
    case "Unmatched ')'":
      return at(stop, 'The )', 'closes nothing: add ( before it, or type \\) for a real one');
    case 'Unterminated character class':
      return at(tokenAt(stop).index, 'The [', 'is never closed: add ]');
    case 'Range out of order in character class':
      return at(
        pattern.lastIndexOf('-', error.index - 2),
        'The range',
        'runs backwards: put the lower end first, as in a-z',
      );
    case 'numbers out of order in {} quantifier':
      return at(tokenAt(error.index - 1).index, 'The count', 'runs backwards: put the smaller first');
    case 'Nothing to repeat':
      return nothingToRepeat(tokenAt(error.index - 1), tokenAt(error.index - 2));
    case 'Invalid group':
      return at(lastOpening(), 'The (?', 'must go on with one of  =  !  <=  <!  :  <name>');
    case 'Invalid capture group name':
    case 'Invalid named reference':
      return badName(tokens, error.index);
    case 'Invalid unicode escape':
    case 'Invalid escape':
    case 'Invalid property name':
      return badEscape(pattern, tokens, error.index);
    case 'Invalid character class':
      return at(tokenAt(error.index - 1).index, 'The class', 'has a range that ends in a set: type \\- for a real -');
    case 'Lone quantifier brackets':
    case 'Incomplete quantifier':
      return loneBracket(tokens, stop);
    case 'Duplicate capture group name':
      return at(lastOpening(), 'The group', 'has a name that is taken: choose another');
    case 'Invalid named capture referenced':
      return at(unknownReference(pattern, tokens) ?? stop, 'The \\k', 'names no group: check the name');
    default:
      return at(stop, 'The character', 'cannot stand there: remove it');
  }
}

function at(index: number, subject: string, advice: string): Problem {
  return { problem: `${subject} at ${index + 1} ${advice}`, index };
}

function unclosedGroup(tokens: Token[]): number | undefined {
  const open: number[] = [];
  for (const { text, index } of tokens) {
    if (text === '(') open.push(index);
    if (text === ')') open.pop();
  }
  return open.at(-1);
}

/** The parser stops after the stray repeat, and after any ? that makes it lazy. */
function nothingToRepeat(last: Token, before: Token): Problem {
  const { text, index } = last.text === '?' && /^[*+]|^\{\d/.test(before.text) ? before : last;
  const symbol = text.charAt(0);
  return at(index, `The ${symbol}`, `has nothing to repeat: for a real one, type \\${symbol}`);
}

function loneBracket(tokens: Token[], stop: number): Problem {
  const { text = '{', index = stop } =
    tokens.findLast((token) => token.index <= stop && /^[\]{}]$/.test(token.text)) ?? {};
  return at(index, `The ${text}`, `stands alone: with the u flag, a real one is \\${text}`);
}

function badName(tokens: Token[], stop: number): Problem {
  const owner = tokens.findLast(({ text, index }) => (text === '(' || text === '\\k') && index < stop);
  return owner?.text === '\\k'
    ? at(owner.index, 'The \\k', "needs a group's name, as in \\k<name>")
    : at(owner?.index ?? 0, 'The (?<', 'must go on with = or ! or a name and >');
}

function badEscape(pattern: string, tokens: Token[], stop: number): Problem {
  const index = Array.from(pattern.matchAll(/\\./gs), (match) => match.index).findLast((start) => start < stop) ?? 0;
  if (/(\(\?|\\k)<[^>]*$/.test(pattern.slice(0, index))) return badName(tokens, stop);
  if (/[pP]/.test(pattern.charAt(index + 1))) {
    return at(index, 'The property', 'is not known: try \\p{L}, \\p{Lu} or \\p{Script=Greek}');
  }
  return at(index, 'The \\', 'starts no escape that the u flag allows: finish it, or remove it');
}

function unknownReference(pattern: string, tokens: Token[]): number | undefined {
  return tokens.find(({ text, index }) => {
    const name = pattern.slice(index + 2, pattern.indexOf('>', index) + 1);
    return text === '\\k' && !pattern.includes(`(?${name}`);
  })?.index;
}
