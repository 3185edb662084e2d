import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const rowOf = (game, text) =>
  game
    .screen()
    .split('\n')
    .findIndex((line) => line.includes(text));

test("at 120x40 Last Letter's input is right under the train", async () => {
  const game = await play(['chain', '--player', 'Ada', '--first', 'Daniel']);
  await game.resize(120, 40);
  expect(rowOf(game, 'Your turn') - rowOf(game, '=====')).toBe(2);
});

test.each([
  [['p', 'n'], '1 passenger', 'Name of the new player'],
  [['i'], 'Signal box', 'Sample'],
])('at 120x40 the boxes of a page stay as near as at 80x24: %s', async (keys, upper, lower) => {
  const game = await play(['--player', 'Ada']);
  await game.press(...keys);
  const distance = () => rowOf(game, lower) - rowOf(game, upper);
  const usual = distance();
  expect(usual).toBeGreaterThan(0);
  await game.resize(120, 40);
  expect(distance()).toBe(usual);
});
