import { expect, test } from 'vitest';
import { withHeaderAndFooter } from '../../src/app/window.ts';
import { spansOf } from '../../src/ui/line.ts';
import { play } from '../support/play.ts';

function footer(ascii, ...pairs) {
  const bindings = pairs.map(([keys, label]) => ({ keys: keys.split(' '), label }));
  const chrome = { size: { width: 80, height: 24 }, playerName: 'Ada', bindings, notices: [], ascii };
  const [line] = withHeaderAndFooter({ title: 'TEST', panes: [] }, chrome).at(-1).lines;
  return spansOf(line).reduce((all, { text }) => all + text, '');
}

test.each([
  ['up down', '↑↓', 'Up/Dn'],
  ['left right', '←→', 'Left/Right'],
  ['up', '↑', 'Up'],
  ['up down left right', '↑↓←→', 'Arrows'],
])('the footer shows %s as %s, or in ASCII as %s', (keys, arrows, name) => {
  expect(footer(false, [keys, 'go'])).toBe(`${arrows} go`);
  expect(footer(true, [keys, 'go'])).toBe(`${name} go`);
});

test('a full footer shortens Left/Right before it drops a key', () => {
  expect(footer(true, ['left right', 'x'.repeat(60)], ['c', 'compare'])).toMatch(/^Lt\/Rt x+ {2}C compare$/);
});

const rowOf = (game, text) =>
  game
    .screen()
    .split('\n')
    .findIndex((line) => line.includes(text));

test("at 120x40 Last Letter's input is right under the train", async () => {
  const game = await play(['chain', '--player', 'Ada', '--first', 'Daniel']);
  await game.resize(120, 40);
  expect(rowOf(game, 'Your turn') - rowOf(game, '=====')).toBe(2);
});

test.each([
  [['p', 'n'], '1 passenger', 'Name of the new player'],
  [['i'], 'Signal box', 'Sample'],
])('at 120x40 the boxes of a page stay as near as at 80x24: %s', async (keys, upper, lower) => {
  const game = await play(['--player', 'Ada']);
  await game.press(...keys);
  const distance = () => rowOf(game, lower) - rowOf(game, upper);
  const usual = distance();
  expect(usual).toBeGreaterThan(0);
  await game.resize(120, 40);
  expect(distance()).toBe(usual);
});
