import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOfFile } from '../../src/content/text.ts';

const TEXT = 'café’s\nopen\n';
const read = (content, language = 'en') => textOfFile(Buffer.from(content), 'file.txt', language);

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

const bytes = (text) => Buffer.from(text, 'latin1');

function encoded(text, encoding) {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const letters = new TextDecoder(encoding).decode(everyByte, { stream: true });
  return Buffer.from([...text].map((letter) => letters.indexOf(letter)));
}

test.each([
  ['windows-1252', '„Fuß“, «\u00a0café\u00a0», 5 m³, £5'],
  ['windows-1252', 'Þór og Søren'],
  ['windows-1252', 'Guðrún\nSigríður'],
  ['windows-1252', 'Ibáñez,Ana\nSmith,Tom'],
  ['windows-1252', 'Irène\nTom'],
  ['windows-1252', 'cat\nœuf'],
  ['windows-1252', '½ cup'],
  ['windows-1252', '5 × 3,15\n10 ÷ 2,5\n6 × 7,42\n'],
  ['windows-1252', '½ + ¼,¾\n2²,4\n'],
  ['windows-1252', 'Þórður\nBjörk\nGuðný\nÝr\n'],
  ['windows-1252', 'BMW\nCitroën'],
  ['windows-1254', 'Ayşe\nIşıl', 'tr'],
  ['windows-1254', 'Ali\nAyşe'],
  ['windows-1254', 'küçüğü Ayşe'],
  ['windows-1254', 'Çağla\nGökhan\nŞule\nİpek'],
  ['windows-1250', 'Wrocław'],
  ['windows-1250', 'Dvořák'],
  ['windows-1251', 'one\nМосква'],
  ['windows-1253', 'Καλημέρα κόσμε'],
  ['macintosh', 'tea\ncafé\ncrème brûlée'],
])('in %s, %j reads rightly', (encoding, text, language) => {
  expect(read(encoded(text, encoding), language)).toBe(text);
});

test('an accent far into a file is read rightly', () => {
  const text = `${'plain words\n'.repeat(30_000)}café\n`;
  expect(read(bytes(text)).slice(-5)).toBe('café\n');
});

test('any list of Western names reads rightly, in UTF-8 and in Windows-1252', () => {
  const names = 'Zürich Bogotá São Århus Muñoz Hélène Zoë Søren Niccolò François Smith Tom BMW'.split(' ');
  const list = fc.array(fc.constantFrom(...names), { minLength: 1 }).map((words) => `${words.join('\n')}\n`);
  const property = fc.property(list, fc.constantFrom('utf8', 'latin1'), (text, encoding) => {
    expect(read(Buffer.from(text, encoding))).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each([
  ['{\\rtf1\\ansi Hello}', /is rich text \(RTF\).*Save it as plain text/],
  ['%PDF-1.4\n1 0 obj', /is a PDF.*plain text/],
  ['PK\x03\x04\0\0word/document.xml', /is a Word document.*Save it as plain text/],
  ['PK\x03\x04\0\0xl/workbook.bin', /is a binary Excel workbook.*Save it as CSV/],
  [`\xd0\xcf\x11\xe0${[...'Workbook'].join('\0')}\0`, /is an Excel workbook/],
])('%j is not misread', (content, cause) => {
  expect(() => read(bytes(content))).toThrow(cause);
});

test.each(['utf8', 'latin1'])('a stray NUL in %s is named as damage, and is not taken for UTF-16', (encoding) => {
  const text = 'Name,Class\n"Lovelace, Ada\0",4b\n"O\'Brien, Ben",4b\n"Roy, Zoë",4c\n';
  for (const padding of ['', '\n'])
    expect(() => textOfFile(Buffer.from(text + padding, encoding), 'a.csv')).toThrow('line 2: there is a NUL byte');
});
