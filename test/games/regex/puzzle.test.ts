import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assess, findMatches } from '../../../src/games/regex/puzzle.ts';
import { solves } from './solves.ts';

const judge = (pattern, samples) => assess(samples, findMatches(pattern, samples));

test('search lights the first match of each word, match words first', () => {
  const samples = { type: 'search', match: ['ticket', 'rail'], skip: ['stop'] };
  expect(findMatches('t', samples).map(({ ranges }) => ranges)).toEqual([[[0, 1]], [], [[1, 2]]]);
  expect(judge('t', samples)).toMatchObject({
    match: [{ good: true }, { good: false }],
    skip: [{ word: 'stop', matched: true, good: false }],
    right: 1,
    total: 3,
    solved: false,
  });
});

test('an empty match counts in a search', () => {
  expect(solves('^(?!s)', { type: 'search', match: ['rail'], skip: ['stop'] })).toBe(true);
});

test('full lights a partial match but does not count it', () => {
  const samples = { type: 'full', match: ['cat'], skip: ['scats'] };
  expect(judge('cat', samples)).toMatchObject({
    skip: [{ lit: [[1, 4]], matched: false, good: true }],
    solved: true,
  });
});

test('full tries every alternative, and can match an empty word', () => {
  expect(solves('a|ab|', { type: 'full', match: ['a', 'ab', ''], skip: ['abc', 'cab'] })).toBe(true);
});

test('full refuses a pattern that is valid only once wrapped', () => {
  expect(() => findMatches('a)(b', { type: 'full', match: ['ab'], skip: [] })).toThrow(SyntaxError);
});

test('select sorts spans into hit, missed and extra, and ignores empty matches', () => {
  const samples = {
    type: 'select',
    text: '12 ab 3',
    spans: [
      [0, 2],
      [3, 5],
    ],
  };
  expect(judge('\\d*', samples)).toEqual({
    type: 'select',
    hit: [[0, 2]],
    missed: [[3, 5]],
    extra: [[6, 7]],
    right: 1,
    total: 3,
    solved: false,
  });
  expect(solves('\\w\\w', samples)).toBe(true);
  expect(solves('\\w+', samples)).toBe(false);
});

test('a plain word searches as includes does, and matches in full as equality does', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 4 });
  fc.assert(
    fc.property(word, word, (pattern, sample) => {
      expect(solves(pattern, { type: 'search', match: [sample], skip: [] })).toBe(sample.includes(pattern));
      expect(solves(pattern, { type: 'full', match: [], skip: [sample] })).toBe(sample !== pattern);
    }),
  );
});
