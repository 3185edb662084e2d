import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../src/common/random.ts';
import { toJavaScript } from '../../../../src/games/regex/explain/syntax.ts';
import { FORMAT_PIECES, FORMATS, stringsOf } from '../../../../src/games/regex/generator/formats.ts';
import { wordRule } from '../../../../src/games/regex/generator/rule.ts';
import { asFull, asSelect } from '../../../../src/games/regex/generator/variants.ts';
import { library } from '../../../../src/storage/library.ts';

const words = library.wordList('familiar');

function regexesOf(difficulty) {
  const random = seededRandom('rules');
  return Array.from({ length: 500 }, () => wordRule(difficulty, words, random).regex);
}

test('level 1 is two plain characters, and level 4 has the shapes of whole words', () => {
  expect(regexesOf(1)).toContain('t$');
  for (const regex of regexesOf(1)) expect(regex).toMatch(/^[a-z^][a-z$]$/);
  expect(regexesOf(4)).toContain('^\\c+\\v+\\c+$');
});

test('level 10 has lookaround and a backreference', () => {
  for (const regex of regexesOf(10)) expect([/\(\?<?[=!]/.test(regex), regex.includes('\\1')]).toEqual([true, true]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('level %i composes many regexes', (difficulty) => {
  expect(new Set(regexesOf(difficulty)).size).toBeGreaterThan(100);
});

test.each([5, 6, 7, 8, 9, 10])('no rule of level %i is about what never appears', (difficulty) => {
  expect(regexesOf(difficulty).filter((regex) => /\[\^|\(\?<?!|\w-\w/.test(regex))).toEqual([]);
});

test.each(FORMATS)('every piece for %s strings is true of some and false of others', (format) => {
  for (const source of FORMAT_PIECES[format].flatMap(Object.keys)) {
    const matching = stringsOf(format).filter((text) => new RegExp(source).test(text)).length;
    expect(Math.min(matching, stringsOf(format).length - matching), source).toBeGreaterThanOrEqual(10);
  }
});

test('the second of two backreferences points at its own group', () => {
  expect(regexesOf(8)).toContain('(.)\\1.*(.)\\2');
});

test('the full and select forms of a regex pick out the same words', () => {
  const some = words.filter((_, index) => index % 20 === 0);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10 }), fc.string(), (difficulty, seed) => {
      const { regex } = wordRule(difficulty, words, seededRandom(seed));
      const [search, full, select] = [regex, `^(?:${asFull(regex)})$`, asSelect(regex)].map(
        (pattern) => new RegExp(toJavaScript(pattern)),
      );
      const matches = some.filter((word) => search.test(word));
      expect(some.filter((word) => full.test(word))).toEqual(matches);
      expect(some.filter((word) => select.test(` ${word} `))).toEqual(matches);
    }),
  );
});
