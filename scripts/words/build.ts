import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CHAIN_LISTS } from './chain-lists.ts';
import { readSections, SCOWL_NOTICE, scowlWords } from './sources.ts';
import { isSuitable } from './suitable.ts';
import { accentedWords, commonestWords } from './typing-lists.ts';

const LONGEST_COMMON_WORD = 9;

function plainWords(levels: readonly number[]): string[] {
  return [...new Set(scowlWords(levels, ['british']))].filter(isSuitable).sort();
}

/** Writes every list that `library.wordList` reads, as NAME.txt. */
export async function buildWordLists(folder: string): Promise<void> {
  const lists: Record<string, readonly string[]> = {
    familiar: plainWords([10, 20]),
    common: plainWords([10]).filter((word) => word.length <= LONGEST_COMMON_WORD),
    top200: commonestWords(200, plainWords([10])),
    'accented-de': accentedWords('de'),
    'accented-fr': accentedWords('fr'),
    'accented-tr': accentedWords('tr'),
    names: ['everyday', 'familiar'].flatMap(readSections('names')).sort(),
  };
  for (const [name, derive] of Object.entries(CHAIN_LISTS)) lists[`chain-${name}`] = derive();
  await mkdir(folder, { recursive: true });
  // SCOWL asks that its notice go with every copy.
  await copyFile(SCOWL_NOTICE, join(folder, 'SCOWL-COPYRIGHT'));
  for (const [name, lines] of Object.entries(lists))
    await writeFile(join(folder, `${name}.txt`), `${lines.join('\n')}\n`);
}
