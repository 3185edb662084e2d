import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { toJavaScript } from '../../src/games/regex/explain/syntax.ts';
import { solves } from '../games/regex/solves.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { run } from '../support/play.ts';
import { LAUNCHER } from '../support/pty.ts';

const printed = async (...flags) => (await run(['puzzles', '--count', '3', ...flags])).stdout;

test.each([
  ['search', ['match', 'skip']],
  ['full', ['match', 'skip']],
  ['select', ['text', 'spans']],
])('--json lists %s puzzles that their key and par solve', async (type, fields) => {
  const puzzles = JSON.parse(await printed('--json', '--type', type, '--difficulty', '5', '--seed', 'a'));
  expect(puzzles).toHaveLength(3);
  for (const puzzle of puzzles) {
    expect(Object.keys(puzzle)).toEqual(['type', 'difficulty', 'key', 'par', ...fields]);
    expect(puzzle).toMatchObject({ type, difficulty: 5 });
    expect([solves(puzzle.key, puzzle), solves(puzzle.par, puzzle)]).toEqual([true, true]);
  }
});

test.each([
  ['replace', ['replacement', 'pairs']],
  ['extract', ['pairs']],
])('--type %s prints pairs that plain JavaScript agrees with', async (type, fields) => {
  const flags = ['--type', type, '--difficulty', '4', '--seed', 'a'];
  const text = await printed(...flags);
  for (const puzzle of JSON.parse(await printed('--json', ...flags))) {
    expect(Object.keys(puzzle)).toEqual(['type', 'difficulty', 'key', 'par', ...fields]);
    const regex = new RegExp(toJavaScript(puzzle.par), type === 'replace' ? 'g' : '');
    for (const [line, wanted] of puzzle.pairs) {
      expect(type === 'replace' ? line.replace(regex, puzzle.replacement) : (regex.exec(line)?.slice(1) ?? [])).toEqual(
        wanted,
      );
      expect(text).toContain(`${line}  ->  `);
    }
  }
});

test('a seed fixes the puzzles, and without one they differ', async () => {
  const seeded = await printed('--seed', 'a');
  expect(seeded).toMatch(/Puzzle 3 +\w+, difficulty 3\n/);
  expect(await printed('--seed', 'a')).toBe(seeded);
  expect(await printed()).not.toBe(await printed());
});

const files = (match, skip) => [scratchFile('match.txt', match), scratchFile('skip.txt', skip)];

test('prints only the regex, whatever the line endings and blank lines', () => {
  const lists = files('\ufeffticket\r\n\r\ndepot\r\npost\r\n', 'track\nsteam\n \nroute');
  const { stdout, stderr, status } = spawnSync(process.execPath, [
    LAUNCHER,
    'golf',
    ...lists,
    '--saves',
    scratchFolder(),
  ]);
  expect([status, `${stderr}`]).toEqual([0, '']);
  expect(`${stdout}`).toMatch(/^..\n$/);
  const regex = new RegExp(`${stdout}`.trim());
  expect(['ticket', 'depot', 'post', 'track', 'steam', 'route'].filter((word) => regex.test(word))).toEqual([
    'ticket',
    'depot',
    'post',
  ]);
});

test.each(['0', 'soon', '3601', ' '])('--seconds "%s" is refused', async (seconds) => {
  const { status, stderr } = await run(['golf', ...files('a', 'b'), '--seconds', seconds]);
  expect(status).toBe(2);
  expect(stderr).toContain('--seconds must be a number');
});

test('a line in both files is refused by name', async () => {
  const { status, stderr } = await run(['golf', ...files('bus\ncar', 'car')]);
  expect(status).toBe(2);
  expect(stderr).toContain('"car" is in both lists');
});

test('a space that ends a line counts, with a warning', async () => {
  const { stdout, stderr } = await run(['golf', ...files('car\nbus ', 'bus')]);
  expect(stderr).toContain('line 2 ends in a space');
  expect(['car', 'bus ', 'bus'].map((line) => new RegExp(stdout.slice(0, -1)).test(line))).toEqual([true, true, false]);
});

test.each(['', '\n \n'])('a skip file of %j gets an answer, and such a match file is refused', async (empty) => {
  expect(await run(['golf', ...files('bus\ncar', empty)])).toMatchObject({ status: 0, stdout: '^\n' });
  expect(await run(['golf', ...files(empty, 'bus')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('match list is empty'),
  });
});

const json = async (...args) => JSON.parse((await run(['explain', '--json', ...args])).stdout);

test('prints the meaning, a grep command and the notes', async () => {
  const { stdout, status } = await run(['explain', '\\bst\\d']);
  expect(status).toBe(0);
  expect(stdout.trimEnd().split('\n')).toEqual([
    'Means  A word edge, then "st", then a digit.',
    "Shell  grep -E '\\bst[0-9]'",
    'Note   In grep, \\b may count é as part of a word; here it does not',
  ]);
});

test('a long pattern is taken apart, a piece to a line', async () => {
  const { stdout } = await run(['explain', '^(\\S+) \\[([^\\]]+)\\] "(GET|POST) (/\\S*(?:\\?\\S+)?)" \\d{3}$']);
  const lines = stdout.split('\n').filter((line) => !line.startsWith('Shell'));
  expect(lines.filter(({ length }) => length > 80)).toEqual([]);
  expect(stdout).toMatch(/^Means {2}\^ +the start\n +\(\\S\+\) +group 1 \(one or more non-spaces\)\n/);
  expect(stdout).toMatch(/\n +\( +group 4:\n +\/ +"\/"\n +\\S\* +zero or more non-spaces\n/);
  expect(stdout).toMatch(/\n +\\d\{3\} +exactly 3 digits\n +\$ +the end\n/);
});

test('--from names the tool that a pattern was written for', async () => {
  const grepOf = async (...args) => (await json(...args)).grep;
  expect(await grepOf('^[[:space:]]*#')).toBeNull();
  expect(await grepOf('^[[:space:]]*#', '--from', 'grep')).toBe('^[[:space:]]*#');
  const forms = await Promise.all(['js', 'grep', 'egrep', 'sed'].map((tool) => grepOf('a\\|b+', '--from', tool)));
  expect(forms).toEqual(['a\\|b+', 'a|b\\+', 'a\\|b+', 'a|b\\+']);
  expect(await run(['explain', 'a', '--from', 'perl'])).toMatchObject({ status: 2 });
});

test('a printed puzzle says whose \\v and \\c are, where it has one', async () => {
  const puzzles = (await run(['puzzles', '--count', '12', '--difficulty', '4', '--seed', 'own'])).stdout.split('\n\n');
  const have = puzzles.map((text) => /\\[vc]/.test(text));
  expect(new Set(have).size).toBe(2);
  expect(puzzles.map((text) => text.includes("the game's own"))).toEqual(have);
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
