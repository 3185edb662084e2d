import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random.ts';
import { builtInPassages, drill, unusedPassage } from '../../../src/games/race/deal.ts';
import { consistencyOf, outcomeOf, speedBySecond } from '../../../src/games/race/figures.ts';
import { parsePassages } from '../../../src/games/race/passages.ts';
import { learn, progressSchema } from '../../../src/games/race/progress.ts';
import { BACKSPACE, DELETE_WORD, isComplete, newRun, press } from '../../../src/games/race/rules.ts';
import { library } from '../../../src/storage/library.ts';

const ran = (text, keys, msPerKey = 100) =>
  [...keys].reduce((run, key, index) => press(run, key, (index + 1) * msPerKey), newRun({ mode: 'passage', text }));

test('whatever is typed, the run holds what a plain text box would, and ends only on the exact text', () => {
  const keys = fc.array(fc.constantFrom('a', 'b', ' ', BACKSPACE, DELETE_WORD), { maxLength: 60 });
  fc.assert(
    fc.property(keys, (struck) => {
      const text = 'ab ba';
      const edit = (box, key) =>
        key === BACKSPACE ? box.slice(0, -1) : key === DELETE_WORD ? box.replace(/\S*\s*$/, '') : box + key;
      const box = struck.reduce((typed, key) => (typed === text ? typed : edit(typed, key)), '');
      const run = ran(text, struck);
      expect(text.slice(0, run.done) + run.wrong.join('')).toBe(box);
      expect(isComplete(run)).toBe(box === text);
      const { wpm, rawWpm, accuracy } = outcomeOf(run, 6000).details;
      expect(wpm).toBeLessThanOrEqual(rawWpm);
      expect(accuracy >= 0 && accuracy <= 100).toBe(true);
    }),
  );
});

test('a word with a mistake in it earns nothing', () => {
  expect(outcomeOf(ran('slow train home', 'slow traxn'), 60_000).details).toMatchObject({
    wpm: 1,
    rawWpm: 2,
    accuracy: 80,
  });
});

test('consistency follows its formula', () => {
  // Mean 60 and deviation 30, so c is 0.5.
  expect(consistencyOf([30, 90])).toBeCloseTo(100 * (1 - Math.tanh(0.5 + 0.125 / 3 + 0.03125 / 5)));
});

test('a sliver of a last second makes no spike in the chart', () => {
  const run = press(ran('abcdefghijkl', 'abcdefghij'), 'k', 1005);
  expect(speedBySecond(run, 1005)).toEqual([120]);
});

test('passages are dealt without repeats', () => {
  const passages = builtInPassages(library).slice(0, 150);
  const random = seededRandom('deal');
  let dealt = [];
  const texts = Array.from({ length: 300 }, () => {
    const deal = unusedPassage(passages, dealt, random);
    dealt = deal.dealt;
    return deal.text;
  });
  expect([passages, texts.slice(0, 150), texts.slice(150)].map((list) => new Set(list).size)).toEqual([150, 150, 150]);
});

test('prose loses its line breaks, and a blank line separates passages', () => {
  expect(parsePassages('One line,\n  and more.\n \nTwo;\nthree.', 'a.txt')).toEqual([
    'One line, and more.',
    'Two; three.',
  ]);
});

test('5,000 characters are used whole; more are split at sentence or line ends, and nothing is lost', () => {
  const whole = `${'word '.repeat(999)}done.`;
  expect(parsePassages(whole, 'a.txt')).toEqual([whole]);
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 40, size: 'max' }),
      fc.boolean(),
      (lengths, code) => {
        const gap = code ? '\n' : ' ';
        const text = lengths.map((length) => `${'slow '.repeat(length)}end.`).join(gap);
        const passages = parsePassages(text, code ? 'a.c' : 'a.txt');
        expect(passages.join(gap)).toBe(text);
        expect(passages.filter((passage) => passage.length > 5000 || !passage.endsWith('end.'))).toEqual([]);
      },
    ),
    { numRuns: 30 },
  );
});

test.each([
  ['a.txt', 'a ⇒ b ≈ ＡＢ ∞, col·lecció + 1', ['a => b ~ AB , col.lecció + 1']],
  ['a.txt', '56 ℃, 1 ㎡', ['56 °C, 1 m2']],
  ['a.txt', '今天，\n我们', ['今天，我们']],
  ['a.txt', 'He wrote that E = mc2 and\nwent to lunch.', ['He wrote that E = mc2 and went to lunch.']],
  ['Makefile', 'all: a\n\tcc a', ['all: a\n    cc a']],
  ['notes', '  x = 1\n  if x:\n    y = 2\n', ['x = 1\nif x:\n  y = 2']],
])('%s with %j', (name, text, passages) => {
  expect(parsePassages(text, name)).toEqual(passages);
});

test('long prose with no full stop is split at a line end', () => {
  const passages = parsePassages('a line with no stop at all\n'.repeat(300), 'a.txt');
  expect(passages.map((passage) => passage.slice(-6))).toEqual(['at all', 'at all']);
});

test('a key that is no longer missed leaves the drill', () => {
  const clean = outcomeOf(ran('a wide wet wall', 'a wide wet wall'), 1500);
  const clumsy = outcomeOf(ran('a wide wet wall', 'a q\bwide q\bwet q\bwall'), 2100);
  const firstKeyDrilled = (races) => {
    const { keys } = races.reduce(learn, v.parse(progressSchema, {}));
    return drill(['wall', 'tide'], keys, seededRandom(1)).focus[0];
  };
  const slowD = { ...clean, details: { ...clean.details, keys: [['d', 5, 0, 900]] } };
  expect(firstKeyDrilled([clumsy, clean, slowD])).toBe('w');
  expect(firstKeyDrilled([clumsy, ...Array(20).fill(clean), slowD])).toBe('d');
});
