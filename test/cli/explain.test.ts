import { expect, test } from 'vitest';
import { run } from '../support/play.ts';

const json = async (...args) => JSON.parse((await run(['explain', '--json', ...args])).stdout);

test('prints the meaning, a grep command and the notes', async () => {
  const { stdout, status } = await run(['explain', '\\Ast\\d']);
  expect(status).toBe(0);
  expect(stdout.trimEnd().split('\n')).toEqual([
    'Means  "Ast", then a digit.',
    "Shell  grep -E 'Ast[0-9]'",
    'Note   \\A is the start of the text in Python and Perl. Here, write ^',
  ]);
});

test('--json has the meaning, the notes and the grep form, under the flags', async () => {
  expect(await json('^a', '--flags', 'gm')).toEqual({
    meaning: 'The start of a line, then "a".',
    notes: [],
    grep: '^a',
  });
  expect(await json('a(?=b)')).toMatchObject({ grep: null, notes: [expect.stringContaining('lookahead')] });
});

test.each([['"a"'], ["'a'"], ['007'], ['a b'], ['-?1'], ['--', '-?1'], ['--', '--a']])(
  'the pattern in %j arrives as it was typed',
  async (...args) => {
    expect((await json(...args)).grep).toBe(args.at(-1));
  },
);

test.each([
  [['ab('], 'The ( at 3 is never closed'],
  [['(?i)st'], 'sets a flag in Python and Perl'],
  [['a', '--flags', 'x'], 'i, m, s and u'],
  [['a'.repeat(501)], 'the most is 500'],
])('bad input is refused, case %#', async (args, message) => {
  expect(await run(['explain', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
