import { truncateSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readUserFile } from '../../src/storage/user-file.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';

const TEXT = 'café’s\nopen\n';
const read = (content) => readUserFile(scratchFile('file.txt', content));

test.each([
  ['a byte-order mark', `\ufeff${TEXT}`],
  ['UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from(TEXT.replace('’', "'"), 'utf16le'), TEXT.replace('’', "'")],
  ['Windows-1252', Buffer.from('caf\xe9\x92s\nopen\n', 'latin1')],
  ['Windows line ends and a final Ctrl-Z', 'café’s\r\nopen\r\n\x1a'],
  ['old Mac line ends', 'café’s\ropen\r'],
  ['decomposed accents', TEXT.normalize('NFD')],
  ['a Markdown fence', `\`\`\`text\n${TEXT}\`\`\`\n`, `\n${TEXT}`],
])('a file with %s reads as plain text', (_, content, expected = TEXT) => {
  expect(read(content)).toBe(expected);
});

test.each([
  [' \n\n', /is empty/],
  ['PK\x03\x04\0\0workbook', /binary file.*Save it as CSV/],
  [`${'a long line of text '.repeat(9)}\nand a \0 in it`, /line 2: there is a NUL byte/],
  [Buffer.from('\xef\xbb\xbfok\ncaf\xe9', 'latin1'), /line 2: the file says it is UTF-8/],
])('%j is refused with its cause', (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});

test('a folder, a missing file and a file over the limit are refused by name', () => {
  expect(() => readUserFile(scratchFolder())).toThrow('it is a folder');
  expect(() => readUserFile(`${scratchFolder()}/none`)).toThrow('no such file');
  const large = scratchFile('large.txt', '');
  truncateSync(large, 20 * 1024 * 1024 + 1);
  expect(() => readUserFile(large)).toThrow('limit of 20 MB');
});

const bytes = (text) => Buffer.from(text, 'latin1');

test.each([
  ['Z\xc3\xbcrich\nBogot\xe1', 'Zürich\nBogotá'],
  ['Z\xc3\xbcrich, Bogot\xe1, \xcf\x80', 'Zürich, Bogotá, π'],
  ['\x84Fu\xdf\x93, \xab\xa0caf\xe9\xa0\xbb, 5 m\xb3, \xa35', '„Fuß“, «\u00a0café\u00a0», 5 m³, £5'],
  ['Ay\xfee\nI\xfe\xfdl', 'Ayşe\nIşıl', 'tr'],
  ['k\xfc\xe7\xfc\xf0\xfc Ay\xfee', 'küçüğü Ayşe'],
  ['\xde\xf3r og S\xf8ren', 'Þór og Søren'],
])('%j, in an old encoding or a mix, reads as %j', (content, expected, language) => {
  expect(readUserFile(scratchFile('file.txt', bytes(content)), 1, language)).toBe(expected);
});

test('however lines of UTF-8 and Windows-1252 are mixed, each reads rightly', () => {
  const line = fc.tuple(
    fc.constantFrom('Zürich', 'Bogotá', 'São Tomé', 'Århus', 'plain'),
    fc.constantFrom('utf8', 'latin1'),
  );
  const property = fc.property(fc.array(line, { minLength: 1 }), (lines) => {
    const content = Buffer.concat(lines.map(([word, encoding]) => Buffer.from(`${word}\n`, encoding)));
    expect(read(content)).toBe(lines.map(([word]) => `${word}\n`).join(''));
  });
  fc.assert(property, { numRuns: 40 });
});

test.each([
  ['Ali\nAy\xfee', /line 2: .*may be Turkish \(Windows-1254\) or Icelandic/],
  ['one\n\xcc\xee\xf1\xea\xe2\xe0', /line 2: this is neither UTF-8/],
  ['Wroc\xb3aw', /line 1: this is neither UTF-8/],
  ['Dvo\xf8\xe1k', /line 1: this is neither UTF-8/],
  ['tea\rcaf\x8e', /line 2: this is neither UTF-8/],
  ['caf\xc3\xa9\x92s', /line 1: this is neither UTF-8/],
  ['{\\rtf1\\ansi Hello}', /is rich text \(RTF\).*Save it as plain text/],
  ['%PDF-1.4\n1 0 obj', /is a PDF.*plain text/],
  ['PK\x03\x04\0\0word/document.xml', /is a Word document.*Save it as plain text/],
  ['PK\x03\x04\0\0xl/workbook.xml', /is an Excel workbook.*Save it as CSV/],
  [`\xd0\xcf\x11\xe0${[...'Workbook'].join('\0')}\0`, /is an Excel workbook/],
])('%j is not misread', (content, cause) => {
  expect(() => read(bytes(content))).toThrow(cause);
});
