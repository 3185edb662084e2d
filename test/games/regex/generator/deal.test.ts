import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../src/common/errors.ts';
import { seededRandom } from '../../../../src/common/random.ts';
import { dealPuzzle } from '../../../../src/games/regex/challenge.ts';
import { LONGEST_HINT } from '../../../../src/games/regex/generator/rule.ts';
import { solves } from '../../../../src/games/regex/judge.ts';
import { MIXED_TYPES, moduleOf } from '../../../../src/games/regex/puzzle.ts';
import { library } from '../../../../src/storage/library.ts';

const words = library.wordList('familiar');
const deal = (options, seed) => dealPuzzle(options, words, seededRandom(seed));

describe.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('level %i', (difficulty) => {
  test.each(MIXED_TYPES)('deals sound %s puzzles that fit the screen', (type) => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const puzzle = deal({ difficulty, type }, seed);
        expect(puzzle).toMatchObject({ difficulty, type });
        expect(solves(puzzle.key, puzzle) && solves(puzzle.par, puzzle)).toBe(true);
        expect(puzzle.par.length).toBeLessThanOrEqual(puzzle.key.length);
        expect(puzzle.par.length).toBeGreaterThan(difficulty >= 4 ? 3 : 0);
        expect(puzzle.hint).toMatch(/^Look at .{1,131}\.$/);
        const [obeys, misses] = Array.from(puzzle.hint.matchAll(/"(.+?)"/g), ([, quoted]) => quoted);
        const picks = (line) =>
          solves(puzzle.key, { type: type === 'full' ? type : 'search', match: [line], skip: [] });
        expect(moduleOf(type).texts(puzzle).join(' ')).toContain(obeys);
        expect([picks(obeys), misses !== undefined && picks(misses)]).toEqual([true, false]);
        if (puzzle.type === 'select') {
          expect(puzzle.text).toMatch(/^[ -~]{1,220}$/);
          expect(puzzle.spans.length).toBeGreaterThanOrEqual(5);
          for (const span of puzzle.spans) expect(puzzle.text.slice(...span)).toMatch(/^\S+$/);
        } else {
          const side = [5, 6, 8][difficulty - 1] ?? 10;
          expect([new Set(puzzle.match).size, new Set(puzzle.skip).size]).toEqual([side, side]);
        }
      }),
      { numRuns: 6 },
    );
  });

  test.each(['replace', 'extract'])('deals sound %s puzzles, with a hint on one of their lines', (type) => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const puzzle = deal({ difficulty, type }, seed);
        const { key, par, replacement, pairs, hint } = puzzle;
        expect([key, par].map((pattern) => solves(pattern, puzzle, { replacement }))).toEqual([true, true]);
        expect(par.length).toBeLessThanOrEqual(key.length);
        expect(par).not.toContain('()');
        const worked = pairs.filter(([line, wanted]) => wanted !== line && wanted.length > 0);
        expect(worked.length).toBeGreaterThanOrEqual(5);
        expect(pairs.length).toBeLessThanOrEqual(8);
        expect(worked.map(([line]) => line)).toContain(/"(.+?)"/.exec(hint)[1]);
        expect(hint.length).toBeLessThanOrEqual(LONGEST_HINT);
      }),
      { numRuns: 12 },
    );
  });
});

test('from level 3, about a third are of realistic strings', () => {
  const realistic = (difficulty) =>
    Array.from({ length: 90 }, (_, seed) => deal({ difficulty, type: 'select' }, `${seed}`)).filter(({ text }) =>
      /[^a-z ]/.test(text),
    ).length;
  expect(realistic(2)).toBe(0);
  expect(Math.abs(realistic(3) - 30)).toBeLessThanOrEqual(10);
});

test('one seed gives one puzzle, and another seed another', () => {
  expect(deal({ difficulty: 8 }, 'one')).toEqual(deal({ difficulty: 8 }, 'one'));
  expect(deal({ difficulty: 8 }, 'one')).not.toEqual(deal({ difficulty: 8 }, 'two'));
});

test('with no type asked for, the first three turn up', () => {
  const types = Array.from({ length: 20 }, (_, seed) => deal({ difficulty: 2 }, `${seed}`).type);
  expect(new Set(types)).toEqual(new Set(MIXED_TYPES));
});

test.each([0, 11, 2.5, Number.NaN])('difficulty %d is refused', (difficulty) => {
  expect(() => deal({ difficulty }, 'seed')).toThrow(InputError);
});

test.each([[[]], [['cat', 'dog']]])('the word list %j is too small', (few) => {
  expect(() => dealPuzzle({ difficulty: 2 }, few, seededRandom('few'))).toThrow('too small');
});
