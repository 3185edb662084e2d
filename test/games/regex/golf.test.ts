import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/common/errors.ts';
import { seededRandom } from '../../../src/common/random.ts';
import { GOLF_LIMITS, golf } from '../../../src/games/regex/golf/solver.ts';
import { joinParts } from '../../../src/games/regex/golf/spelling.ts';
import { library } from '../../../src/storage/library.ts';
import { greedyCover } from '../../bench/greedy-cover.ts';

const AMPLE = { steps: 2_000_000 };

function expectSeparates(pattern, match, skip) {
  const regex = new RegExp(pattern);
  expect(match.filter((line) => !regex.test(line))).toEqual([]);
  expect(skip.filter((line) => regex.test(line))).toEqual([]);
}

function drawn(size, seed) {
  const words = seededRandom(seed).shuffle(library.wordList('familiar'));
  return [words.slice(0, size), words.slice(size, 2 * size)];
}

test.each([
  ['an anchor', ['cat', 'hat', 'pot'], ['cats', 'hats', 'pots', 'top'], 't$'],
  ['a dot', ['bat', 'bit', 'but'], ['bt', 'boat', 'at', 'it', 'ut', 'ba', 'bi', 'bu', 'a', 'i', 'u'], 'b.t'],
  [
    'a class',
    ['xay', 'xby', 'xcy'],
    ['xdy', 'xey', 'xfy', 'xa', 'xb', 'xc', 'ay', 'by', 'cy', 'xaz', 'zay', 'xbz', 'zby', 'xcz', 'zcy'],
    'x[abc]y',
  ],
  ['repetition', ['ab', 'axb', 'axxxb'], ['ba', 'bxa', 'ax', 'xb', 'axxx', 'xxxb', 'xxb', 'b'], 'a.*b'],
])('does at least as well as the answer with %s', (_, match, skip, known) => {
  expectSeparates(known, match, skip);
  const answer = golf(match, skip, AMPLE);
  expectSeparates(answer, match, skip);
  expect(answer.length).toBeLessThanOrEqual(known.length);
});

test.each([
  ['metacharacters', [...'ab\\^$.*+?()[]{}|-/vc']],
  ['spaces, controls and other scripts', [...'aA1 \t\r\u001b\u2028\u00a0é中😀😁']],
  ['two letters', [...'ab']],
])('any budget gives a valid, printable answer for lines of %s', (_, characters) => {
  const line = fc.string({ unit: fc.constantFrom(...characters), maxLength: 7 });
  const lines = fc.uniqueArray(line, { minLength: 2, maxLength: 24, size: 'max' });
  fc.assert(
    fc.property(lines, fc.constantFrom(0, 30_000, 400_000), (all, steps) => {
      const [match, skip] = [all.slice(0, all.length >> 1), all.slice(all.length >> 1)];
      const answer = golf(match, skip, { steps });
      expectSeparates(answer, match, skip);
      expect(answer).not.toMatch(/[\p{Cc}\p{Cs}]|^\s|\s$/u);
    }),
  );
});

test('a space inside the answer costs one character', () => {
  expect(golf(['a b', 'c b', 'zz'], ['ab', 'cb', 'a c', 'b a'], AMPLE)).toHaveLength(4);
});

test.each([
  ['a range', '^[a-f]*$'],
  ['a class', '^[^eio]*$'],
  ['a repeat', '(...).*\\1'],
  ['a mirror', '(.)(.)\\2\\1'],
  ['a count of one letter', '(.)(.*\\1){3}'],
  ['a shape and an ending', '(.)\\1.*s$'],
  ['a negated shape', '^(?!.*(.)\\1)'],
  ['a negated mirror', '^(?!.*(.)(.)\\2\\1)'],
  ['a negated range', '[^a-l]'],
  ['a shape with an exception', '(.)\\1|x'],
])('finds %s, as short as %s', (_, key) => {
  const regex = new RegExp(key);
  const words = seededRandom(key).shuffle(library.wordList('familiar'));
  const [match, skip] = [true, false].map((side) => words.filter((word) => regex.test(word) === side).slice(0, 20));
  const answer = golf(match, skip, { steps: 3_000_000 });
  expectSeparates(answer, match, skip);
  expect(answer.length).toBeLessThanOrEqual(key.length);
});

test('a rule found on a sample of long lists is checked against all of them', () => {
  const random = seededRandom('long lists');
  const spelt = (letters) => Array.from({ length: 6 }, () => random.pick([...letters])).join('');
  const match = [...Array.from({ length: 300 }, () => spelt('abcde')), 'fade'];
  const skip = match.map((line) => line.slice(0, 3) + random.pick([...'ghijklmnopqrstuvwxyz']) + line.slice(3));
  const answer = golf(match, skip, { steps: 12_000_000 });
  expectSeparates(answer, match, skip);
  expect(answer.length).toBeLessThanOrEqual('^[a-f]*$'.length);
});

test('beats a greedy cover, and gives the same answer for the same steps', () => {
  const [match, skip] = drawn(35, 'greedy');
  const answer = golf(match, skip, { steps: 10_000_000 });
  expectSeparates(answer, match, skip);
  expect(answer.length).toBeLessThan(0.9 * greedyCover(match, skip).length);
  expect(golf(match, skip, { steps: 10_000_000 })).toBe(answer);
});

test("uses the game's escapes only when allowed", () => {
  const match = ['ab', 'ec', 'id', 'of', 'ug'];
  const skip = ['ba', 'ce', 'di', 'fo', 'gu'];
  expect(golf(match, skip, AMPLE, { gameEscapes: true })).toMatch(/^(\^\\v|\\c\$|\\v\.|\.\\c)$/);
  expect(golf(match, skip, AMPLE)).not.toMatch(/\\[vc]/);
});

test('stops without being told once nothing shorter can exist', () => {
  expect(golf(['quiz', 'quay'], ['buzz', 'bay', 'in'], { shouldStop: () => false })).toBe('q');
});

test.each([1, 10, 300])('asks no more once told to stop at asking %i, on thousands of lines', (limit) => {
  const [match, skip] = drawn(2000, 'thousands');
  let asked = 0;
  expectSeparates(golf(match, skip, { shouldStop: () => ++asked >= limit }), match, skip);
  expect(asked).toBe(limit);
});

test('tells long lines apart with one quantifier to a part at most', () => {
  const match = [`${'a'.repeat(600)}b`, `b${'a'.repeat(600)}`];
  const skip = [`${'a'.repeat(300)}b${'a'.repeat(300)}`, 'a'.repeat(601), 'b', 'ab', 'ba'];
  const answer = golf(match, skip, { steps: 20_000_000 });
  expectSeparates(answer, match, skip);
  for (const part of answer.split('|')) expect(part).not.toMatch(/[*+?].*[*+?]/);
});

test('an empty skip list needs one character', () => {
  expect(golf(['a', ''], [], AMPLE)).toBe('^');
});

test.each([
  [['tea', 'milk'], ['milk'], '"milk" is in both lists'],
  [['\u001b[2J'], ['\u001b[2J'], '"\\x1b[2J" is in both lists'],
  [[], ['milk'], 'match list is empty'],
  [['a\nb'], ['c'], 'holds a line break'],
  [['a'], ['b'.repeat(GOLF_LIMITS.lineLength + 1)], 'has 1001 characters; the most is 1000'],
  [new Array(GOLF_LIMITS.lines + 1).fill('a'), ['b'], 'has 10001 lines'],
  [new Array(201).fill('a'.repeat(1000)), ['b'], 'the most is 200000'],
])('refuses bad lists, case %#', (match, skip, message) => {
  expect(() => golf(match, skip, AMPLE)).toThrow(InputError);
  expect(() => golf(match, skip, AMPLE)).toThrow(message);
});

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
