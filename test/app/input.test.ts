import { expect, test } from 'vitest';
import { testServer } from '../support/online.ts';
import { play } from '../support/play.ts';
import { realGame } from '../support/real-game.ts';

const STILL = ['Ada', '--no-animation'];
const reportsMouse = ({ reader }) => reader.terminal.modes.mouseTrackingMode !== 'none';

function placeOf(game, text) {
  const lines = game.screen().split('\n');
  const y = lines.findIndex((line) => line.includes(text));
  if (y < 0) throw new Error(`No "${text}" to click:\n${game.screen()}`);
  return { x: lines[y].indexOf(text) + 1, y: y + 1 };
}

/** A press and its release, as xterm reports them. */
async function click(game, ...texts) {
  for (const text of texts) {
    const { x, y } = placeOf(game, text);
    await game.type(`\x1b[<0;${x};${y}M\x1b[<0;${x};${y}m`);
  }
}

test.each([
  [80, 24],
  [150, 50],
])('at %ix%i a click works on a menu item, a tab, a row and a footer key', async (columns, rows) => {
  const game = await play(['riddles', '--mode', 'hard', '--player', 'Ada'], { columns, rows });
  for (let count = 0; count < 2; count++) {
    await game.press(...Array(10).fill('enter'));
    await game.wait(4000);
    await click(game, count === 0 ? '[N]' : '[S]cores');
  }
  expect(game.screen()).toMatch(/\[Riddles\][\s\S]*> +1 +Ada/);
  await click(game, '2  Ada');
  expect(game.screen()).toMatch(/> +2 +Ada/);
  await click(game, 'Chain');
  expect(game.screen()).toContain('[Chain]');
  await click(game, '←');
  expect(game.screen()).toContain('[Race]');
  await click(game, 'help');
  expect(game.screen()).toContain('HELP');
});

test('a click selects a row of a list or a form, and a second one opens or changes it', async () => {
  const game = await play(STILL);
  await click(game, 'Opt[i]ons', 'Animation');
  expect(game.screen()).toMatch(/> Animation +< off >/);
  await click(game, 'off >');
  expect(game.screen()).toMatch(/> Animation +< on >/);
  await click(game, 'Esc', 'RegE[X]');
  await game.press('t');
  await click(game, '  3  ', '  3  ');
  expect(game.screen()).toContain('Lesson 3 ');
});

test('the wheel scrolls, the oldest form of report works too, and the mouse never types', async () => {
  const game = await play(STILL);
  await game.type('\x1b[<65;5;5M');
  expect(game.screen()).toContain('> [D]aily Express');
  await game.type('\x1b[M`!!');
  expect(game.screen()).toContain('> [G]rand Tour');
  const riddles = await play(['riddles']);
  const before = riddles.screen();
  await riddles.type('\x1b[<0;5;21M\x1b[<2;5;5M\x1b[<64;5;5M\x1b[M !!');
  expect(riddles.screen()).toBe(before);
});

test('Options turns the mouse off, for good; a vt100 is never asked for it', async () => {
  const game = await play(STILL);
  expect(reportsMouse(game)).toBe(true);
  await click(game, 'Opt[i]ons', 'Mouse', 'on >');
  expect(reportsMouse(game)).toBe(false);
  await game.quit();
  const again = await play(STILL, { saves: game.saves });
  await click(again, '[S]cores');
  expect([reportsMouse(again), again.screen().includes('Departures')]).toEqual([false, true]);
  expect(reportsMouse(await play(STILL, { env: { TERM: 'vt100' } }))).toBe(false);
});

test('a click on an invite lets it be selected, until the next key', async () => {
  const { address } = await testServer();
  const game = await play(['host', '--server', address]);
  await game.sees('(host, you)');
  await click(game, address);
  expect([reportsMouse(game), game.screen()]).toEqual([false, expect.stringContaining('to copy it')]);
  await game.press('x');
  expect(reportsMouse(game)).toBe(true);
});

test.each(['ctrl-c', 'SIGTERM', 'SIGHUP'])('reporting is off after %s, in a real terminal', async (ending) => {
  const game = realGame(STILL);
  await game.sees('Departures');
  await expect.poll(() => reportsMouse(game)).toBe(true);
  await (ending === 'ctrl-c' ? game.press(ending) : game.kill(ending));
  await game.exited;
  await expect.poll(() => reportsMouse(game)).toBe(false);
});

test('a second click on a row of a list opens it', async () => {
  const game = await play(STILL);
  await game.press('e');
  await click(game, '[C]hapters', 'Something soft');
  expect(game.screen()).toMatch(/> +2 +Something soft/);
  await click(game, 'Something soft');
  await game.sees('task 2 of 10');
});
