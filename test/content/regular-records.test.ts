import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { regularRecords } from '../../src/content/regular-records.ts';

const delimiters = fc.constantFrom(',', ';', '\t', '|', '*');
const texts = fc.string({ unit: fc.constantFrom('a', 'é', ' ', '"', '"', ',', ';', '\t', '|', '*', '\n') });
const filled = (records) => records.filter((cells) => cells.some(Boolean));

test('it reads back whatever a CSV writer wrote', () => {
  fc.assert(
    fc.property(fc.array(fc.array(texts, { minLength: 1 })), delimiters, (records, delimiter) => {
      expect(filled(regularRecords(stringify(records, { delimiter }), delimiter))).toEqual(filled(records));
    }),
  );
});

test('it agrees with the full parser on any text that it takes', () => {
  fc.assert(
    fc.property(texts, delimiters, (text, delimiter) => {
      const records = regularRecords(text, delimiter);
      fc.pre(records !== undefined);
      const options = { delimiter, record_delimiter: '\n', relax_column_count: true };
      expect(filled(records)).toEqual(filled(parse(text, options)));
    }),
    { numRuns: 2000 },
  );
});

test.each(['a, "b,c"', '"Dry" seas,b', 'a,"b'])('%s is left to the full parser', (text) => {
  expect(regularRecords(text, ',')).toBeUndefined();
});
