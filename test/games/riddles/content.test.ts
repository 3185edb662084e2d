import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random.ts';
import { fingerprint } from '../../../src/common/text.ts';
import { builtInRiddles } from '../../../src/games/riddles/built-in.ts';
import { deal } from '../../../src/games/riddles/deal.ts';
import { countsAsSeveralWords, matchOf, normalised, withAnswerHidden } from '../../../src/games/riddles/matching.ts';
import { packWarnings } from '../../../src/games/riddles/packs/pack.ts';
import { learn } from '../../../src/games/riddles/progress.ts';
import { KINDS, riddleId, riddleSchema } from '../../../src/games/riddles/riddle.ts';
import { guess, newQuiz, newRound } from '../../../src/games/riddles/rules.ts';
import { riddlePaneOf } from '../../../src/games/riddles/view.ts';
import { library } from '../../../src/storage/library.ts';
import { editorWith } from '../../../src/ui/line-editor.ts';
import { inner } from '../../../src/ui/pane.ts';

const riddles = builtInRiddles(library);
const originals = JSON.parse(library.asset('riddles/riddles.json'));
const namesOf = (isFaulty) => riddles.filter(isFaulty).map(({ name }) => name);

test('the first 150 keep their names and text, by which progress knows them', () => {
  expect(fingerprint(originals.map(riddleId).join())).toBe('r0purs');
});

test('each is complete, with a grade and a kind, and all but verses say why', () => {
  const isComplete = (riddle) =>
    v.is(riddleSchema, riddle) && riddle.grade && riddle.kind && (riddle.why || riddle.kind === 'verse');
  expect(namesOf((riddle) => !isComplete(riddle))).toEqual([]);
});

test('no two have the same name or text, and no two of the first 150 the same tip or answer', () => {
  const distinct = (list, field) => new Set(list.map((riddle) => normalised(riddle[field]))).size;
  for (const field of ['name', 'riddle']) expect(distinct(riddles, field), field).toBe(riddles.length);
  for (const field of ['tip1', 'tip2', 'answer']) expect(distinct(originals, field), field).toBe(150);
});

test.each([
  ['cheese', ['cheddar', 'stilton', 'brie']],
  ['spider', ['tarantula']],
  ['tree', ['oak', 'birch']],
  ['penguin', ['emperor']],
])('a sort of %s wins', (answer, sorts) => {
  const riddle = originals.find((each) => each.answer === answer);
  expect(sorts.filter((sort) => matchOf(riddle, sort) !== 'right')).toEqual([]);
});

test('no accepted word stands in a name, a tip or a verse', () => {
  // A tip may point to the answer by naming an example of it.
  const examplesInTips = ['thames', 'nile', 'amazon', 'stilton', 'brie', 'edam', 'emperor'];
  const withoutExamples = (riddle) => ({
    ...riddle,
    also: riddle.also.filter((word) => !examplesInTips.includes(word)),
  });
  expect(packWarnings(riddles.map(withoutExamples))).toEqual([]);
  expect(
    namesOf((riddle) => riddle.kind === 'verse' && withAnswerHidden(riddle.riddle, riddle) !== riddle.riddle),
  ).toEqual([]);
});

test('every listed word is one word, and is judged as it is listed', () => {
  expect(namesOf((riddle) => [riddle.answer, ...riddle.also].some(countsAsSeveralWords))).toEqual([]);
  expect(namesOf((riddle) => riddle.close.some((word) => matchOf(riddle, word) !== 'close'))).toEqual([]);
});

test('each fits its pane at 80x24, with both tips and no broken verse', () => {
  const overflows = (riddle) => {
    const quiz = ['', '', ''].reduce(guess, newQuiz([newRound(riddle)], { mode: 'recommended' }));
    const { rect, lines } = riddlePaneOf({ quiz, editor: editorWith(), top: 0 }, { width: 80, height: 24 });
    expect(JSON.stringify(lines)).toContain('Tip 2');
    return (
      lines.length > inner(rect).height ||
      (riddle.kind === 'verse' && riddle.riddle.split('\n').some(({ length }) => length > inner(rect).width))
    );
  };
  expect(namesOf(overflows)).toEqual([]);
});

test('no riddle returns until all have been dealt, and then the unsolved come first', () => {
  const solving = fc.array(fc.boolean(), { minLength: 1, maxLength: 40 });
  const property = fc.property(fc.integer({ min: 1, max: 30 }), fc.string(), solving, (fives, seed, solves) => {
    const pack = riddles.slice(0, fives * 5);
    const random = seededRandom(seed);
    const met = [];
    let progress = { mode: 'easy', met: {} };
    for (let game = 0; game < fives * 2; game++) {
      const dealt = deal(pack, progress, 5, random).map((riddle, index) => ({
        id: riddleId(riddle),
        solved: solves[(met.length + index) % solves.length],
        name: riddle.name,
        tries: 1,
        retries: 0,
        tips: 0,
      }));
      met.push(...dealt);
      progress = learn(progress, { details: { riddles: dealt } });
    }
    const [first, second] = [met.slice(0, pack.length), met.slice(pack.length)];
    for (const lap of [first, second]) expect(new Set(lap.map(({ id }) => id)).size).toBe(pack.length);
    const solvedBefore = second.map(({ id }) => first.find((riddle) => riddle.id === id).solved);
    const solvedByGame = Array.from({ length: fives }, (_, game) =>
      solvedBefore.slice(game * 5, game * 5 + 5).sort(),
    ).flat();
    expect(solvedByGame).toEqual(solvedBefore.toSorted());
  });
  fc.assert(property, { numRuns: 25 });
});

test('a pack that does not divide by five is still dealt in full before any repeat', () => {
  const pack = riddles.slice(0, 7);
  const first = deal(pack, { met: {} }, 5, seededRandom('one'));
  const met = Object.fromEntries(first.map((riddle, index) => [riddleId(riddle), [1, index > 2]]));
  const second = deal(pack, { met }, 5, seededRandom('two'));
  expect(new Set(second)).toEqual(new Set([...pack.filter((riddle) => !first.includes(riddle)), ...first.slice(0, 3)]));
});

test('a game has every grade, easiest first, and at least three kinds', () => {
  const stock = originals.map((riddle, index) => ({ ...riddle, kind: KINDS[index % 2 ? 0 : (index >> 1) % 6] }));
  const property = fc.property(fc.string(), (seed) => {
    const dealt = deal(stock, { met: {} }, 5, seededRandom(seed));
    expect(dealt.map(({ grade }) => grade).join('')).toMatch(/^1+2+3+$/);
    expect(new Set(dealt.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(3);
  });
  fc.assert(property, { numRuns: 50 });
});
