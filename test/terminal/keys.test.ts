import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const typed = (game) => /│ > (.*?) *│\n│.*\n└/.exec(game.screen())[1];

test.each([
  ['ctrl-w', 'red x'],
  ['alt-backspace', 'red x'],
  ['\x08', 'red fox'],
  ['\x7f', 'red fox'],
  ['ctrl-u', 'x'],
  ['home', 'xred fox'],
  ['\x1b[27;5;127~', 'red x'],
  ['\x1bb', 'red xfox'],
  ['\x1b[1;3D', 'red xfox'],
  ['\x1b[H\x1bf', 'redx fox'],
  ['\x1b[H\x1b[1;3C', 'redx fox'],
  ['\x1b[<0;10;5M', 'red foxx'],
])('"red fox", %j and "x" make %j', async (key, text) => {
  const game = await play(['riddles']);
  await game.press('red fox', key, 'x');
  expect(typed(game)).toBe(text);
});

test('an input that is left and entered again takes each key once', async () => {
  const game = await play(['riddles']);
  await game.press('escape', 'r', 'f1', 'escape', 'escape', 'r', 'abc');
  expect(typed(game)).toBe('abc');
});

test('a paste is text: it neither submits nor reaches the terminal', async () => {
  const game = await play(['riddles']);
  await game.paste('\x1b[31m{bold}one\rtwo\x07\r');
  expect(typed(game)).toBe('{bold}one two');
  expect(game.screen()).toContain('2 left of 2');
  expect(game.reader.raw).not.toContain('\x07');
});

test('Ctrl-G is F1', async () => {
  const game = await play(['riddles']);
  await game.press('f1');
  const help = game.screen();
  await game.press('escape', 'ctrl-g');
  expect(game.screen()).toBe(help);
  expect(help).toContain('F1, Ctrl-G');
});

test('Ctrl-L wipes what another program scribbled', async () => {
  const game = await play(['riddles']);
  const before = game.screen().replace(/ +$/gm, '');
  game.reader.write('\x1b[5;1HBroadcast message\r\n');
  await game.press('ctrl-l');
  expect(game.screen().replace(/ +$/gm, '')).toBe(before);
});

test('keys typed into a window that is too small are not played', async () => {
  const game = await play(['riddles']);
  await game.resize(20, 5);
  await game.enter('ladder');
  await game.resize(80, 24);
  expect(game.screen()).toContain('2 left of 2');
});
