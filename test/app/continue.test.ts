import { expect, test } from 'vitest';
import { noon, skipStops, solveRiddle } from '../journeys/daily/player.ts';
import { scratchFolder } from '../support/files.ts';
import { play } from '../support/play.ts';
import { riddleShown } from '../support/riddles.ts';

const station = (saves, options) => play(['Ada', '--no-animation'], { saves, ...options });

test('a first-time player is pointed to one game, which Space starts', async () => {
  const game = await station();
  expect(game.screen().match(/start here/g)).toHaveLength(1);
  await game.press(' ');
  await game.enter(riddleShown(game).answer);
  await game.press('escape');
  expect(game.screen()).toMatch(/Space continues Riddles, 2 of 5[\s\S]*\(resume 2 of 5\)/);
  expect(game.screen()).not.toContain('start here');
  await game.press(' ');
  expect(game.screen()).toContain('Riddle 2 of 5');
});

test('the station names the next lesson, and Space goes on with whatever was played last', async () => {
  const saves = scratchFolder();
  const regex = await play(['regex', '--lesson', '1', '--player', 'Ada'], { saves });
  await regex.enter('x');
  await regex.sees('What next?');
  await regex.quit();
  const first = await station(saves);
  expect(first.screen()).toMatch(/Space continues RegEx Express, lesson 2[\s\S]*Express +next: lesson 2/);
  await first.press(' ');
  expect(first.screen()).toContain('Lesson 2 of');
  await first.quit();

  await (await play(['race', '--shell'], { saves })).quit();
  const second = await station(saves);
  await second.press(' ');
  expect(second.screen()).toContain('pwd');
});

test("it shows today's journey and the streak, and the longest name still fits beside what Space does", async () => {
  const name = 'Wilhelmina Featherstone';
  const game = await play(['daily', '--player', name], { now: noon(4) });
  await solveRiddle(game);
  await skipStops(game, 3);
  await game.quit();
  const today = await play(['--no-animation'], { saves: game.saves, now: noon(4) });
  expect(today.screen()).toMatch(/aily Express +✓ 250 · streak 1/);
  const tomorrow = await play(['--no-animation'], { saves: game.saves, now: noon(5) });
  expect(tomorrow.screen()).toMatch(/Featherstone\. Space.* Daily Express, today\.[\s\S]*waiting · streak 1/);
});
