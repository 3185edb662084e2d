import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTable, splitRows } from '../../src/content/table.ts';

const read = (text) => readTable(text, 'list', (names) => names.includes('name'));
const cellsOf = (rows) => rows.map(({ cells }) => cells.filter(Boolean).join('/'));

test.each([
  ['Ada Lee\nBen Roy\n', [], undefined, ['Ada Lee', 'Ben Roy']],
  ['Lee, Ada\nRoy, Ben\n', [], undefined, ['Lee, Ada', 'Roy, Ben']],
  ['"Lee, Ada",,\n,,\nBen,"",""\n', [], undefined, ['Lee, Ada', 'Ben']],
  ['Class 4\n\nAda\nBen\nCy', ['Class 4'], undefined, ['Ada', 'Ben', 'Cy']],
  ['Ada\n\nBen\n\nCy\n\nDi', [], undefined, ['Ada', 'Ben', 'Cy', 'Di']],
  ['Pupils:\nAda\nBen', ['Pupils:'], undefined, ['Ada', 'Ben']],
  ['Class 4\nName\nAda\nBen', ['Class 4'], ['name'], ['Ada', 'Ben']],
  ['Name, Class\nAda, 4b', [], ['name', 'class'], ['Ada/4b']],
  [
    'sep=;\nClass 4, spring;\n;\nName;Class\nAda;4b\nName;Class\nBen;',
    ['Class 4, spring'],
    ['name', 'class'],
    ['Ada/4b', 'Ben'],
  ],
  ['Class 4\t\nAda\t4b\n\nBen\t4c', ['Class 4'], undefined, ['Ada/4b', 'Ben/4c']],
])('%j gives its titles, header and rows', (text, titles, names, rows) => {
  const table = read(text);
  expect([cellsOf(table.titles), table.header?.names, cellsOf(table.rows)]).toEqual([titles, names, rows]);
});

test('rows keep their line numbers, and so does a quote that is never closed', () => {
  expect(read('Class 4\n\nname,class\nAda,4b\n,\nBen,4c').rows.map(({ line }) => line)).toEqual([4, 6]);
  expect(() => read('Ada\n"Ben\nCy')).toThrow('list, line 2: a quote');
});

test('cells and line numbers survive a trip through CSV, with or without a stray quote', () => {
  const cell = fc.array(fc.constantFrom('a', ' ', ',', '"', '\n', '\t')).map((parts) => `x${parts.join('')}x`);
  const property = fc.property(
    fc.array(fc.array(cell, { minLength: 1 })),
    fc.constantFrom(',', '\t'),
    fc.constantFrom('six feet', '6" tall'),
    (rows, delimiter, last) => {
      const text = `${stringify(rows, { delimiter })}${last}`;
      const split = splitRows(text, delimiter, 'pack');
      expect(split.map(({ cells }) => cells)).toEqual([...rows, [last]]);
      expect(split.at(-1).line).toBe(text.split('\n').length);
    },
  );
  fc.assert(property);
});
