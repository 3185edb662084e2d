import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toJavaScript } from '../../../../src/games/regex/explain/syntax.ts';

const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
const matching = (source) => {
  const regex = new RegExp(`^(?:${source})$`);
  return ascii.filter((character) => regex.test(character)).join('');
};
const VOWELS = 'AEIOUaeiou';
const CONSONANTS = 'BCDFGHJKLMNPQRSTVWXZbcdfghjklmnpqrstvwxz';

test.each([
  ['\\v', VOWELS],
  ['[\\v]', VOWELS],
  ['\\c', CONSONANTS],
  ['[\\c]', CONSONANTS],
  ['[\\c-y]', `-${CONSONANTS.replace('z', 'yz')}`],
  ['[1-\\v]', `-1${VOWELS}`],
  ['[\\v0-2]', `012${VOWELS}`],
  ['[\\\\v]', '\\v'],
  ['[\\x\\v]', `${VOWELS}x`],
])('%s matches exactly %s', (pattern, characters) => {
  expect(matching(toJavaScript(pattern))).toBe(characters);
});

test('a negated class leaves out the set, and y is in neither', () => {
  expect(matching(toJavaScript('(?=[a-z])[^\\c]'))).toBe('aeiouy');
  expect(matching(toJavaScript('(?=\\w)[^\\c\\v\\d]'))).toBe('Y_y');
});

test('\\cA is a consonant and an A, not a control character', () => {
  expect(new RegExp(toJavaScript('\\cA')).exec('\x01 bA')?.[0]).toBe('bA');
});

test('an escaped backslash or bracket starts nothing', () => {
  expect(toJavaScript('\\\\v')).toBe('\\\\v');
  expect(new RegExp(toJavaScript('\\[\\v]')).test('[e]')).toBe(true);
});

test('a pattern without the two escapes is unchanged', () => {
  const patterns = fc.string({ unit: fc.constantFrom(...'ab-^[]\\(|)dw') });
  fc.assert(fc.property(patterns, (pattern) => toJavaScript(pattern) === pattern));
});

test('inside brackets \\v keeps to the rules of \\d', () => {
  const atoms = fc.array(fc.constantFrom('\\v', '-', '-', '!', '#', '/', '\\x23', '\\43', '\\s', '\\-'));
  const others = (source) => {
    try {
      return matching(source).replace(/[\daeiou]/gi, '');
    } catch {
      return 'invalid';
    }
  };
  fc.assert(
    fc.property(atoms, (parts) => {
      const pattern = `[${parts.join('')}]`;
      expect(others(toJavaScript(pattern))).toBe(others(pattern.replaceAll('\\v', '\\d')));
    }),
    { numRuns: 1000 },
  );
});
