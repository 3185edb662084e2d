import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BlessedTerminal } from '../../src/terminal/terminal.ts';
import { box, unboxed } from '../../src/ui/pane.ts';
import { result, savesWith } from '../storage/saves.ts';
import { play } from '../support/play.ts';
import { ScreenReader } from '../support/screen-reader.ts';

const NAME = 'हिन्दी ❤️👍🏽';
const SIZE = { width: 20, height: 4 };

/** Paints each frame in turn, and gives the rows that are left and what the last paint wrote. */
async function painted(...frames) {
  const reader = new ScreenReader(SIZE.width, SIZE.height);
  const stdout = Object.assign(new PassThrough(), { columns: SIZE.width, rows: SIZE.height });
  Object.assign(stdout, { write: (text) => reader.write(text) });
  const terminal = new BlessedTerminal({ stdin: new PassThrough(), stdout }, {});
  terminal.open({ input() {}, resize() {} });
  for (const panes of frames) {
    reader.raw = '';
    await terminal.paint(panes, SIZE, { theme: 'mono', ascii: false });
  }
  await reader.settled();
  const outcome = { rows: reader.lines().map((row) => row.trimEnd()), written: reader.raw };
  terminal.close();
  return outcome;
}

const text = (...lines) => unboxed({ x: 0, y: 0, ...SIZE }, lines);

test('a name in Hindi and emoji is shown whole in Scores, and leaves nothing on other rows', async () => {
  const saves = savesWith({
    [NAME]: [result('a', { finishedAt: '2026-03-02T10:00:00.000Z' })],
    Al: [result('b', { score: 9 })],
  });
  const game = await play(['--no-animation'], { saves });
  await game.press('s');
  for (const key of ['down', 'up', 's', 'down', 's', 'right', 'left']) {
    await game.press(key);
    const rows = game.reader.lines().filter((row) => /\p{Script=Devanagari}|❤|👍|🏽/u.test(row));
    expect(rows.filter((row) => !/हिन्दी ❤️ ?👍🏽/u.test(row))).toEqual([]);
    expect(rows.length > 0).toBe(key !== 'right');
  }
});

test('a frame looks the same whatever was on screen before it', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', ' ', '山', 'न्दी', '❤️', '👍🏽', '🏽', 'ก็', '🇬🇧'), maxLength: 14 });
  const frame = fc
    .tuple(fc.array(line, { maxLength: 4 }), fc.option(fc.nat(10)))
    .map(([lines, x]) => [text(...lines), ...(x === null ? [] : [box({ x, y: 0, width: 7, height: 3 }, '', [])])]);
  await fc.assert(
    fc.asyncProperty(frame, frame, async (before, after) => {
      expect((await painted(before, after)).rows).toEqual((await painted(after)).rows);
    }),
    { numRuns: 30 },
  );
});

test('a box over wide text keeps its borders in line', async () => {
  const { rows } = await painted([text('山'.repeat(5)), box({ x: 1, y: 0, width: 6, height: 3 }, '', [])]);
  expect(rows.slice(0, 2)).toEqual([' ┌────┐ 山', ' │    │']);
});

test('wide text that has not changed is not sent again', async () => {
  const { written } = await painted([text('山田 ก็', 'a')], [text('山田 ก็', 'ab')]);
  expect(written).toMatch(/^[\0-~]*b[\0-~]*$/);
});
