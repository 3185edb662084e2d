import fc from 'fast-check';
import { expect, test } from 'vitest';
import { displayWidth } from '../../../../src/common/text.ts';
import { explain } from '../../../../src/games/regex/explain/explain.ts';
import { explainFully, reportRows } from '../../../../src/games/regex/explain/report.ts';
import { toJavaScript } from '../../../../src/games/regex/explain/syntax.ts';

test.each([
  ['t$', '"t", then the end.'],
  ['bus|car', '"bus" or "car".'],
  ['^a|b', 'The start, then "a"; or "b".'],
  ['a|', '"a" or nothing.'],
  ['\\c+\\v\\d', 'One or more consonants (b to z, no y or accents), then a vowel (a, e, i, o or u), then a digit.'],
  ['\\\\v', 'A backslash, then "v".'],
  ['\\.c', 'A real dot, then "c".'],
  ['\\w\\w', 'A word character (a-z, A-Z, 0-9 or _), then a word character.'],
  ['a😀', '"a😀".'],
  ['colou?r', '"colo", then maybe "u", then "r".'],
  ['.*?', 'Zero or more characters other than line breaks (as few as possible).'],
  [
    'a{2} {1,3}\\W{2,}',
    'Exactly 2 of "a", then 1 to 3 spaces, then 2 or more non-word characters (not a-z, A-Z, 0-9 or _).',
  ],
  ['[a-f\\v_]', 'One of ["a" to "f", a vowel (a, e, i, o or u), "_"].'],
  ['[^\\c-z]', 'Any character but [a consonant (b to z, no y or accents), "-", "z"].'],
  ['((.)b)\\2', 'Group 1 (group 2 (any character but a line break), then "b"), then the same text as group 2.'],
  ['(?<n>a)\\k<n>', 'Group n ("a"), then the same text as group n.'],
  ['(?:ab)+', '("ab") one or more times.'],
  ['\\b(?!a)', 'A word edge, then a spot not followed by ("a").'],
  ['(?<=#)', 'A spot just after ("#").'],
  ['\\n\\x1b"', 'A line break, then character U+001B, then a quotation mark.'],
])('%s means %s', (pattern, meaning) => {
  expect(explain(pattern)).toEqual({ ok: true, meaning, notes: [] });
});

test.each([
  ['^.$', 'ms', 'The start of a line, then any character at all, then the end of a line.'],
  ['a', 'i', '"a". Case is ignored.'],
  [
    '\\p{Lu}\\P{sc=Greek}',
    'u',
    'A capital letter of any script, then any character but a character of the Greek script.',
  ],
  ['😀+', 'u', 'One or more of "😀".'],
])('%s with flags %s means %s', (pattern, flags, meaning) => {
  expect(explain(pattern, flags)).toEqual({ ok: true, meaning, notes: [] });
});

test.each([
  ['\\Ast', /start of the text in Python.*write \^$/],
  ['st\\Z', /end of the text in Python.*write \$$/],
  ['\\p{Lu}', /Unicode class.*u flag/],
  ['[\\p{L}-]', /Unicode class.*u flag/],
  ['[[:upper:]]', /POSIX.*write \[A-Z\]$/],
  ['[_[:digit:]]', /POSIX.*write 0-9$/],
  ['\\d{,4}', /at most 4.*write \{0,4\}$/],
  ['(?i)st', /flag in Python.*switch on i$/],
  ['^st/g', /flags in JavaScript.*leave it out/],
  ['/st/i', /needs no slashes/],
  ['(.)\\2', /no group 2.*\\1$/],
  ['\\(a\\)\\1', /group in plain grep/],
  ['a\\{2\\}', /write \{2\}$/],
  ['(?P<y>a)', /Python.*write \(\?<y>$/],
  ['a++', /possessive.*write \+$/],
  ['\\<a', /start of a word.*\\b$/],
])('%s gets a note, with or without the u flag: %s', (pattern, note) => {
  for (const flags of pattern.includes('\\p') ? [''] : ['', 'u']) {
    const result = explain(pattern, flags);
    expect([...(result.ok ? [] : [result.problem]), ...result.notes]).toContainEqual(expect.stringMatching(note));
  }
});

test.each(['\\\\A', '\\(\\d+\\)', '[$1]', '\\$1', '\\++', '[*+]+', '(a)\\1', 'a/b'])('%s needs no note', (pattern) => {
  expect(explain(pattern)).toMatchObject({ ok: true, notes: [] });
});

test.each([
  ['a\\-', 'The \\ at 2 starts no escape'],
  ['a\\p{Nope}', 'The property at 2 is not known'],
  ['a{', 'The { at 2 stands alone'],
  ['a]b', 'The ] at 2 stands alone'],
  ['[\\w-.]', 'The class at 1 has a range'],
])('with the u flag, %s is wrong: %s', (pattern, advice) => {
  expect(explain(pattern, 'u').problem).toContain(advice);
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
  ['a{2}*', 4, 'The * at 5 has nothing to repeat'],
  ['a|{2}', 2, 'The { at 3 has nothing to repeat'],
  ['ab\\', 2, 'needs a character after it'],
  ['[ab\\', 3, 'needs a character after it'],
  ['a(?', 1, 'must go on with'],
  ['a(?<', 1, 'must go on with = or !'],
  ['(?<n>a)(?<n>b)', 7, 'is taken'],
  ['(?<n>a)\\k<m>', 7, 'names no group'],
  ['(?<n>a)\\k', 7, "needs a group's name"],
])('%s is wrong at index %i: %s', (pattern, index, advice) => {
  expect(explain(pattern)).toMatchObject({ ok: false, index, problem: expect.stringContaining(advice) });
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

function compiles(pattern, flags) {
  try {
    // With the u flag, \v and \c may no more end a range than \d may.
    if (flags)
      new RegExp(
        pattern.replace(/\\./gs, (token) => token.replace(/[vc]/, 'd')),
        flags,
      );
    return Boolean(new RegExp(toJavaScript(pattern), flags));
  } catch {
    return false;
  }
}

test('it accepts exactly what JavaScript does, in printable words that point into the pattern', () => {
  fc.assert(
    fc.property(patterns, fc.constantFrom('', 'iu'), (pattern, flags) => {
      const result = explainFully(pattern, flags);
      expect(result.ok).toBe(compiles(pattern, flags));
      expect(result.ok ? result.meaning : result.problem).toMatch(/^\P{C}+$/u);
      if (result.ok) expect(result.pieces.map(({ source }) => source).join('')).toBe(pattern);
      else expect(pattern[result.index]).toBeDefined();
      const [[, lines]] = reportRows(result, 73);
      expect(lines.filter((line) => displayWidth(line) > 73)).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

test('the deepest nesting that fits in 200 characters is explained', () => {
  expect(explain(`${'('.repeat(100)}${')'.repeat(100)}`).ok).toBe(true);
  expect(explain('('.repeat(200))).toMatchObject({ ok: false, index: 199 });
});
