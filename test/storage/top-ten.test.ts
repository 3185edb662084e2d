import { expect, test } from 'vitest';
import { openTopTen } from '../../src/storage/top-ten.ts';
import { scratchFolder } from '../support/files.ts';

test('it keeps the ten best of each game, and has written them by its flush', async () => {
  const folder = scratchFolder();
  const stored = () => openTopTen(folder, expect.unreachable).entries();
  const topTen = openTopTen(folder, expect.unreachable);
  topTen.submit([{ player: 'Ada', game: 'chain', score: 1 }]);
  for (let score = 2; score <= 13; score++) topTen.submit([{ player: 'Bob', game: 'race', score }]);
  await topTen.flush();
  expect((await stored()).map(({ score }) => score)).toEqual([13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 1]);
});
