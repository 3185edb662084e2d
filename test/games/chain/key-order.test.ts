import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOrder } from '../../../src/games/chain/key-order.ts';
import { lexiconOf, loadLexicon } from '../../../src/games/chain/lists.ts';
import { parseWordFile } from '../../../src/games/chain/word-file.ts';

const textOf = (letters, minLength) => fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength: 9 });

test('keys come in the order of a stable sort, whatever their letters', () => {
  fc.assert(
    fc.property(fc.array(textOf('aabz07çя𝒶', 0), { maxLength: 80, size: 'max' }), (keys) => {
      const expected = keys
        .map((_, index) => index)
        .sort((a, b) => Number(keys[a] > keys[b]) - Number(keys[a] < keys[b]));
      expect([...keyOrder(keys)]).toEqual(expected);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a list plays the same words as `check` counts', () => {
  fc.assert(
    fc.property(fc.array(textOf("aAbé'я", 1), { maxLength: 40, size: 'max' }), (words) => {
      const text = JSON.stringify(['cat', 'dog', ...words.map((word) => `b${word}`)]);
      const { length, at } = loadLexicon('a.json', 'en', { userFile: () => text }).lines;
      const lines = Array.from({ length }, (_, index) => at(index));
      expect(lines).toEqual(lexiconOf(parseWordFile(text, 'a.json', 'en'), 'a.json', 'en').lines);
      expect(lines).toEqual(lines.toSorted());
    }),
    { seed: 1 },
  );
});
