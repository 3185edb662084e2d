import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf, linkOf, linkSpan } from '../../../src/games/chain/spelling.ts';

test.each([
  ['São Paulo', 'en', 'saopaulo'],
  ['Guinea-Bissau', 'en', 'guineabissau'],
  ['İzmir', 'en', 'izmir'],
  ['Łódź', 'en', 'lodz'],
  ['IŞIL', 'tr', 'ışıl'],
  ['İPEK', 'tr', 'ipek'],
  ['I\u0307pek', 'tr', 'ipek'],
  ['Kâmil', 'tr', 'kamil'],
  ['Чайка', 'en', 'чайка'],
])('%s in %s is compared as %s', (word, lang, key) => {
  expect(keyOf(word, lang)).toBe(key);
});

test.each([
  ['Ahmet', 3, 'end', 'met'],
  ['Washington, D.C.', 3, 'end', 'n, D.C'],
  ['El Paso', 3, 'start', 'El P'],
  ['Zoe\u0308', 1, 'end', 'e\u0308'],
  ['ox', 3, 'end', 'ox'],
])('the link of %s with %i from the %s is shown as %s', (word, letters, from, shown) => {
  expect(word.slice(...linkSpan(word, { letters, from }, 'en'))).toBe(shown);
});

test('the highlighted part of a word is its link', () => {
  const words = fc.string({ unit: fc.constantFrom(..."aeIİıiçŞğâé -'.𐐨") });
  const rules = fc.record({ letters: fc.integer({ min: 1, max: 3 }), from: fc.constantFrom('end', 'start') });
  fc.assert(
    fc.property(words, rules, fc.constantFrom('en', 'tr'), (word, rule, lang) => {
      expect(keyOf(word.slice(...linkSpan(word, rule, lang)), lang)).toBe(linkOf(keyOf(word, lang), rule));
    }),
  );
});
