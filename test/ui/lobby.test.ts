import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

async function lobby(key) {
  const game = await play(['Ada', '--no-animation']);
  await game.press(key);
  return game;
}

/** The rows of the box, above the line that describes the selected one. */
function rowsOf(game) {
  const boxed = game.reader.lines().flatMap((line) => line.match(/│ (.*?) *│/)?.[1] ?? []);
  return boxed.slice(
    0,
    boxed.findIndex((row) => row.startsWith('─')),
  );
}

test.each([
  ['r', 'Riddle 1 of 5'],
  ['x', 'Lesson 1 of'],
  ['t', 'TYPE RACE · Passage'],
  ['l', 'Your turn'],
  ['d', 'Stop 1 of 4'],
])('the lobby behind %s has at most three choices, and Enter starts', async (key, started) => {
  const game = await lobby(key);
  const [start, ...rest] = rowsOf(game);
  expect(start).toMatch(/^> /);
  expect(rest.filter((row) => !row.includes('[M]ore')).length).toBeLessThanOrEqual(3);
  await game.enter();
  await game.sees(started);
});

test('M shows the rest, and Esc leads back to the first view and then to the station', async () => {
  const game = await lobby('l');
  expect(game.screen()).not.toContain('Turn timer');
  await game.press('m');
  expect(game.screen()).toContain('Turn timer');
  await game.press('escape');
  expect(rowsOf(game)).toHaveLength(5);
  await game.press('escape');
  expect(game.screen()).toContain('[R]iddles');
});

test('the hotkey of a row that is out of sight changes it in sight, and Start names the change', async () => {
  const game = await lobby('r');
  await game.press('k');
  expect(game.screen()).toMatch(/> \[K\]ind +< verse >/);
  await game.press('escape');
  expect(game.screen()).toMatch(/> Start +Recommended · verse/);
});

test('a row that takes text types the letters that are hotkeys elsewhere', async () => {
  const game = await lobby('t');
  await game.press('left', 'down', ...'mslp');
  expect(game.screen()).toMatch(/File +> mslp/);
});

test('more rows than fit are scrolled to', async () => {
  const game = await lobby('l');
  await game.press('m', 'down', 'down', 'right', 'down', 'down', 'right');
  expect(game.screen()).toContain('more ↓');
  expect(game.screen()).not.toContain('Input');
  await game.press('m', 'm', 'up', 'up');
  expect(game.screen()).toMatch(/> Input/);
});
