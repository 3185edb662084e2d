import { expect, test } from 'vitest';
import { savesWith } from '../storage/saves.ts';
import { play } from '../support/play.ts';

const platform = (game) => game.reader.lines().slice(15, 23).join('\n');

test('the entrance gives way to the menu, and the train runs on beneath it', async () => {
  const game = await play(['Ada']);
  expect(game.screen()).toContain('now arriving');
  await game.wait(2000);
  expect(game.screen()).toContain('Welcome aboard, Ada. Each riddle has a one-word answer.');
  const frames = new Set();
  for (let tenth = 0; tenth < 10; tenth++) {
    await game.wait(100);
    frames.add(platform(game));
  }
  expect(frames.size).toBe(10);
  expect(platform(game)).toMatch(/RIDDLE.*EXPRESS/);
});

test.each([
  [' ', 'Departures'],
  ['enter', 'Departures'],
  ['escape', 'Departures'],
  ['C', 'Copyright'],
])('during the entrance %j leads at once to %s', async (key, text) => {
  const game = await play(['Ada']);
  await game.press(key);
  expect(game.screen()).toContain(text);
});

test('a first run asks for a name, blank is Player One, and the next run resumes that player', async () => {
  const first = await play();
  await first.press('enter');
  expect(first.screen()).toContain('What name');
  await first.press('enter', 'q');
  expect(await first.exited).toBe(0);
  expect((await play(['--no-animation'], { saves: first.saves })).screen()).toContain('aboard, Player One.');
});

test('arrows and Enter reach an item in another column', async () => {
  const game = await play(['Ada', '--no-animation']);
  await game.press('left', 'down', 'enter');
  expect(game.screen()).toContain('assets/riddles/riddles.json');
});

test('Help shows the rules and live keys of wherever it was opened', async () => {
  const game = await play(['riddles']);
  await game.press('f1');
  expect(game.screen()).toMatch(/each retry brings a new tip[\s\S]*Esc save and leave/);
  await game.press('escape', 'escape', 'p', 'f1');
  expect(game.screen()).toMatch(/cannot be undone[\s\S]*R rename/);
});

test('five themes look different, and the choice is kept for that player alone', async () => {
  const saves = savesWith({ Bob: [], Ada: [] });
  const game = await play(['--no-animation'], { saves });
  await game.press('i');
  const looks = new Set();
  for (let theme = 0; theme < 5; theme++) {
    looks.add(`${['right', 'wrong'].map((word) => game.reader.cellAt(word).getFgColor())}`);
    await game.press('right');
  }
  expect(looks.size).toBe(5);
  await game.press('right', 'down', 'right');
  expect(game.screen()).not.toMatch(/\P{ASCII}/u);
  await game.quit();
  for (const [name, theme] of [
    ['Ada', 'green phosphor'],
    ['Bob', 'colour'],
  ]) {
    const next = await play([name], { saves });
    await next.press('i');
    expect(next.screen()).toContain(`< ${theme} >`);
  }
});

test('with animation turned off the train waits and nothing is written', async () => {
  const game = await play(['Ada']);
  await game.press('i', 'down', 'down', 'right', 'escape');
  const written = game.reader.raw;
  await game.wait(5000);
  expect(game.reader.raw).toBe(written);
  expect(platform(game)).toMatch(/RIDDLE.*EXPRESS/);
});

test.each([
  [80, 24],
  [120, 40],
])('at %ix%i no page is clipped', async (columns, rows) => {
  const game = await play(['W'.repeat(24), '--no-animation'], { columns, rows });
  for (const page of 'spichr') {
    expect(game.screen()).not.toContain('…');
    await game.press(page);
    expect(game.screen()).not.toContain('…');
    expect(game.reader.lines().at(-1)).toContain('Esc back');
    await game.press('escape');
  }
});

test("the station's Help gives the games their full names", async () => {
  const game = await play(['Ada', '--no-animation'], { rows: 40 });
  await game.press('f1');
  expect(game.screen()).toMatch(/RegEx Express: [\s\S]*Type Race: [\s\S]*Last Letter: /);
});

test("Help keeps a screen's own keys in sight, and lists the editing keys after the rules", async () => {
  const game = await play(['regex', '--lesson', '1']);
  await game.press('f1');
  expect(game.screen()).toContain('give up');
  expect(game.screen()).not.toContain('delete a word');
  await game.press('end');
  expect(game.screen()).toMatch(/delete a word[\s\S]*give up/);
});

test('in ASCII, Help names the arrow keys and the lesson legend has commas', async () => {
  const game = await play(['Ada', '--no-animation', '--ascii']);
  await game.press('x', 't');
  expect(game.screen()).toContain('done, + solved, * at par');
  await game.press('f1');
  expect(game.screen()).toMatch(/Up, Down lesson[\s\S]*Left, Right chapter/);
});
