import { InputError } from '../../common/errors.ts';
import { Findings } from '../../content/faults.ts';
import { keyOrder } from './key-order.ts';
import { LONGEST_WORD } from './lexicon.ts';
import type { Cells, Reading } from './list-files/cells.ts';
import { isJson, jsonCells } from './list-files/json.ts';
import { bareLineCells, isPlainWord, lineCells, wordLines } from './list-files/lines.ts';
import { delimiterOf, tableCells } from './list-files/table.ts';
import { isPlainKey, keyOf, type Language, tidy } from './spelling.ts';

const hasApostrophe = (word = ''): boolean => /['’]/.test(word);

function cellsOf(text: string, reading: Reading): Cells {
  if (isJson(text, reading.fileName)) return jsonCells(text, reading);
  if (!/[^A-Za-z\n]/.test(text)) return bareLineCells(text.split('\n'), reading);
  const lines = wordLines(text);
  const delimiter = delimiterOf(lines);
  return delimiter ? tableCells(lines, delimiter, reading) : lineCells(lines, reading);
}

function faultOf(word: string, key: string): string | undefined {
  if (word.length > LONGEST_WORD)
    return `a word may have at most ${LONGEST_WORD} characters. Put one word on each line.`;
  return /[\p{L}\p{N}]/u.test(key) ? undefined : `"${word}" has no letters.`;
}

/** Of two spellings of one word the first stays, unless only it has an apostrophe: a dictionary lists cat's before cats. */
function distinctIndexes(words: readonly string[], keys: readonly string[]): Uint32Array {
  const order = keyOrder(keys);
  let count = 0;
  let keyBefore = '';
  for (let at = 0; at < order.length; at++) {
    const index = order[at] as number;
    const key = keys[index] as string;
    if (key !== keyBefore) order[count++] = index;
    else if (hasApostrophe(words[order[count - 1] as number]) && !hasApostrophe(words[index])) order[count - 1] = index;
    keyBefore = key;
  }
  return order.subarray(0, count);
}

/** Every word of the file, and the indexes of the different ones in the order of their keys. */
function readWords(text: string, lang: Language, reading: Reading): { words: string[]; distinct: Uint32Array } {
  const { fileName, findings } = reading;
  const { texts, placeOf } = cellsOf(text, reading);
  const words: string[] = [];
  const keys: string[] = [];
  for (let index = 0; index < texts.length; index++) {
    const cell = texts[index] as string;
    const isKey = cell.length <= LONGEST_WORD && isPlainKey(cell);
    const word = isKey || isPlainWord(cell) ? cell : tidy(cell);
    if (word === '') continue;
    const key = isKey ? word : keyOf(word.slice(0, LONGEST_WORD), lang);
    const fault = isKey ? undefined : faultOf(word, key);
    if (fault) findings.addFault(`${fileName}, ${placeOf(index)}: ${fault}`);
    words.push(word);
    keys.push(key);
  }
  findings.throwFaults();
  const distinct = distinctIndexes(words, keys);
  if (distinct.length < 2) throw new InputError(`${fileName} needs at least two different words, one on each line.`);
  return { words, distinct };
}

function wordsAt(words: readonly string[], indexes: Uint32Array): string[] {
  const chosen = new Array<string>(indexes.length);
  for (let at = 0; at < indexes.length; at++) chosen[at] = words[indexes[at] as number] as string;
  return chosen;
}

/** The different words of a player's own list, in the file's order. */
export function parseWordFile(
  text: string,
  fileName: string,
  lang: Language,
  column = '',
  findings = new Findings(),
): string[] {
  const { words, distinct } = readWords(text, lang, { fileName, column: column.trim(), findings });
  return wordsAt(words, distinct.sort());
}

/** The same words in the order of their keys, which is the lexicon's. */
export function sortedWordsOfFile(text: string, fileName: string, lang: Language, column: string): string[] {
  const { words, distinct } = readWords(text, lang, { fileName, column: column.trim(), findings: new Findings() });
  return wordsAt(words, distinct);
}
