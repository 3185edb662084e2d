import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replacementNote } from '../../../src/games/regex/explain/replacement.ts';
import { scanText, TEXT_LIMIT } from '../../../src/games/regex/sandbox/scan.ts';
import { movedTop, rowsFrom } from '../../../src/games/regex/sandbox/state.ts';
import { scratchFile } from '../../support/files.ts';
import { play } from '../../support/play.ts';

const log = Array.from({ length: 300 }, (_, at) => `line ${at}\t${at % 100 === 50 ? 'ERROR' : 'fine'}\n`).join('');

test('a file is searched, counted, scrolled and replaced, never written, and the pattern is printed', async () => {
  const file = scratchFile('app.log', log);
  const game = await play(['regex', '--try', file]);
  await game.type('(?<n>\\d+)\\tERROR');
  await game.sees('3 matches');
  await game.press('enter');
  await game.sees('Match 1 of 3');
  await game.press('enter');
  await game.sees('$<n>="150"');
  await game.type('\t[$<n>]');
  await game.sees('line [150]');
  await game.press('pagedown');
  expect(game.screen()).toContain('line 160→fine');
  await game.quit();
  expect(game.reader.raw).toContain('(?<n>\\d+)\\tERROR\nReplacement: [$<n>]');
  expect(readFileSync(file, 'utf8')).toBe(log);
});

test('on a file of lines m starts on, and can be switched off', async () => {
  const game = await play(['regex', '--try', scratchFile('app.log', log)]);
  await game.type('^line 1\\d\\b');
  await game.sees('10 matches');
  await game.press('f6', 'm');
  await game.sees('0 matches');
  expect(game.screen()).toContain('For ^ and $ to work on each line');
});

test.each([
  ['bus', '$1', 'There is no group 1 for $1. Put ( ) round'],
  ['(b)us', '$1$2', 'There is no group 2 for $2. The last group is 1'],
  ['bus', '$0', 'the whole match is $&'],
  ['bus', '\\0', 'the whole match is $&'],
  ['(b)us', '\\1', 'group 1 is $1'],
  ['(b)us', '$\x7b1}', 'group 1 is $1'],
  ['(?<n>b)us', '$\x7bn}', 'group n is $<n>'],
  ['(?<n>b)us', '\\g<n>', 'group n is $<n>'],
  ['(b)us', '$<n>', 'No group is named n'],
])('replacing %s with %s brings a note', async (pattern, replacement, note) => {
  const game = await play(['regex', '--try', scratchFile('row.csv', 'bus,tram')]);
  await game.type(`${pattern}\t${replacement}`);
  await game.sees(note);
});

test.each(['$1', '$10', '$01', '$$2', '$$0.0$1', '$&', '$<n>', '\\\\1', '$'])('%s needs no note', (replacement) => {
  expect(replacementNote(replacement, { pattern: '(?<n>a)', flags: '' })).toBeUndefined();
});

test('Replace takes a line break, a tab and a backslash as an editor does', async () => {
  const game = await play(['regex', '--try', scratchFile('row.csv', 'bus,tram')]);
  await game.type(',\t\\t\\\\n\\d\\n');
  await game.sees(/│ bus→\\n\\d↵ +│\n│ tram /);
});

test('from the menu it takes pasted text, and flags, and leaves a suspended puzzle alone', async () => {
  const game = await play(['Ann', '--no-animation']);
  await game.press('x', 'n', 'a', 'escape', 'b');
  await game.paste('Bus 1\rbus 2');
  await game.type('\t^bus');
  await game.sees('1 match');
  await game.press('f6', 'i');
  await game.sees('2 matches');
  await game.press('escape');
  expect(game.screen()).toContain('[R]esume');
});

test('a runaway pattern is stopped, and the next one runs on the same text', async () => {
  const game = await play(['regex', '--try', scratchFile('a.txt', `${'a'.repeat(50)}\x1b[2J`)]);
  expect(game.screen()).toContain('a?[2J');
  await game.paste('(a+)+$');
  await game.sees('too slow');
  await game.press('ctrl-u', 'a');
  await game.sees('50 matches');
});

test('a file past the limit is refused', async () => {
  const game = await play(['regex', '--try', scratchFile('big.txt', 'a'.repeat(TEXT_LIMIT + 1))]);
  expect(await game.exited).toBe(2);
  expect(game.errors()).toContain('2,000,000 characters at most');
});

const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 40, size: 'max' });

test("the replacements are JavaScript's own", () => {
  const pattern = fc.constantFrom('a', '(a)(b)?', '(?<x>a+)|b', '', '\\b', '(?<=(a))b');
  const replacement = fc
    .array(fc.constantFrom(..."$$$&`'012<>x", '$<x>'), { maxLength: 8 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(textOf(...'ab \n'), pattern, replacement, (text, pattern, replacement) => {
      const { matches } = scanText({ text, pattern, replacement, flags: '', window: [0, text.length] });
      const rebuilt = matches.reduceRight(
        (all, { range, replaced }) => all.slice(0, range[0]) + replaced + all.slice(range[1]),
        text,
      );
      expect(rebuilt).toBe(text.replace(new RegExp(pattern, 'g'), replacement));
    }),
    { numRuns: 500 },
  );
});

test('rows lose no character, and scrolling down and up again returns to the same row', () => {
  fc.assert(
    fc.property(textOf(...'ab \n駅🚂\t'), fc.integer({ min: 4, max: 12 }), (text, width) => {
      const rows = rowsFrom(text, 0, width, 100);
      expect(rows.flatMap(({ cells }) => cells.map((cell) => cell.text)).join('')).toBe(text);
      for (const [index, { start }] of rows.entries()) {
        expect(movedTop(text, start, -1, width)).toBe(rows[index - 1]?.start ?? 0);
      }
    }),
  );
});
