import { expect, test } from 'vitest';
import { noon, skipStops, solveRiddle } from '../journeys/daily/player.ts';
import { savesWith } from '../storage/saves.ts';
import { scratchFolder } from '../support/files.ts';
import { play } from '../support/play.ts';

const platform = (game) => game.reader.lines().slice(15, 23).join('\n');

test('the entrance gives way to the menu, and the train runs on beneath it', async () => {
  const game = await play(['Ada']);
  expect(game.screen()).toContain('now arriving');
  await game.wait(2000);
  expect(game.screen()).toContain('Welcome aboard, Ada. Space starts the Grand Tour.');
  const frames = new Set();
  for (let tenth = 0; tenth < 10; tenth++) {
    await game.wait(100);
    frames.add(platform(game));
  }
  expect(frames.size).toBe(10);
  expect(platform(game)).toMatch(/RIDDLE.*EXPRESS/);
});

test('the train leaves before it comes again', async () => {
  const game = await play(['Ada']);
  const edges = [];
  for (let step = 0; step < 60; step++) {
    await game.wait(320);
    const body = game.reader.lines().slice(19, 22);
    edges.push([4, 68].map((column) => Number(body.some((row) => row.slice(column, column + 8).trim()))).join(''));
  }
  expect(edges.join(' ')).toMatch(/10 (00 )+01/);
  expect(edges).not.toContain('11');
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

const station = (saves, options) => play(['Ada', '--no-animation'], { saves, ...options });

test('a first-time player is pointed to the Grand Tour, which Space starts', async () => {
  const game = await station();
  expect(game.screen().match(/start here/g)).toHaveLength(1);
  await game.press(' ', 'enter', 'enter');
  await game.enter('umbrella');
  await game.press('escape', 'escape');
  expect(game.screen()).toMatch(/Space continues Grand Tour, stop 1[\s\S]*\(resume stop 1\)/);
  expect(game.screen()).not.toContain('start here');
  await game.press(' ', 'enter');
  expect(game.screen()).toContain('Riddle 2 of 3');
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
  expect(second.screen()).toContain('Shell 1: Finding your way');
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
