import { expect, test } from 'vitest';
import { fragmentSolution, golfedPar, simplify } from '../../../../src/games/regex/generator/list-puzzles.ts';

const lists = { match: ['quiz', 'quay', 'squid'], skip: ['buzz', 'bay', 'said'] };
const text = {
  type: 'select',
  text: 'cat cot cart',
  spans: [
    [0, 3],
    [4, 7],
  ],
};

test('golf shortens search and full keys', () => {
  expect(golfedPar('^s?qu..', { type: 'search', ...lists }, 4)).toBe('q');
  expect(golfedPar('s?qu[ai][dyz]', { type: 'full', ...lists }, 4)).toBe('.*q.*');
});

test('a select key loses what its text does not need', () => {
  expect(simplify('\\bc\\wt\\b', text)).toBe('c.t');
});

test('fragments are plain text joined by |', () => {
  expect(fragmentSolution(text)).toBe('cat|cot');
  const answer = fragmentSolution({ type: 'search', match: ['fox', 'zoo'], skip: ['of'] });
  expect(answer?.split('|').sort()).toEqual(['x', 'z']);
});
