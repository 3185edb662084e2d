import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Library } from '../core/library.ts';
import { packageRoot } from './folders.ts';
import { CONTENT_LIMIT_MEGABYTES, readUserFile } from './user-file.ts';

const wordLists = new Map<string, readonly string[]>();

export const library: Library = {
  asset: (path) => readFileSync(join(packageRoot, 'assets', path), 'utf8'),
  wordList(name) {
    const words =
      wordLists.get(name) ??
      readFileSync(join(packageRoot, 'dist', 'words', `${name}.txt`), 'utf8')
        .trimEnd()
        .split('\n');
    wordLists.set(name, words);
    return words;
  },
  userFile: (path, language) => readUserFile(path, CONTENT_LIMIT_MEGABYTES, language),
  offeredFiles: () => [],
};
