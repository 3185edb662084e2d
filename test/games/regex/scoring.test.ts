import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { scoreOf, scoreParts } from '../../../src/games/regex/details.ts';
import { bestOf, learn, progressSchema } from '../../../src/games/regex/progress.ts';
import { regexSheet } from '../../../src/games/regex/score-sheet.ts';
import { readLessons } from '../../../src/games/regex/start.ts';
import { library } from '../../../src/storage/library.ts';

const onPar = { solution: '^a.*b$', length: 6, par: 6, seconds: 30, keystrokes: 8, backspaces: 1, hints: 0 };
const result = (details, mode = `level ${details.difficulty}`) => ({
  id: '1',
  game: 'regex',
  finishedAt: '2026-03-04T12:00:00Z',
  score: 1,
  mode,
  details: { ...onPar, ...details },
});
const after = (...results) => results.reduce(learn, v.parse(progressSchema, {}));

test("the manual's example adds up", () => {
  expect(scoreParts({ ...onPar, difficulty: 3 })).toEqual({
    length: 650,
    time: 120,
    typing: 67,
    underPar: 0,
    hint: 0,
    parSeen: 0,
  });
  expect(scoreOf({ ...onPar, difficulty: 3, hints: 1 })).toBe(628);
});

test('beating par earns a bonus, and spelling the list out earns little', () => {
  expect(scoreParts({ ...onPar, length: 4 }).underPar).toBe(200);
  expect(scoreOf({ length: 45, par: 6, seconds: 0, keystrokes: 45, backspaces: 0, hints: 0 })).toBeLessThan(
    scoreOf(onPar) / 20,
  );
});

test('a solution always scores, and never gains by time, keys or a hint', () => {
  const size = fc.integer({ min: 1, max: 500 });
  const figures = fc.record({
    length: size,
    par: size,
    seconds: fc.nat(),
    keystrokes: size,
    backspaces: fc.nat(99),
    hints: fc.constant(0),
  });
  fc.assert(
    fc.property(figures, fc.constantFrom('seconds', 'keystrokes', 'backspaces'), size, (given, name, more) => {
      expect(scoreOf({ ...given, [name]: given[name] + more })).toBeLessThanOrEqual(scoreOf(given));
      expect(scoreOf({ ...given, hints: 1 })).toBeLessThanOrEqual(scoreOf(given));
      expect(scoreOf({ ...given, hints: 1 })).toBeGreaterThanOrEqual(1);
    }),
  );
});

test('the difficulty rises after one clean solution or two others, up to 10', () => {
  const hinted = result({ difficulty: 3, hints: 1 });
  expect(after(result({ difficulty: 3 })).difficulty).toBe(4);
  expect(after(hinted).difficulty).toBe(3);
  expect(after(hinted, result({ difficulty: 3, length: 40 })).difficulty).toBe(4);
  expect(after(result({ difficulty: 10 })).difficulty).toBe(10);
});

test('giving up, a duel and unreadable details leave progress alone', () => {
  const others = [result({ difficulty: 7, solution: '' }), result({ difficulty: 7 }, 'online'), result({ par: 'x' })];
  expect(after(...others)).toEqual(after());
});

test('a lesson keeps its shortest solution', () => {
  const tries = [9, 6, 8].map((length) => result({ lesson: 'dot', length }, 'lesson 7'));
  expect(after(...tries, result({ lesson: 'dot', solution: '', length: 0 })).best).toEqual({ dot: 6 });
});

test('the tally and the stamps count real feats', () => {
  const earned = (...results) =>
    regexSheet.stamps.filter(({ goal, reached }) => reached(results) >= goal).map(({ title }) => title);
  const all = readLessons(library).map(({ id }) => result({ lesson: id }));
  expect(regexSheet.tally(all, 0)).toBe(`${all.length} of ${all.length} lessons`);
  expect(regexSheet.tally([all[0], all[0], result({ lesson: 'pack:x' })], 0)).toMatch(/^1 of/);
  expect(earned(...all)).toEqual(['Apprentice', 'Engine Driver', 'End of the Line']);
  expect(earned(...all.slice(0, 69))).toEqual(['Apprentice', 'Engine Driver']);
  expect(earned(...all.slice(0, 68))).toEqual(['Apprentice']);
  expect(earned(result({ difficulty: 10, solution: '', length: 0, backspaces: 0 }))).toEqual([]);
  expect(earned(result({ difficulty: 10, length: 5, backspaces: 0 }))).toEqual([
    'Short Cut',
    'Right First Time',
    'Summit',
  ]);
});

test("a pack's lesson keeps a best length that was stored before packs had ids", () => {
  const old = v.parse(progressSchema, { best: { 'pack:Review': 9 } });
  const [one, other] = ['a', 'b'].map((id) => ({ id, name: id }));
  const later = learn(old, result({ lesson: 'pack:Review', pack: one, length: 6 }));
  expect([one, other].map((pack) => bestOf(later, 'pack:Review', pack))).toEqual([6, 9]);
});
