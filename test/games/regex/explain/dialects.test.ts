import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translatePattern } from '../../../../src/games/regex/explain/dialects.ts';
import { explainFully } from '../../../../src/games/regex/explain/report.ts';
import { missingGnu, testUnless } from '../../../support/programs.ts';

test.each([
  ['grep', '^[[:space:]]*#', 'The start, then zero or more white spaces, then "#".', '^[[:space:]]*#'],
  ['grep', '\\(ab\\)\\+(c)', 'Group 1 ("ab") one or more times, then "(c)".', '(ab)+\\(c\\)'],
  ['grep', '*a^$b', 'A real star, then "a", then a real caret, then a real dollar sign, then "b".', '\\*a\\^\\$b'],
  ['grep', '\\(a\\)\\10', 'Group 1 ("a"), then the same text as group 1, then "0".', '(a)\\10'],
  ['grep -E', '\\<a{,2}\\>', 'The start of a word, then 0 to 2 of "a", then the end of a word.', '\\<a{0,2}\\>'],
  ['grep -E', '[[:punct:]]😀+', 'A punctuation mark, then one or more of "😀".', '[[:punct:]]😀+'],
  ['sed', 'a\\t\\/', '"a", then a tab, then "/".', 'a\t/'],
])('%s reads %s', (tool, pattern, meaning, grep) => {
  expect(explainFully(pattern, '', tool)).toMatchObject({ meaning, grep });
});

test.each([
  ['grep', '\\d', 'is not known to grep: write [0-9]'],
  ['grep -E', '[\\w.]', 'only a backslash and a letter'],
  ['grep -E', '<.*?>', 'makes nothing lazy'],
  ['sed', 's/a/b/g', 'whole command'],
  ['sed', 'a\\nb', 'one line at a time'],
])('%s reads %s otherwise than it looks, so there is a note and no grep form', (tool, pattern, note) => {
  const { ok, grep, notes } = explainFully(pattern, '', tool);
  expect([ok, grep, notes[0]]).toEqual([true, null, expect.stringContaining(note)]);
});

test.each([
  ['grep', 'a\\(b', 'at 2 is never closed'],
  ['grep', '\\(a\\)\\2', 'The \\2 at 6 names no group'],
  ['grep', 'a\\{x', 'starts a count'],
  ['grep -E', '[[:word:]]', 'is no class'],
  ['sed', '\\x41', 'character code'],
])('%s cannot read %s', (tool, pattern, problem) => {
  expect(explainFully(pattern, '', tool)).toMatchObject({ ok: false, problem: expect.stringContaining(problem) });
});

/** The lines that the real program picks, or nothing if it refuses the pattern. */
function picked(tool, pattern, lines) {
  const [program, ...options] = tool.split(' ');
  const args = program === 'sed' ? ['-n', `\\%${pattern}%p`] : ['-a', '-e', pattern];
  const env = { PATH: process.env.PATH, LC_ALL: 'C.UTF-8' };
  const input = `${lines.join('\n')}\n`;
  const { stdout, status } = spawnSync(program, [...options, ...args], { input, encoding: 'utf8', env, timeout: 5000 });
  return status === 0 || (status === 1 && program === 'grep') ? stdout.split('\n').slice(0, -1) : undefined;
}

const words = (text) => fc.constantFrom(...text.split(' '));
const member = words(
  String.raw`a b 1 é ] [ ^ - \ \t . * a-c [:alpha:] [:digit:] [:space:] [:punct:] [:upper:] [.-.] [=a=]`,
);
const brackets = fc
  .tuple(words('[ [^'), fc.array(member, { minLength: 1, maxLength: 3 }))
  .map(([open, all]) => `${open}${all.join('')}]`);
const token = fc.oneof(
  { weight: 4, arbitrary: words(String.raw`a a b b 1 . é - ] \. \\ \[ \* \/ \t \w \W \s \S`) },
  { weight: 3, arbitrary: words(String.raw`* * + ? | \+ \? \| {2} \{2\} {,2} \{1,\} { } ^ $ \^ \$ \< \> \b ( \)`) },
  { weight: 1, arbitrary: brackets },
);
const tokens = fc.array(token, { minLength: 1, maxLength: 3 }).map((all) => all.join(''));
const group = fc.tuple(words('( \\('), tokens, words(String.raw`a * + \+ \1`));
const pattern = fc
  .array(
    fc.oneof(
      tokens,
      tokens,
      group.map(([open, inside, after]) => open + inside + open.replace('(', ')') + after),
    ),
    {
      minLength: 1,
      maxLength: 2,
    },
  )
  .map((all) => all.join(''));
const line = fc.string({ unit: fc.constantFrom(...'aaaabbbB1t .-\t\\[]^$*+?{}()|/é'), maxLength: 5 });

const gnuTest = testUnless(missingGnu('grep', 'sed'));

gnuTest.each(String.raw`(a)|b\1 ((a)|\2) ((a)\1) (a\1) ((a)|b)\2 (a)(b|\1) (a)|(b)\2 ((a)\2)`.split(' '))(
  'the reference in %s is read only if the real program takes it',
  (typed) => {
    expect(explainFully(typed, '', 'grep -E').ok).toBe(picked('grep -E', typed, ['aa']) !== undefined);
  },
);

gnuTest.each(['grep', 'grep -E', 'sed', 'sed -E'])(
  'from %s, the meaning and the grep form pick the lines that the real program picks',
  (tool) => {
    const lines = fc.sample(line, 400);
    let compared = 0;
    fc.assert(
      fc.property(pattern, (typed) => {
        const { ok, grep, pieces } = explainFully(typed, '', tool);
        if (!ok) return;
        expect(pieces.map(({ source }) => source).join('')).toBe(typed);
        const wanted = picked(tool, typed, lines);
        expect(wanted).toBeDefined();
        compared++;
        if (grep !== null) expect(picked('grep -E', grep, lines)).toEqual(wanted);
        const translated = translatePattern(typed, tool).pattern;
        // A reference to a group that took no part fails in the tools, and matches nothing in JavaScript.
        if (translated.includes('\\1') && /\)[*?{]|\|/.test(translated)) return;
        // As a note says, the tools' classes follow the locale beyond ASCII.
        const isAscii = (text) => !text.includes('é');
        const regex = new RegExp(translated, 'u');
        expect(lines.filter((text) => isAscii(text) && regex.test(text))).toEqual(wanted.filter(isAscii));
      }),
      { numRuns: 150 },
    );
    expect(compared).toBeGreaterThan(60);
  },
);
