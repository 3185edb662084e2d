import { execFileSync } from 'node:child_process';
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colourCount, controlCodes } from '../../src/terminal/capabilities.ts';
import { BlessedTerminal } from '../../src/terminal/terminal.ts';
import { testWith } from '../support/programs.ts';
import { ScreenReader } from '../support/screen-reader.ts';

const SIZE = { width: 30, height: 8 };

/** Every cell's text and colours once these frames have been painted in turn. */
async function cellsAfter(frames) {
  const reader = new ScreenReader(SIZE.width, SIZE.height);
  const stdout = Object.assign(new PassThrough(), { columns: SIZE.width, rows: SIZE.height });
  stdout.write = (text) => reader.write(text);
  const terminal = new BlessedTerminal({ stdin: new PassThrough(), stdout }, {});
  terminal.open({ input() {}, resize() {} });
  for (const { panes, look } of frames) await terminal.paint(panes, SIZE, look);
  await reader.settled();
  const cells = Array.from({ length: SIZE.width * SIZE.height }, (_, at) => {
    const cell = reader.terminal.buffer.active.getLine(Math.floor(at / SIZE.width)).getCell(at % SIZE.width);
    return `${cell.getChars().trim()} ${cell.getFgColor()} ${cell.getBgColor()} ${cell.isInverse()}`;
  });
  terminal.close();
  return cells;
}

// Few choices, so that rows often repeat from frame to frame.
const rect = fc.constantFrom(
  { x: 0, y: 0, width: 30, height: 8 },
  { x: 3, y: 1, width: 12, height: 4 },
  { x: 4, y: 2, width: 20, height: 5 },
);
const part = fc.record({
  text: fc.constantFrom('rail', '─é', '列車', ' '),
  tone: fc.constantFrom('plain', 'good'),
  inverse: fc.boolean(),
});
const pane = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      kind: fc.constant('text'),
      rect,
      label: fc.constantFrom(undefined, 'Box'),
      lines: fc.array(fc.array(part, { maxLength: 2 }), { maxLength: 3 }),
    }),
  },
  {
    weight: 1,
    arbitrary: rect.map((rect) => ({ kind: 'table', rect, columns: [{ title: 'N', width: 4 }], rows: [['列']] })),
  },
);
const frame = fc.record({
  panes: fc.array(pane, { maxLength: 3 }),
  look: fc.constantFrom(
    { theme: 'colour', ascii: false },
    { theme: 'colour', ascii: true },
    { theme: 'green', ascii: false },
  ),
});

test('a frame looks the same whatever was painted before it', () =>
  fc.assert(
    fc.asyncProperty(fc.array(frame, { minLength: 2, maxLength: 4 }), fc.nat(), async (frames, again) => {
      const last = frames[again % frames.length];
      expect(await cellsAfter([...frames, last])).toEqual(await cellsAfter([last]));
    }),
    { numRuns: 150 },
  ));

testWith('tput').each(['xterm-256color', 'linux', 'vt100', 'vt220'])(
  '%s is sent only what its terminfo entry offers',
  (term) => {
    const codes = controlCodes(term);
    const offered = (...request) => {
      try {
        return execFileSync('tput', ['-T', term, ...request.map(String)], { encoding: 'latin1' });
      } catch {
        return '';
      }
    };
    for (const [name, ...numbers] of [['cup', 3, 70], ['cuf', 12], ['csr', 0, 23], ['sc'], ['rc']]) {
      expect(codes[name](...numbers)).toBe(offered(name, ...numbers));
    }
    for (const name of ['civis', 'cnorm', 'smcup', 'rmcup']) {
      expect(offered(name)).toContain(codes[name]());
      expect(codes[name]() === '', name).toBe(offered(name) === '');
    }
    expect(colourCount(term)).toBe(Math.max(0, Number(offered('colors'))));
  },
);
