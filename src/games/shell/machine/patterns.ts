// Turns the patterns of the real tools into regexes that JavaScript and just-bash both read as they are meant.
import { CommandError, cannot } from './call.ts';

const WORD = '\\p{L}\\p{N}_';
const CLASSES: Record<string, string> = {
  alpha: '\\p{L}',
  digit: '0-9',
  alnum: '\\p{L}0-9',
  upper: '\\p{Lu}',
  lower: '\\p{Ll}',
  space: '\\s',
  blank: ' \\t',
  punct: '!-\\x2f:-@\\x5b-`{-~',
  print: '\\P{Cc}',
  graph: '!-~',
  cntrl: '\\p{Cc}',
  xdigit: '0-9A-Fa-f',
};

export const [BEFORE_WORD, AFTER_WORD] = [`(?<![${WORD}])`, `(?![${WORD}])`];
const ESCAPES: Record<string, string> = {
  '\\w': `[${WORD}]`,
  '\\W': `[^${WORD}]`,
  '\\s': '\\s',
  '\\S': '\\S',
  '\\b': '\\b',
  '\\B': '\\B',
  '\\<': `${BEFORE_WORD}(?=[${WORD}])`,
  '\\>': `(?<=[${WORD}])${AFTER_WORD}`,
};

export const BRACKETS = /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]/;

/** Matches just this text. No punctuation is left in it for sed to take for the end of the pattern. */
export const literally = (text: string): string =>
  text.replace(/[^\w \P{ASCII}]/gu, (mark) => `\\x${mark.charCodeAt(0).toString(16).padStart(2, '0')}`);

function setOf(brackets: string): string {
  if (/^\[:\w+:\]$/.test(brackets)) throw new CommandError('character class syntax is [[:space:]], not [:space:]', 2);
  const [, negation, members = ''] = /^\[(\^?)(.*)\]$/s.exec(brackets) ?? [];
  const read = (member: string, name?: string): string => {
    if (name === undefined) return literally(member);
    if (!Object.hasOwn(CLASSES, name)) throw new CommandError('Invalid character class name', 2);
    return `${CLASSES[name]}`;
  };
  return `[${negation}${members.replace(/\[:(\w+):\]|[^-]/gsu, read)}]`;
}

/** The real tools take the longest choice that fits, where a regex takes the first. Groups must keep their order. */
function longestFirst(choices: string[][]): string {
  const sources = choices.map((atoms) => atoms.join(''));
  const hasGroup = sources.some((source) => /\((?!\?)/.test(source));
  return (hasGroup ? sources : sources.sort((one, other) => other.length - one.length)).join('|');
}

/** Without -E, these are operators only after a backslash. */
export const swapEscapes = (pattern: string): string =>
  pattern.replace(new RegExp(`${BRACKETS.source}|\\\\?[(){}|+?]|\\\\.`, 'gs'), (token) =>
    /^\\?[(){}|+?]$/.test(token) ? (token[1] ?? `\\${token}`) : token,
  );

const TOKEN = new RegExp(`${BRACKETS.source}|\\{(?:\\d+,?\\d*|,\\d+)\\}|\\\\?.`, 'gsu');

/** A pattern of grep or sed, as the source of a regex with the `u` flag. */
export function regexSource(pattern: string, isExtended: boolean): string {
  const tokens = (isExtended ? pattern : swapEscapes(pattern)).match(TOKEN) ?? [];
  const outer: string[][][] = [];
  let choices: string[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const atoms = choices.at(-1) ?? [];
    const isFirst = atoms.length === 0 || atoms.at(-1) === '^';
    const isLast = /^[|)]?$/.test(tokens[index + 1] ?? '');
    if (token === '[' || token === '\\') throw new CommandError(`Unmatched ${token}`, 2);
    if (token === '|') choices.push([]);
    else if (token === '(') {
      outer.push(choices);
      choices = [[]];
    } else if (token === ')' && (outer.length > 0 || !isExtended)) {
      if (outer.length === 0) throw new CommandError('Unmatched ) or \\)', 2);
      const group = `(${longestFirst(choices)})`;
      choices = outer.pop() ?? [];
      choices.at(-1)?.push(group);
    } else if (/^([*+?]|\{.+)$/.test(token) && (isExtended || !isFirst)) {
      atoms.push(`(?:${atoms.pop() ?? ''})${token.replace('{,', '{0,')}`);
    } else if (token === '^' && (isExtended || atoms.length === 0)) atoms.push(token);
    else if (token === '.' || (token === '$' && (isExtended || isLast))) atoms.push(token);
    else if (/^\\[1-9]$/.test(token)) atoms.push(`(?:${token})`);
    else if (token.startsWith('[')) atoms.push(setOf(token));
    else atoms.push(ESCAPES[token] ?? literally(token.replace(/^\\/, '')));
  }
  if (outer.length > 0) throw new CommandError('Unmatched ( or \\(', 2);
  return longestFirst(choices);
}

export function regexOf(source: string, flags = ''): RegExp {
  try {
    return new RegExp(source, `su${flags}`);
  } catch (error) {
    throw new CommandError(`invalid regular expression: ${`${error}`.split(': ').at(-1)}`, 2);
  }
}

/** Perl's patterns are nearly JavaScript's. */
export function perlSource(pattern: string): string {
  const source = pattern.replace(/\\([^\w])/g, (_, mark) => literally(mark)).replace(/^(.*)\\K/, '(?<=$1)');
  if (/\[:\w+:\]|\(\?[a-z]/.test(source)) throw cannot('read that with -P. Try -E');
  return source;
}
