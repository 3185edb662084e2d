import { expect, test } from 'vitest';
import { raceOn, typeAt } from './typist.ts';

const TEXT = 'the night mail is crossing the border';
const rivalSpeeds = (game) => [...game.screen().matchAll(/Computer \w+.*?(\d+) wpm/g)].map(([, wpm]) => Number(wpm));

test('two named computers race beside the ghost, one a little slower than the last races and one faster', async () => {
  const first = await raceOn(TEXT);
  expect(rivalSpeeds(first)).toHaveLength(2);
  await typeAt(first, TEXT, 120);
  expect(first.screen()).toMatch(/You came 1st of 3[\s\S]*Computer \w+: "/);
  await first.quit();

  const game = await raceOn(TEXT, { saves: first.saves });
  const [slower, faster] = rivalSpeeds(game);
  expect(game.screen()).toMatch(/Best.*100 wpm/);
  expect([slower > 85, slower < 100, faster > 100, faster < 110]).toEqual([true, true, true, true]);
  await typeAt(game, TEXT, 120);
  expect(game.screen()).toContain('You came 2nd of 3');
});

test('--no-rivals leaves them out', async () => {
  expect((await raceOn(TEXT, { flags: ['--no-rivals'] })).screen()).not.toContain('Computer');
});
