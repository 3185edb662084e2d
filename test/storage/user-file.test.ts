import { truncateSync } from 'node:fs';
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
