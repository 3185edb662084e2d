import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/common/errors.ts';
import { seededRandom } from '../../../src/common/random.ts';
import { dealPuzzle } from '../../../src/games/regex/challenge.ts';
import { toJavaScript } from '../../../src/games/regex/explain/syntax.ts';
import { FORMAT_PIECES, FORMATS, stringsOf } from '../../../src/games/regex/generator/formats.ts';
import { fragmentSolution, golfedPar, simplify } from '../../../src/games/regex/generator/list-puzzles.ts';
import { LONGEST_HINT, wordRule } from '../../../src/games/regex/generator/rule.ts';
import { sampleSet } from '../../../src/games/regex/generator/sample-set.ts';
import { asFull, asSelect } from '../../../src/games/regex/generator/variants.ts';
import { MIXED_TYPES, moduleOf } from '../../../src/games/regex/puzzle.ts';
import { library } from '../../../src/storage/library.ts';
import { solves } from './solves.ts';

const words = library.wordList('familiar');
const deal = (options, seed) => dealPuzzle(options, words, seededRandom(seed));

describe.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('level %i', (difficulty) => {
  test.each(MIXED_TYPES)('deals sound %s puzzles that fit the screen', (type) => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const puzzle = deal({ difficulty, type }, seed);
        expect(puzzle).toMatchObject({ difficulty, type });
        expect(solves(puzzle.key, puzzle) && solves(puzzle.par, puzzle)).toBe(true);
        expect(puzzle.par.length).toBeLessThanOrEqual(puzzle.key.length);
        expect(puzzle.par.length).toBeGreaterThan(difficulty >= 4 ? 3 : 0);
        expect(puzzle.hint).toMatch(/^Look at .{1,131}\.$/);
        const [obeys, misses] = Array.from(puzzle.hint.matchAll(/"(.+?)"/g), ([, quoted]) => quoted);
        const picks = (line) =>
          solves(puzzle.key, { type: type === 'full' ? type : 'search', match: [line], skip: [] });
        expect(moduleOf(type).texts(puzzle).join(' ')).toContain(obeys);
        expect([picks(obeys), misses !== undefined && picks(misses)]).toEqual([true, false]);
        if (puzzle.type === 'select') {
          expect(puzzle.text).toMatch(/^[ -~]{1,220}$/);
          expect(puzzle.spans.length).toBeGreaterThanOrEqual(5);
          for (const span of puzzle.spans) expect(puzzle.text.slice(...span)).toMatch(/^\S+$/);
        } else {
          const side = [5, 6, 8][difficulty - 1] ?? 10;
          expect([new Set(puzzle.match).size, new Set(puzzle.skip).size]).toEqual([side, side]);
        }
      }),
      { numRuns: 6 },
    );
  });

  test.each(['replace', 'extract'])('deals sound %s puzzles, with a hint on one of their lines', (type) => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const puzzle = deal({ difficulty, type }, seed);
        const { key, par, replacement, pairs, hint } = puzzle;
        expect([key, par].map((pattern) => solves(pattern, puzzle, { replacement }))).toEqual([true, true]);
        expect(par.length).toBeLessThanOrEqual(key.length);
        expect(par).not.toContain('()');
        const worked = pairs.filter(([line, wanted]) => wanted !== line && wanted.length > 0);
        expect(worked.length).toBeGreaterThanOrEqual(5);
        expect(pairs.length).toBeLessThanOrEqual(8);
        expect(worked.map(([line]) => line)).toContain(/"(.+?)"/.exec(hint)[1]);
        expect(hint.length).toBeLessThanOrEqual(LONGEST_HINT);
      }),
      { numRuns: 12 },
    );
  });
});

test('from level 3, about a third are of realistic strings', () => {
  const realistic = (difficulty) =>
    Array.from({ length: 90 }, (_, seed) => deal({ difficulty, type: 'select' }, `${seed}`)).filter(({ text }) =>
      /[^a-z ]/.test(text),
    ).length;
  expect(realistic(2)).toBe(0);
  expect(Math.abs(realistic(3) - 30)).toBeLessThanOrEqual(10);
});

test('one seed gives one puzzle, and another seed another', () => {
  expect(deal({ difficulty: 8 }, 'one')).toEqual(deal({ difficulty: 8 }, 'one'));
  expect(deal({ difficulty: 8 }, 'one')).not.toEqual(deal({ difficulty: 8 }, 'two'));
});

test('with no type asked for, the first three turn up', () => {
  const types = Array.from({ length: 20 }, (_, seed) => deal({ difficulty: 2 }, `${seed}`).type);
  expect(new Set(types)).toEqual(new Set(MIXED_TYPES));
});

test.each([0, 11, 2.5, Number.NaN])('difficulty %d is refused', (difficulty) => {
  expect(() => deal({ difficulty }, 'seed')).toThrow(InputError);
});

test.each([[[]], [['cat', 'dog']]])('the word list %j is too small', (few) => {
  expect(() => dealPuzzle({ difficulty: 2 }, few, seededRandom('few'))).toThrow('too small');
});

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
