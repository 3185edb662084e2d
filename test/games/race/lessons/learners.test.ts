import { expect, test } from 'vitest';
import { LAYOUT_NAMES } from '../../../../src/games/race/choices.ts';
import { keysTaught } from '../../../../src/games/race/lessons/plan.ts';
import { library } from '../../../../src/storage/library.ts';
import { badFingerShare, LEARNERS, mostRunsOfOneLesson, takeCourse } from './learners.ts';

test('a slow learner, a quick one and one with a bad finger all reach the end', () => {
  const [slow, quick, bad] = Object.values(LEARNERS).map((learner) => takeCourse(learner, 'qwerty', 'class'));
  expect([slow, quick, bad].map(({ isFinished }) => isFinished)).toEqual([true, true, true]);
  expect(Math.max(...[slow, quick, bad].map(({ runs }) => mostRunsOfOneLesson(runs)))).toBeLessThanOrEqual(20);
  expect(slow.runs.length).toBeGreaterThan(quick.runs.length * 2);
  expect(badFingerShare(bad.runs, 'qwerty')).toBeGreaterThan(badFingerShare(quick.runs, 'qwerty') * 1.4);
});

test.each(LAYOUT_NAMES)('on %s, text has only taught keys, and is real words once there are some', (layout) => {
  const { runs, isFinished } = takeCourse(LEARNERS.quick, layout, layout);
  const dictionary = new Set(
    ['familiar', 'accented-de', 'accented-fr', 'accented-tr'].flatMap((name) => library.wordList(name)),
  );
  expect(isFinished).toBe(true);
  for (const { text, plan, step, outcome } of runs) {
    const taught = keysTaught(plan, step).flatMap(({ characters }) => characters);
    expect([...text].filter((character) => character !== ' ' && !taught.includes(character))).toEqual([]);
    expect(text.length).toBeLessThan(228);
    expect(JSON.stringify(outcome).length).toBeLessThan(900);
  }
  const words = runs.filter(({ step }) => step >= 7 && step <= 15).flatMap(({ text }) => text.match(/\p{L}+/gu));
  expect(words.filter((word) => dictionary.has(word)).length / words.length).toBeGreaterThan(0.85);
});
