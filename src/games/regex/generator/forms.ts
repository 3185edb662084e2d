import { tokensOf } from './variants.ts';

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
