import { EventEmitter } from 'node:events';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { listenToKeys } from '../../src/terminal/keyboard.ts';
import { play } from '../support/play.ts';
import { pasted } from '../support/screen-reader.ts';

afterEach(() => void vi.useRealTimers());

/** Each step is a read, or a pause in milliseconds. */
function eventsOf(steps, slowLink = false) {
  vi.useFakeTimers();
  const [input, events] = [new EventEmitter(), []];
  const stop = listenToKeys(input, slowLink, (event) => events.push(event));
  for (const step of steps) {
    if (typeof step === 'number') vi.advanceTimersByTime(step);
    else input.emit('data', Buffer.from(step));
  }
  vi.runAllTimers();
  stop();
  return events;
}

const keysOf = (steps, slowLink = false) =>
  eventsOf(steps, slowLink).map((event) => (event.type === 'key' ? (event.text ?? event.name) : event));

const KNOWN = [
  ['\r', ['enter']],
  ['\r\n', ['enter']],
  ['\r\r', ['enter', 'enter']],
  ['\x08\x7f', ['backspace', 'backspace']],
  ['É山🚂', ['É', '山', '🚂']],
  ['\x1b[A\x1bOA', ['up', 'up']],
  ['\x1bOP\x1b[11~\x1b[[A', ['f1', 'f1', 'f1']],
  ['\x1b[Z\x1b[3~\x1b[19~\x1b[1;2D', ['shift-tab', 'delete', 'f8', 'left']],
  ['\x1bOq\x1bOp\x1bOM', ['1', '0', 'enter']],
  ['\x1bOj\x1bOk\x1bOm\x1bOn\x1bOo\x1bOy\x1bOX', [...'*+-./9=']],
  ['\x1b[27;5;127~\x1b[127;5u\x1b[27;5;8~', ['ctrl-w', 'ctrl-w', 'ctrl-w']],
  ['\x1bb\x1b[1;3D\x1b\x1b[D\x1b[1;9D', Array(4).fill('alt-left')],
  ['\x1bf\x1b[1;3C\x1b\x1bOC', Array(3).fill('alt-right')],
  ['\x1b[1;5D\x1bOd\x1bO5D', Array(3).fill('ctrl-left')],
  ['\x1b\x7f', ['alt-backspace']],
  ['\x1b\x03', ['escape', 'ctrl-c']],
  ['\x1b\x1b[A', ['escape', 'up']],
  ['\x1b[<0;10;5M\x1b[M *%', Array(2).fill({ type: 'mouse', action: 'click', x: 9, y: 4 })],
  ['\x1b[<0;10;5m\x1b[M#*%\x1b[I\x1b[12;40R\x1b[3$\x1bé', []],
  ['\x1b[1;\x03\x1b]0;title\r', ['ctrl-c', 'enter']],
  [pasted('q\x1b[2J\r\x03'), [{ type: 'paste', text: 'q\r\x03' }]],
];

test.each(KNOWN)('%j is %j, whole or a byte at a time', (bytes, keys) => {
  expect(keysOf([bytes])).toEqual(keys);
  expect(keysOf([...Buffer.from(bytes)].flatMap((byte) => [[byte], 10]))).toEqual(keys);
});

const between = (first, last) =>
  fc.integer({ min: first.charCodeAt(0), max: last.charCodeAt(0) }).map((code) => String.fromCharCode(code));
const some = (unit, maxLength) => fc.string({ unit, maxLength, size: 'max' });
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
const content = some(fc.oneof(between(' ', '~'), fc.constantFrom('é', '山')), 400);

const SEQUENCES = {
  // Less the starts that terminals use for longer or shorter forms, and the paste marker.
  CSI: joined('\x1b[', some(between('0', '?'), 8), some(between(' ', '/'), 2), between('@', '~')).filter(
    (text) => !/^.\[(M|\[|[2-8]\$|200~)/.test(text),
  ),
  SS3: joined('\x1bO', some(between('0', '9'), 1), between('@', '~')),
  OSC: joined('\x1b]', content, fc.constantFrom('\x07', '\x1b\\')),
  DCS: joined('\x1bP', content, '\x1b\\'),
};

/** The bytes of `text` in reads of random sizes, each followed by a random pause. */
function splitUp(text, longestPauseMs) {
  const bytes = Buffer.from(text);
  const cut = fc.tuple(fc.oneof(fc.nat(3), fc.nat(bytes.length)), fc.nat(longestPauseMs));
  return fc.array(cut).map((cuts) => {
    let from = 0;
    const steps = cuts.flatMap(([size, ms]) => {
      from += size + 1;
      return from - size - 1 < bytes.length ? [bytes.subarray(from - size - 1, from), ms] : [];
    });
    return [...steps, bytes.subarray(from)];
  });
}

const splitSequences = (sequences, longestPauseMs) =>
  sequences.chain((sequence) => fc.tuple(fc.constant(sequence), splitUp(sequence, longestPauseMs)));

test.each(Object.entries(SEQUENCES))('a %s sequence is one key or none, however it is split', (_, sequences) => {
  for (const [slowLink, longestPauseMs] of [
    [false, 49],
    [true, 249],
  ]) {
    fc.assert(
      fc.property(splitSequences(sequences, longestPauseMs), ([sequence, steps]) => {
        const whole = eventsOf([sequence]);
        expect(whole.length).toBeLessThanOrEqual(1);
        // Only the keypad and the forms that give a character's code may type.
        if (whole[0]?.text) expect(sequence).toMatch(/^.(O[Xj-y]|\[[\d;]+u|\[27;[\d;]+~)$/);
        expect(keysOf(['<', ...steps, '>'], slowLink)).toEqual(['<', ...keysOf([sequence]), '>']);
      }),
    );
  }
});

test.each(Object.entries(SEQUENCES))('the late tail of a %s sequence does nothing', (_, sequences) => {
  const tails = sequences.map((sequence) => sequence.slice(1));
  fc.assert(
    fc.property(splitSequences(tails, 249), fc.integer({ min: 50, max: 549 }), ([, steps], ms) => {
      expect(keysOf(['\x1b', ms, ...steps, '>'])).toEqual(['escape', '>']);
    }),
  );
});

test('a Left that is split by 120 ms is Left over a slow link, and shows a link to be slow', () => {
  const left = ['\x1b', 120, 'OD'];
  expect(keysOf(left, true)).toEqual(['left']);
  expect(keysOf([...left, ...left])).toEqual(['escape', 'left']);
});

test.each([
  [['\x1b'], ['escape']],
  [['\x1b\x1b'], ['escape', 'escape']],
  [
    ['\x1b', 100, '\x1b', 100, '\x1b[D'],
    ['escape', 'escape', 'left'],
  ],
  [
    ['\x1b', 100, 'r'],
    ['escape', 'r'],
  ],
  [
    ['\x1b', 100, 'O'],
    ['escape', 'O'],
  ],
  [
    ['\x1b', 100, 'P', 100, 'a', 100, '\r'],
    ['escape', 'P', 'a', 'enter'],
  ],
  [
    ['\x1b', 800, '[', 100, 'a'],
    ['escape', '[', 'a'],
  ],
  [['\x1b]', 1000, 'a'], ['a']],
  [
    ['\x1b[200~lost end', 500, 'a'],
    [{ type: 'paste', text: 'lost end' }, 'a'],
  ],
])('no key is lost in %j', (steps, keys) => {
  expect(keysOf(steps)).toEqual(keys);
  expect(keysOf(steps, true)).toEqual(keys);
});

const typed = (game) => /│ > (.*?) *(Guard: .*)?│\n│.*\n└/.exec(game.screen())[1];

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
