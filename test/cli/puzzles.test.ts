import { expect, test } from 'vitest';
import { toJavaScript } from '../../src/games/regex/explain/syntax.ts';
import { solves } from '../../src/games/regex/puzzle.ts';
import { run } from '../support/play.ts';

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
