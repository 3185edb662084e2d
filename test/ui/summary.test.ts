import { expect, test } from 'vitest';
import { gamesWith, madeUpGame } from '../support/made-up-game.ts';
import { play } from '../support/play.ts';

const STATION_PLATFORM = '#######';
const numbered = (count, name) => Array.from({ length: count }, (_, index) => `${name} ${index + 1}.`);

async function summaryWith(changes) {
  const entry = madeUpGame();
  const rules = await entry.load();
  const summary = (state, context) => ({ ...rules.summary(state, context), ...changes });
  const game = await play(['digit'], { games: gamesWith({ ...entry, load: async () => ({ ...rules, summary }) }) });
  await game.press('1');
  return game;
}

test.each([
  [4, true],
  [13, false],
])('with %i lines of headline, all of them show above the menu, and the picture gives way', async (count, fits) => {
  const game = await summaryWith({ headline: numbered(count, 'News') });
  expect(game.screen()).toMatch(new RegExp(`News 1\\.[^]*News ${count}\\.[^]*\\[N\\]ext digit`));
  expect(game.screen().includes(STATION_PLATFORM)).toBe(fits);
});

test('a long panel is paged through', async () => {
  const game = await summaryWith({ panels: [{ label: 'Long', lines: () => numbered(18, 'Row') }] });
  expect(game.screen()).not.toContain('Row 18.');
  await game.press('pagedown');
  expect(game.screen()).toContain('Row 18.');
});
