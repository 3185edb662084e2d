import { InputError } from '../../core/errors.ts';
import { keyOf, type Language, tidy } from './spelling.ts';

const LONGEST_WORD = 60;
const LONGEST_LINE = 1000;
const QUOTED = /^["“](.*)["”]$|^['‘](.*)['’]$/s;
/** A lone comma before a space belongs to a name, as in "Washington, D.C.". */
const SEVERAL_CELLS = /[\t;]|,(?! )|,.*,/;

function wordOn(line: string, refuse: (cause: string) => InputError): string {
  const tooLong = `a word may have at most ${LONGEST_WORD} characters. Put one word on each line.`;
  if (line.length > LONGEST_LINE) throw refuse(tooLong);
  const cell = line.replace(/^(?:[\s,;]|""(?=[\s,;]))+|(?:[\s,;]|(?<=[\s,;])"")+$/g, '');
  const quoted = QUOTED.exec(cell);
  const inner = quoted?.[1] ?? quoted?.[2];
  if (inner === undefined ? SEVERAL_CELLS.test(cell) : /"\s*[,;\t]\s*"/.test(inner)) {
    throw refuse('there is more than one column. Put one word on each line.');
  }
  const word = tidy(inner?.replaceAll('""', '"') ?? cell);
  if (word.length > LONGEST_WORD) throw refuse(tooLong);
  return word;
}

/** The words of a player's own list, in the file's order. Of two spellings of one word, the first stays. */
export function parseWordFile(text: string, fileName: string, lang: Language): string[] {
  const words = new Map<string, string>();
  for (const [index, line] of text.split('\n').entries()) {
    const refuse = (cause: string): InputError => new InputError(`${fileName}, line ${index + 1}: ${cause}`);
    const word = wordOn(line, refuse);
    if (word === '') continue;
    const key = keyOf(word, lang);
    if (!/[\p{L}\p{N}]/u.test(key)) throw refuse(`"${word}" has no letters.`);
    if (!words.has(key)) words.set(key, word);
  }
  if (words.size < 2) throw new InputError(`${fileName} needs at least two different words, one on each line.`);
  return [...words.values()];
}
