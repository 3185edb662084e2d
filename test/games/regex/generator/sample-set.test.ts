import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/common/random.ts';
import { sampleSet } from '../../../../src/games/regex/generator/sample-set.ts';
import { library } from '../../../../src/storage/library.ts';

const random = () => seededRandom('samples');
const few = ['cat', 'hat', 'pot', 'top', 'tea'];

test('says which side ran short', () => {
  expect(sampleSet('t$', few, { match: 4, skip: 1 }, random())).toEqual({
    ok: false,
    short: 'match',
    error: 'Too few words match t$: 4 wanted, 3 found.',
  });
  expect(sampleSet('t$', few, { match: 3, skip: 3 }, random())).toEqual({
    ok: false,
    short: 'skip',
    error: 'Too few words do not match t$: 3 wanted, 2 found.',
  });
});

test('refuses a broken regex', () => {
  expect(() => sampleSet('(', few, { match: 1, skip: 1 }, random())).toThrow('( is not a valid regex');
});

test('non-matches miss one demand, and every demand is missed', () => {
  const { skip } = sampleSet('^s.*t$', library.wordList('familiar'), { match: 10, skip: 10 }, random());
  expect(skip.filter((word) => /^s|t$/.test(word))).toHaveLength(10);
  expect(skip.some((word) => /^s.*t./.test(word))).toBe(true);
  expect(skip.some((word) => /.s.*t$/.test(word))).toBe(true);
});

test('gives the counts asked for, without repeats, exactly when the dictionary has them', () => {
  const dictionary = fc.array(fc.stringMatching(/^[abt]{1,3}$/), { maxLength: 40, size: 'max' });
  const regex = fc.constantFrom('t$', '^a.b', '(.)\\1', '^(?!.*b)');
  fc.assert(
    fc.property(dictionary, regex, fc.nat(6), fc.nat(6), (words, pattern, match, skip) => {
      const matches = (word) => new RegExp(pattern).test(word);
      const distinct = [...new Set(words)];
      const available = distinct.filter(matches).length;
      const set = sampleSet(pattern, words, { match, skip }, random());
      expect(set.ok).toBe(available >= match && distinct.length - available >= skip);
      if (!set.ok) return;
      expect(set.match.map(matches)).toEqual(new Array(match).fill(true));
      expect(set.skip.map(matches)).toEqual(new Array(skip).fill(false));
      expect(new Set([...set.match, ...set.skip]).size).toBe(match + skip);
    }),
  );
});
