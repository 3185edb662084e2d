import { InputError } from '../../core/errors.ts';
import { Findings } from '../../core/faults.ts';
import { LONGEST_WORD } from './lexicon.ts';
import type { Cells, Reading } from './list-files/cells.ts';
import { isJson, jsonCells } from './list-files/json.ts';
import { isPlainWord, lineCells, wordLines } from './list-files/lines.ts';
import { delimiterOf, tableCells } from './list-files/table.ts';
import { isPlainKey, keyOf, type Language, tidy } from './spelling.ts';

const APOSTROPHE = /['’]/;

function cellsOf(text: string, reading: Reading): Cells {
  if (isJson(text, reading.fileName)) return jsonCells(text, reading);
  const lines = wordLines(text);
  const delimiter = delimiterOf(lines);
  return delimiter ? tableCells(lines, delimiter, reading) : lineCells(lines, reading);
}

function faultOf(word: string, key: string): string | undefined {
  if (word.length > LONGEST_WORD)
    return `a word may have at most ${LONGEST_WORD} characters. Put one word on each line.`;
  return /[\p{L}\p{N}]/u.test(key) ? undefined : `"${word}" has no letters.`;
}

/**
 * The words of a player's own list, in the file's order. Of two spellings of one word the first stays, unless it has
 * an apostrophe and the other has none: a dictionary lists cat's before cats.
 */
export function parseWordFile(
  text: string,
  fileName: string,
  lang: Language,
  column = '',
  findings = new Findings(),
): string[] {
  const { texts, placeOf } = cellsOf(text, { fileName, column: column.trim(), findings });
  const words = new Map<string, string>();
  for (let index = 0; index < texts.length; index++) {
    const cell = texts[index] as string;
    const isKey = cell.length <= LONGEST_WORD && isPlainKey(cell);
    const word = isKey || isPlainWord(cell) ? cell : tidy(cell);
    if (word === '') continue;
    const key = isKey ? word : keyOf(word.slice(0, LONGEST_WORD), lang);
    const fault = isKey ? undefined : faultOf(word, key);
    const earlier = words.get(key);
    if (fault) findings.addFault(`${fileName}, ${placeOf(index)}: ${fault}`);
    else if (earlier === undefined || (APOSTROPHE.test(earlier) && !APOSTROPHE.test(word))) words.set(key, word);
  }
  findings.throwFaults();
  if (words.size < 2) throw new InputError(`${fileName} needs at least two different words, one on each line.`);
  return [...words.values()];
}
