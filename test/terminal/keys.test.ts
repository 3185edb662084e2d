import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { listenToKeys } from '../../src/terminal/keyboard.ts';
import { play } from '../support/play.ts';
import { pasted } from '../support/screen-reader.ts';

async function eventsOf(...chunks) {
  const [input, events] = [new PassThrough(), []];
  const stop = listenToKeys(input, (event) => events.push(event.type === 'key' ? event.name : event));
  for (const chunk of chunks) input.write(chunk);
  await new Promise(setImmediate);
  stop();
  return events;
}

const typed = (game) => /│ > (.*?) *│\n│.*\n└/.exec(game.screen())[1];

test.each([
  [['\r'], ['enter']],
  [['\r\n'], ['enter']],
  [['\r\r'], ['enter', 'enter']],
  [['\x08\x7f'], ['backspace', 'backspace']],
  [['\x1b', '[', 'A'], ['up']],
  [['\x1bOP\x1b[11~\x1b[[A'], ['f1', 'f1', 'f1']],
  [['\x1b\x03'], ['escape', 'ctrl-c']],
  [[Buffer.from([0xc3]), Buffer.from([0x89])], ['é']],
  [[pasted('q\r\x03')], [{ type: 'paste', text: 'q\r\x03' }]],
])('the bytes %j are %j', async (chunks, events) => {
  expect(await eventsOf(...chunks)).toEqual(events);
});

test.each([
  ['ctrl-w', 'red x'],
  ['alt-backspace', 'red x'],
  ['\x08', 'red fox'],
  ['\x7f', 'red fox'],
  ['ctrl-u', 'x'],
  ['home', 'xred fox'],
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
