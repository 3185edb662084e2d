import { type AST, RegExpParser } from '@eslint-community/regexpp';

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
