import { expect, test } from 'vitest';
import { stationScene } from '../../src/app/station/screen.ts';
import { readHomework } from '../../src/course/homework-file.ts';
import { GAMES } from '../../src/game-list.ts';
import { library } from '../../src/storage/library.ts';
import { play } from '../support/play.ts';

const DAY_MS = 86_400_000;
const TITLE = 'A very long title for a first homework';

/** Ada's station at 80x24 with one lesson due, and these rows of homework. */
async function fullStation(rows) {
  const games = GAMES;
  const game = await play(['regex', '--player', 'Ada', '--no-animation']);
  await game.press('f8', 'enter', 'escape');
  await game.wait(DAY_MS);
  const userFile = () => `title,course,items,due\n${rows}`;
  const { homework } = await readHomework('homework.csv', { games, library: { ...library, userFile }, files: [] });
  const { navigator } = game.app();
  Object.assign(navigator.top, stationScene({ games, homework: () => homework }, navigator.context(), false));
  await game.press('escape');
  return game;
}

test('homework and Review share one row above the departures, and the arrows reach both', async () => {
  const game = await fullStation(`${TITLE},regex,1-15,2026-03-06\nLater,regex,16,2026-04-01`);
  expect(game.screen()).toMatch(
    /│ > Home\[w\]ork {2}A very.*…: 0 of 15, due tomorrow +Re\[v\]iew {2}1 due +│ +│\n.*\[G\]rand Tour/,
  );
  expect(game.screen()).toContain('regex 1-15. Next: All aboard. F1: 1 more.');
  expect(game.screen()).toMatch(/─ Departures ─[\s\S]*No\.1/);
  const selectedAfter = async (key) => {
    await game.press(key);
    return /> (\S+)/.exec(game.screen())[1];
  };
  const path = [];
  for (const key of ['right', 'down', 'right', 'down', 'right', 'left', 'up', 'left'])
    path.push(await selectedAfter(key));
  expect(path).toEqual(['Re[v]iew', '[G]rand', '[D]aily', '[R]iddles', '[O]nline', '[R]iddles', '[D]aily', '[G]rand']);
  await game.press('f1');
  expect(game.screen()).toContain('Later (regex 16): 0 of 1, due 1 Apr');
});

test('a typing lesson that is not open yet leads to the one that is', async () => {
  const game = await fullStation('Keys,typing,5,2026-03-06');
  await game.press('w');
  expect(game.screen()).toContain('Lesson 1: f and j');
});
