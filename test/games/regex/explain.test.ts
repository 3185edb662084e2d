import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain } from '../../../src/games/regex/explain/explain.ts';
import { toJavaScript } from '../../../src/games/regex/explain/syntax.ts';

test.each([
  ['t$', '"t", then the end.'],
  ['bus|car', '"bus" or "car".'],
  ['^a|b', 'The start, then "a"; or "b".'],
  ['a|', '"a" or nothing.'],
  ['\\c+\\v\\d', 'One or more consonants, then a vowel, then a digit.'],
  ['\\\\v', '"\\v".'],
  ['colou?r', '"colo", then maybe "u", then "r".'],
  ['.*?', 'Zero or more characters (as few as possible).'],
  ['a{2} {1,3}\\W{2,}', 'Exactly 2 of "a", then 1 to 3 spaces, then 2 or more non-word characters.'],
  ['[a-f\\v_]', 'One of ["a" to "f", a vowel, "_"].'],
  ['[^\\c-z]', 'Any character but [a consonant, "-", "z"].'],
  ['((.)b)\\2', 'Group 1 (group 2 (any character), then "b"), then the same text as group 2.'],
  ['(?<n>a)\\k<n>', 'Group n ("a"), then the same text as group n.'],
  ['(?:ab)+', '("ab") one or more times.'],
  ['\\b(?!a)', 'A word edge, then a spot not followed by ("a").'],
  ['(?<=#)', 'A spot just after ("#").'],
  ['\\n\\x1b"', 'A line break, then character U+001B, then a quotation mark.'],
])('%s means %s', (pattern, meaning) => {
  expect(explain(pattern)).toEqual({ ok: true, meaning });
});

test.each([
  ['ab(c', 2, 'The ( at 3 is never closed: add )'],
  ['\\v\\c(a(b)[(]', 4, 'The ( at 5 is never closed'],
  ['a)b', 1, 'closes nothing'],
  ['a[\\vb', 1, 'The [ at 2 is never closed: add ]'],
  ['x[z-a]', 3, 'runs backwards'],
  ['a{3,1}', 1, 'runs backwards'],
  ['*a', 0, 'The * at 1 has nothing to repeat'],
  ['a|+?', 2, 'The + at 3 has nothing to repeat'],
  ['a{2}+', 4, 'The + at 5 has nothing to repeat'],
  ['a|{2}', 2, 'The { at 3 has nothing to repeat'],
  ['ab\\', 2, 'needs a character after it'],
  ['[ab\\', 3, 'needs a character after it'],
  ['a(?', 1, 'must go on with'],
  ['a(?<', 1, 'must go on with = or !'],
  ['(?<n>a)(?<n>b)', 7, 'is taken'],
  ['(?<n>a)\\k<m>', 7, 'names no group'],
  ['(?<n>a)\\k', 7, "needs a group's name"],
])('%s is wrong at index %i: %s', (pattern, index, advice) => {
  expect(explain(pattern)).toEqual({ ok: false, index, problem: expect.stringContaining(advice) });
});

const pieces = [
  ...'abzkvc19-,^$.*+?|()[]{}<>=!:\\ é😀\x1b',
  ...String.raw`\v \c \d \b \1 \x \u \k<n> (?<n> (?= (?<! (?: [^ {2} {2,1} [a-\v] (a) \p{L}`.split(' '),
];
const patterns = fc.oneof(
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }),
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' }),
  fc.string({ unit: 'binary', maxLength: 100, size: 'max' }),
);

function compiles(pattern) {
  try {
    return Boolean(new RegExp(toJavaScript(pattern)));
  } catch {
    return false;
  }
}

test('it accepts exactly what JavaScript does, in printable words that point into the pattern', () => {
  fc.assert(
    fc.property(patterns, (pattern) => {
      const result = explain(pattern);
      expect(result.ok).toBe(compiles(pattern));
      expect(result.ok ? result.meaning : result.problem).toMatch(/^\P{C}+$/u);
      if (!result.ok) expect(pattern[result.index]).toBeDefined();
    }),
    { numRuns: 5000 },
  );
});

test('the deepest nesting that fits in 200 characters is explained', () => {
  expect(explain(`${'('.repeat(100)}${')'.repeat(100)}`).ok).toBe(true);
  expect(explain('('.repeat(200))).toMatchObject({ ok: false, index: 199 });
});
