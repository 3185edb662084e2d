import { RegExpParser, RegExpSyntaxError } from '@eslint-community/regexpp';
import { meaningOf } from './meaning.ts';
import { type Problem, problemIn } from './problem.ts';

export type Explanation = { ok: true; meaning: string } | ({ ok: false } & Problem);

// The newest syntax that Node 20 runs.
const parser = new RegExpParser({ ecmaVersion: 2024 });

/** Says what a pattern means, or what is wrong with it and where. It never runs the pattern. */
export function explain(pattern: string): Explanation {
  // \d parses just as \v and \c should, and is as long, so every position stays true.
  const standard = pattern.replace(/\\./gs, (token: string) => (token === '\\v' || token === '\\c' ? '\\d' : token));
  try {
    return { ok: true, meaning: meaningOf(parser.parsePattern(standard), pattern) };
  } catch (error) {
    if (!(error instanceof RegExpSyntaxError)) throw error;
    return { ok: false, ...problemIn(pattern, error) };
  }
}
