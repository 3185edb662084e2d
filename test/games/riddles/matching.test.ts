import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchOf, withAnswerHidden } from '../../../src/games/riddles/matching.ts';

const answered = (answer) => ({ riddle: 'What is it?', answer, also: [], close: [] });

test.each([
  ['-40', '40', 'wrong'],
  ['1/2', '12', 'wrong'],
  ['3.14', '314', 'wrong'],
  ['12', '1 2', 'wrong'],
  ['C++', 'c', 'wrong'],
  ['F#', 'f', 'wrong'],
  ['news', 'new', 'wrong'],
  ['new', 'news', 'wrong'],
  ['four', 'for', 'wrong'],
  ['prise', 'prize', 'wrong'],
  ['clock', 'clack', 'wrong'],
  ['-40', 'minus forty', 'right'],
  ['1/2', '½', 'right'],
  ['3.14', '3,14', 'right'],
  ['1,000', 'a thousand', 'right'],
  ['121', 'one hundred and twenty-one', 'right'],
  ['C++', 'c++', 'right'],
  ['ten', '10', 'right'],
  ['2', 'two', 'right'],
  ['second', '2nd', 'right'],
  ['grey', 'gray', 'right'],
  ['colour', 'colors', 'right'],
  ['theater', 'theatre', 'right'],
  ['shadow', 'your shadow', 'right'],
  ['shadow', "It's a shadow!", 'right'],
  ['q', 'the letter Q', 'right'],
  ['a', 'the letter A', 'right'],
  ['letter', 'a letter', 'right'],
  ['seahorse', 'sea horse', 'right'],
  ['sea horse', 'seahorses', 'right'],
  ['yo-yo', 'yoyo', 'right'],
  ['USA', 'U.S.A.', 'right'],
  ['acorn', 'a corn', 'right'],
  ['envelope', 'envelop', 'misspelt'],
  ['mosquito', 'mosquitoe', 'misspelt'],
  ['onion', 'onoin', 'misspelt'],
])('for %s, %j is %s', (answer, typed, verdict) => {
  expect(matchOf(answered(answer), typed)).toBe(verdict);
});

test('two different numbers never match', () => {
  const number = fc
    .tuple(fc.integer({ min: -200, max: 200 }), fc.constantFrom('', '.5', '/2', '5'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(number, number, (one, other) => (matchOf(answered(one), other) === 'right') === (one === other)),
  );
});

test.each([
  ['sea horse', 'A Sea-Horse, or seahorses, at sea.', 'A ____, or ____, at sea.'],
  ['10', 'Count to ten.', 'Count to ____.'],
  ['q', 'Q and A', 'Q and A'],
])('%s is blanked in %j', (answer, text, shown) => {
  expect(withAnswerHidden(text, answered(answer))).toBe(shown);
});
