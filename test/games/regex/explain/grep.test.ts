import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explainFully, reportRows } from '../../../../src/games/regex/explain/report.ts';
import { toJavaScript } from '../../../../src/games/regex/explain/syntax.ts';
import { missingGnu, missingOf, testUnless } from '../../../support/programs.ts';

function picked(command, args, lines) {
  const env = { PATH: process.env.PATH, LC_ALL: 'C.UTF-8' };
  const { stdout, stderr } = spawnSync(command, args, { input: `${lines.join('\n')}\n`, encoding: 'utf8', env });
  expect(stderr).toBe('');
  return stdout.split('\n').slice(0, -1);
}

test.each([
  ['^\\d{3}-\\w+$', '', '^[0-9]{3}-[0-9A-Z_a-z]+$'],
  ['\\v\\c', '', '[AEIOUaeiou][BCDFGHJ-NP-TVWXZbcdfghj-np-tvwxz]'],
  ['(?:a|b)(?<n>.)\\k<n>', '', '(a|b)(.)\\2'],
  ['[\\]\\-^a]\\s\\S', '', '[]a^-][[:space:]][^[:space:]]'],
  ['[^\\W_]\\/\\.{', '', '[0-9A-Za-z]/\\.\\{'],
  ['".*?"', '', '".*"'],
  ['st\\d', 'i', '[Ss][Tt][0-9]'],
  ['😀[é-ë]', '', '😀[éêë]'],
])('%s with flags "%s" is %s', (pattern, flags, grep) => {
  expect(explainFully(pattern, flags).grep).toBe(grep);
});

test.each([
  ['a(?!b)', '', 'no lookahead'],
  ['(?<=a)b', '', 'no lookbehind'],
  ['a\\nb', '', 'one line at a time'],
  ['\\p{L}', 'u', 'no \\p'],
  ['(a)?\\1', '', 'optional'],
  ['(a)\\1', 'i', 'grep -i'],
  [`${'(?:a)'.repeat(9)}(b)\\1`, '', 'stop at \\9'],
  ['(^a*)+', '', 'repeated group'],
  ['a{40000}', '', 'counts only'],
  ['😀+', '', 'half an emoji'],
])('%s with flags "%s" has no form, and a note says: %s', (pattern, flags, reason) => {
  expect(explainFully(pattern, flags)).toMatchObject({ grep: null, notes: [expect.stringContaining(reason)] });
});

test.each([
  '^[[:space:]]*#',
  '[[:alpha:]_]+',
  '[[.-.]]',
  'late\\|lost',
  '\\(ab\\)*c',
  'colou\\?r',
  '[0-9]\\+',
  'a\\{2\\}',
  'a{,2}',
  '\\<id\\>',
  '\\Ast\\Z',
  '/cat/g',
  '[ \\t\\v]',
  '\\cM$',
])('%s may be meant for another tool, so it has no form until --from says which', (pattern) => {
  const { grep, notes } = explainFully(pattern);
  expect([grep, notes.at(-1)]).toEqual([null, expect.stringContaining('--from')]);
  expect(explainFully(pattern, '', 'js').grep).not.toBeNull();
});

test("from js, \\v and \\c mean what they do in JavaScript, not the game's vowel and consonant", () => {
  expect(explainFully('\\v\\cI\\c1', '', 'js')).toMatchObject({ grep: '\v\t\\\\c1' });
});

const shellTest = testUnless([...missingOf('bash'), ...missingGnu('grep')]);

shellTest.each(["it's \\$\\d", "-\\t'\\\\", '\\x1b\\u200b'])('the command shown for %s runs in a shell', (pattern) => {
  const lines = ["it's $5", "-\t'\\", '\x1b\u200b', 'other'];
  const [, [command]] = reportRows(explainFully(pattern), 73).find(([label]) => label === 'Shell');
  expect(command).toMatch(/^[ -~]+$/);
  expect(picked('bash', ['--norc', '-c', command], lines)).toEqual(
    lines.filter((line) => new RegExp(pattern).test(line)),
  );
});

const words = (text) => fc.constantFrom(...text.split(' '));
const member = words(String.raw`a b B y 1 _ é \t \n \] [ \^ \- \\ . : = a-f A-z !-/ \d \w \W \s \S \v \c`);
const atom = fc.oneof(
  words(String.raw`a a b b B 1 - _ é } \x20 \t \. \\ \[ \] \{ \( \| \$ \^ \/ . . \d \D \w \W \s \S \v \c`),
  fc
    .tuple(fc.constantFrom('[', '[^'), fc.array(member, { minLength: 1, maxLength: 4 }))
    .map(([open, all]) => `${open}${all.join('')}]`),
);
const count = fc.oneof(fc.constant(''), words('* + ? *? +? {2} {0,2} {1,} {2,}'));
const { choice } = fc.letrec((tie) => ({
  choice: fc.array(tie('steps'), { minLength: 1, maxLength: 2 }).map((all) => all.join('|')),
  steps: fc.array(tie('step'), { minLength: 1, maxLength: 4 }).map((all) => all.join('')),
  step: fc.oneof(
    { maxDepth: 2 },
    { weight: 6, arbitrary: fc.tuple(atom, count).map((parts) => parts.join('')) },
    { weight: 2, arbitrary: words(String.raw`^ $ \b \B \1 (.)\1`) },
    {
      weight: 2,
      arbitrary: fc.tuple(words('( (?:'), tie('choice'), count).map(([open, all, n]) => `${open}${all})${n}`),
    },
  ),
}));
const line = fc.string({ unit: fc.constantFrom(...'aaabbABeyz11_-. \t\\[]^$/:{}(|é'), maxLength: 6 });

testUnless(missingGnu('grep'))('the real grep picks the same lines', () => {
  const everyLine = fc.sample(line, 300);
  let compared = 0;
  fc.assert(
    fc.property(choice, fc.constantFrom('', '', 'i', 'ms', 'u'), (pattern, flags) => {
      const { grep } = explainFully(pattern, flags);
      if (grep === null) return;
      compared++;
      // As a note says, grep's word edges follow the locale.
      const lines = /\\b/i.test(grep) ? everyLine.filter((text) => !text.includes('é')) : everyLine;
      const regex = new RegExp(toJavaScript(pattern), flags);
      const byGrep = new Set(picked('grep', ['-aE', '-e', grep], lines));
      expect(lines.find((text) => regex.test(text) !== byGrep.has(text))).toBeUndefined();
    }),
    { numRuns: 250 },
  );
  expect(compared).toBeGreaterThan(125);
});
