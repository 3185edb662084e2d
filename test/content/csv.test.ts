import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvText } from '../../src/content/csv.ts';

test('a formula after a semicolon is marked as text', () => {
  const csv = csvText([{ place: -1, player: 'x;=1+1', title: 'Stop; look' }], ['place', 'player', 'title']);
  expect(csv).toBe(`place,player,title\n-1,"x;'=1+1","Stop; look"`);
});

test('no cell is a formula, whichever separator a spreadsheet uses, and JSON reads back the same', () => {
  const text = fc.string({ unit: fc.constantFrom(...'x;;,\t\n" =+-@＝') });
  fc.assert(
    fc.property(text, text, text, (first, second, solution) => {
      const csv = csvText([{ first, second, details: { solution } }], ['first', 'second', 'details']);
      const [, row] = parse(csv);
      expect(row.filter((cell) => /^[=+\-@＝]/.test(cell))).toEqual([]);
      expect(csv.split(/[;\t]/).filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
      expect(JSON.parse(row[2])).toEqual({ solution });
    }),
    { numRuns: 500 },
  );
});
