import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readUserFile } from '../../src/storage/library.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';

test('a folder, a missing file and a file over the limit are refused by name', () => {
  expect(() => readUserFile(scratchFolder())).toThrow('it is a folder');
  expect(() => readUserFile(`${scratchFolder()}/none`)).toThrow('no such file');
  const large = scratchFile('large.txt', '');
  truncateSync(large, 20 * 1024 * 1024 + 1);
  expect(() => readUserFile(large)).toThrow('limit of 20 MB');
});
