import { expect, test } from 'vitest';
import { joinParts } from '../../../../src/games/regex/golf/spelling.ts';

test.each([
  [['^ab', '^cd'], '^ab|^cd'],
  [['^prea', '^preb', 'z'], '^pre(a|b)|z'],
  [['xing$', 'ying$'], '(x|y)ing$'],
  [['abc*d', 'abce'], 'abc*d|abce'],
  [[' a', 'b '], 'b | a'],
  [[' b', 'z'], 'z| b'],
  [[' a '], '\\ a[ ]'],
  [['^prea', '(.)\\1', '^preb', '[(](.).\\1'], '(.)\\1|[(](.).\\2|^pre(a|b)'],
])('joins %j as %s', (parts, joined) => {
  expect(joinParts(parts)).toBe(joined);
});
