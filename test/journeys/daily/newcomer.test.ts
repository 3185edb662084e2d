import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/files.ts';
import { play } from '../../support/play.ts';
import { noon, skipStops, solveRegex, solveRiddle, storedProfile } from './player.ts';

test('the gentler regex is level 1, survives a restart, earns at most 150, and shows par afterwards', async () => {
  const before = await play(['daily'], { now: noon(7) });
  await skipStops(before, 1);
  expect(before.screen()).toMatch(/level 6[\s\S]*a gentler one, for up to 150/);
  await before.press('g');
  await before.quit();
  const game = await play(['daily'], { saves: before.saves, now: noon(7) });
  const { par, difficulty } = storedProfile(game).suspended.daily.snapshot.stop.origin;
  expect(difficulty).toBe(1);
  await solveRegex(game);
  expect(game.screen()).toContain('150 points');
  expect(game.screen()).toContain(par);
});

test('par is shown to someone who saw the puzzle and skipped it, and new dates have the new types', async () => {
  const game = await play(['daily', '--date', '2026-12-30']);
  await skipStops(game, 1);
  await game.enter();
  const { origin, solving } = storedProfile(game).suspended.daily.snapshot.stop;
  expect(solving.challenge.samples.type).toBe('replace');
  await skipStops(game, 1);
  expect(game.screen()).toContain(origin.par);
});

test('a journey with every stop skipped warns, and extends no streak', async () => {
  const saves = scratchFolder();
  const first = await play(['daily'], { saves, now: noon(4) });
  await solveRiddle(first);
  await skipStops(first, 3);
  await first.quit();
  const idle = await play(['daily'], { saves, now: noon(5) });
  await skipStops(idle, 3);
  await idle.press('f8');
  expect(idle.screen()).toContain('will not count towards a streak');
  await idle.press('enter');
  expect(idle.screen()).toMatch(/Streak +1 day/);
  await idle.quit();
  const later = await play(['--no-animation'], { saves, now: noon(6) });
  expect(later.screen()).not.toContain('streak');
  await later.press('a');
  expect(later.screen()).toContain('Streak of 0 days');
});

test("what is done on a journey counts in the passport's tallies, but not as games played", async () => {
  const game = await play(['daily'], { now: noon(2) });
  await solveRiddle(game);
  await game.enter();
  await solveRegex(game);
  await skipStops(game, 2);
  await game.quit();
  const passport = await play(['--no-animation'], { saves: game.saves });
  await passport.press('a');
  expect(passport.screen()).toMatch(/Riddles +0 .*1 riddle solved[\s\S]*0 lessons, 1 puzzle/);
});
