import { InputError } from '../../common/errors.ts';
import { Findings } from '../../content/faults.ts';
import { findLayout } from '../../content/table.ts';
import { LONGEST_WORD } from './lexicon.ts';
import type { Cells, ListFile } from './list-files/cells.ts';
import { isJson, jsonCells } from './list-files/json.ts';
import { lineCells, wordLines } from './list-files/lines.ts';
import { tableCells } from './list-files/table.ts';
import { keyOf, type Language, tidy } from './spelling.ts';

const hasApostrophe = (word: string): boolean => /['’]/.test(word);

function cellsOf(text: string, file: ListFile): Cells {
  if (isJson(text, file.fileName)) return jsonCells(text, file);
  const lines = wordLines(text);
  const body = lines.join('\n');
  const layout = findLayout(body);
  return layout ? tableCells(body, layout.delimiter, file) : lineCells(lines, file);
}

function faultOf(word: string, key: string): string | undefined {
  if (word.length > LONGEST_WORD)
    return `a word may have at most ${LONGEST_WORD} characters. Put one word on each line.`;
  return /[\p{L}\p{N}]/u.test(key) ? undefined : `"${word}" has no letters.`;
}

/** The different words of the file by their keys, in the file's order. */
function readWords(text: string, lang: Language, file: ListFile): Map<string, string> {
  const { fileName, findings } = file;
  const { texts, placeOf } = cellsOf(text, file);
  const words = new Map<string, string>();
  for (const [index, cell] of texts.entries()) {
    const word = tidy(cell);
    if (word === '') continue;
    const key = keyOf(word.slice(0, LONGEST_WORD), lang);
    const fault = faultOf(word, key);
    if (fault) findings.addFault(`${fileName}, ${placeOf(index)}: ${fault}`);
    // Of two spellings the first stays, unless only it has an apostrophe: a dictionary lists cat's before cats.
    const earlier = words.get(key);
    if (earlier === undefined || (hasApostrophe(earlier) && !hasApostrophe(word))) words.set(key, word);
  }
  findings.throwFaults();
  if (words.size < 2) throw new InputError(`${fileName} needs at least two different words, one on each line.`);
  return words;
}

/** The different words of a player's own list, in the file's order. */
export function parseWordFile(
  text: string,
  fileName: string,
  lang: Language,
  column = '',
  findings = new Findings(),
): string[] {
  return [...readWords(text, lang, { fileName, column: column.trim(), findings }).values()];
}

/** The same words in the order of their keys, which is the lexicon's. */
export function sortedWordsOfFile(text: string, fileName: string, lang: Language, column: string): string[] {
  const words = readWords(text, lang, { fileName, column: column.trim(), findings: new Findings() });
  return [...words.keys()].sort().map((key) => words.get(key) as string);
}
