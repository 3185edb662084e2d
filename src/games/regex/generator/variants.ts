import { toJavaScript } from '../explain/syntax.ts';

const TOKEN = /\(\?<?[=!:]|\[(?:\\.|[^\]\\])*\]|\\.|\{\d+,?\d*\}|./gs;
const ATOM = /^(?:\[|\\[^bB]|[^\\^$()|*+?{])/;
const QUANTIFIER = /^[*+?{]/;

export function tokensOf(pattern: string): string[] {
  return pattern.match(TOKEN) ?? [];
}

/** Undefined where the pattern is not valid. */
export function compile(pattern: string): RegExp | undefined {
  try {
    return new RegExp(toJavaScript(pattern));
  } catch {
    return undefined;
  }
}

/** The index just past the token at `start`, or past the whole group that it opens. */
function endOf(tokens: readonly string[], start: number): number {
  let depth = 0;
  for (let at = start; at < tokens.length; at++) {
    if (tokens[at]?.startsWith('(')) depth++;
    if (tokens[at] === ')') depth--;
    if (depth <= 0) return at + 1;
  }
  return tokens.length;
}

/** Every pattern made by putting one of `replacements` in place of one token or group. */
function variantsOf(pattern: string, replacements: (token: string, next: string) => string[]): string[] {
  const tokens = tokensOf(pattern);
  const variants = tokens.flatMap((token, at) =>
    replacements(token, tokens[at + 1] ?? '').map((replacement) =>
      tokens.toSpliced(at, endOf(tokens, at) - at, replacement).join(''),
    ),
  );
  return [...new Set(variants)].filter((variant) => variant !== pattern);
}

/** The pattern with one demand eased. What these match and the pattern does not is a near miss. */
export function loosenings(pattern: string): string[] {
  return variantsOf(pattern, (token, next) => {
    if (token === '^' || token === '$') return [token === '^' ? '^.+' : '.+$'];
    if (/^\(\?<?[=!]/.test(token)) return [''];
    if (token.startsWith('{')) return ['+'];
    if (!ATOM.test(token)) return [];
    if (token === '.') return QUANTIFIER.test(next) || next === ')' ? [] : ['.*'];
    return ATOM.test(next) && next !== '.' ? ['.', `${token}.+`] : ['.'];
  });
}

/** The pattern with one thing left out or put more briefly. Most no longer mean the same. */
function shortenings(pattern: string): string[] {
  const tokens = tokensOf(pattern);
  const pairsCut = tokens.map((_, at) => tokens.toSpliced(at, 2).join(''));
  const changed = variantsOf(pattern, (token) => {
    if (token === '\\b') return ['', '^', '$'];
    if (token.startsWith('{')) return ['', '+'];
    if (token.startsWith('[')) return ['', '.', '\\v', '\\c', '\\w'];
    return token.length > 1 ? ['', '.'] : [''];
  });
  return [...new Set([...changed, ...pairsCut])]
    .filter((variant) => variant !== '' && variant.length < pattern.length)
    .sort((a, b) => a.length - b.length);
}

/** Shortens a pattern for as long as it `works`. */
export function trimmed(pattern: string, works: (regex: RegExp) => boolean): string {
  const shorter = shortenings(pattern).find((variant) => {
    const regex = compile(variant);
    return regex !== undefined && works(regex);
  });
  return shorter === undefined ? pattern : trimmed(shorter, works);
}

function alternativesOf(pattern: string): string[] {
  const alternatives = [''];
  let depth = 0;
  for (const token of tokensOf(pattern)) {
    if (token.startsWith('(')) depth++;
    if (token === ')') depth--;
    if (token === '|' && depth === 0) alternatives.push('');
    else alternatives[alternatives.length - 1] += token;
  }
  return alternatives;
}

/** The `full` pattern that accepts the same words as a `search` pattern. */
export function asFull(pattern: string): string {
  const padded = alternativesOf(pattern)
    .map((part) => (part.startsWith('^') ? part.slice(1) : `.*${part}`))
    .map((part) => (tokensOf(part).at(-1) === '$' ? part.slice(0, -1) : `${part}.*`))
    .join('|');
  const wrapped = `.*(${pattern}).*`;
  // The extra group would renumber a backreference.
  return wrapped.length < padded.length && !/\\\d/.test(pattern) ? wrapped : padded;
}

/** The `select` pattern that finds, in words between spaces, what a `search` pattern finds in each. */
export function asSelect(pattern: string): string {
  return tokensOf(pattern)
    .map((token) => {
      if (token === '^' || token === '$') return '\\b';
      return token === '.' ? '\\w' : token.replace(/^\[\^/, '[^ ');
    })
    .join('');
}

/** Patterns that may pick out whole, from between spaces, the strings that a `search` pattern matches. */
export function asWholeSelects(pattern: string): string[] {
  const body = tokensOf(asFull(pattern))
    .map((token) => (token === '.' ? '\\S' : token))
    .join('');
  return [body, `\\b${body}`, `${body}\\b`, `\\b${body}\\b`];
}
