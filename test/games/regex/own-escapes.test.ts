import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/common/random.ts';
import { dealWith } from '../../../src/games/regex/challenge.ts';
import { library } from '../../../src/storage/library.ts';
import { scratchFile } from '../../support/files.ts';
import { play, run } from '../../support/play.ts';

const OWN = /\\[vc].*the game's own/;
const FLAGS = ['--difficulty', '4', '--type', 'search', '--seed'];

async function puzzleWithOwnEscape() {
  for (let seed = 0; ; seed++) {
    const [{ par }] = JSON.parse((await run(['puzzles', '--json', ...FLAGS, `${seed}`])).stdout);
    if (/\\[vc]/.test(par)) return { par, seed: `${seed}` };
  }
}

test("\\v and \\c are called the game's own in the box, the reference, the explanation, the summary and Scores", async () => {
  const { par, seed } = await puzzleWithOwnEscape();
  const game = await play(['regex', ...FLAGS, seed]);
  expect(game.screen()).not.toMatch(OWN);
  await game.press('f3');
  expect(game.screen()).toMatch(OWN);
  await game.press('f3');
  await game.type(par);
  await game.sees('Solved!');
  expect(game.screen()).toMatch(OWN);
  await game.press('f5');
  expect(game.screen()).toMatch(/the game's own\. Elsewhere/);
  await game.press('f5', 'enter');
  await game.sees('Your ticket');
  expect(game.screen()).toMatch(OWN);
  await game.wait(1000);
  await game.press('s');
  await game.sees('SCORES');
  expect(game.screen()).toMatch(OWN);
});

test('so they are in the sandbox, and in the pattern that it prints', async () => {
  const game = await play(['regex', '--try', scratchFile('a.txt', 'bus\n')]);
  await game.type('\\c\\v');
  await game.sees("\\v and \\c are the game's own");
  await game.quit();
  expect(game.reader.raw).toContain("\\c\\v\n\\v and \\c are the game's own");
});

test('so they are in a hint, and a near miss there gets a whole sentence', () => {
  const hints = Array.from({ length: 60 }, (_, seed) =>
    dealWith({ difficulty: 2 + (seed % 3), type: 'search' }, library, seededRandom(`${seed}`)),
  ).map(({ hint }) => hint);
  const naming = hints.filter((hint) => /\\[vc]/.test(hint));
  const withMiss = hints.filter((hint) => hint.split('"').length > 3);
  expect([naming.length > 0, withMiss.length > 0]).toEqual([true, true]);
  expect(naming.filter((hint) => !hint.includes("game's own"))).toEqual([]);
  for (const hint of withMiss) expect(hint).toMatch(/To shut out ".+", test for \w+ .+\.|, which must not match\./);
});
