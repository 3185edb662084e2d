import { expect, test } from 'vitest';
import { parseWordFile, titleWarnings } from '../../../src/games/chain/word-file.ts';

test.each([
  '\n  cat \n\n sea   lion\n',
  '"cat",,\n,,\n"sea lion",""\n"",""',
  'cat\t\t\n\tsea lion;',
  "'cat'\n“sea lion”",
  '\x1b[31mcat\x1b[0m\nsea\u202e lion\x07',
  'sep=;\n# pets\nMy animals:\ncat\nsea lion',
  '1. cat\n2) sea lion',
  '- cat\n• sea lion',
  'cat\nCAT\nsea lion\nSea-Lion',
])('%j reads as the clean file', (text) => {
  expect(parseWordFile(text, 'a.txt', 'en')).toEqual(['cat', 'sea lion']);
});

test('a name may hold a comma, and the language decides which words are the same', () => {
  expect(parseWordFile('Washington, D.C.\n"a,b"', 'a.txt', 'en')).toEqual(['Washington, D.C.', 'a,b']);
  expect(parseWordFile('Sıla\nSila\nSILA', 'a.txt', 'tr')).toEqual(['Sıla', 'Sila']);
});

test.each([
  ['cat\ndog,4', 'a.txt, line 2: there is more than one column'],
  ['"cat","dog"', 'a.txt, line 1: there is more than one column'],
  ['"sea\nlion"\ncat', 'line 1: a quotation mark is not closed'],
  ['cat\n\n---', 'a.txt, line 3: "---" has no letters'],
  ['x'.repeat(61), 'line 1: a word may have at most 60 characters'],
  ['cat\nCat', 'a.txt needs at least two different words'],
])('%j is refused with its cause', (text, message) => {
  expect(() => parseWordFile(text, 'a.txt', 'en')).toThrow(message);
});

test('a name that only looks numbered is kept, and a likely title gets a warning', () => {
  expect(parseWordFile('1. FC Köln\nAjax', 'a.txt', 'en')).toEqual(['1. FC Köln', 'Ajax']);
  expect(titleWarnings('My pets\n\ncat\ndog')).toEqual([expect.stringContaining('line 1: "My pets"')]);
  expect(titleWarnings('Word\ncat\ndog')).toHaveLength(1);
  expect(titleWarnings('cat\n\ndog\n\nemu')).toEqual([]);
});
