import { InputError } from '../../common/errors.ts';
import { plainLines } from '../../common/text.ts';
import { Findings } from '../../content/faults.ts';
import { withPlainForms } from './plain-forms.ts';
import { LONGEST_PASSAGE } from './rules.ts';
import { FORMATS, type TextToType } from './text-formats.ts';

const TAB = '    ';

const typeable = (text: string): string =>
  withPlainForms(plainLines(text.replaceAll('\t', TAB).replaceAll('\f', '\n\n')));

interface PassageFile {
  passages: string[];
  /** Such as "prose" or "Markdown". */
  readAs: string;
}

export function readPassageFile(text: string, fileName: string, findings = new Findings()): PassageFile {
  let found: TextToType | undefined;
  for (const format of FORMATS) found ??= format({ text, fileName, findings });
  const { readAs, content, isCode } = found ?? { readAs: 'prose', content: text };
  const passages = (isCode ? codePassages : prosePassages)(typeable(content));
  if (passages.length === 0) throw new InputError(`${fileName}, read as ${readAs}, has nothing in it to type.`);
  return { passages, readAs };
}

export function parsePassages(text: string, fileName: string): string[] {
  return readPassageFile(text, fileName).passages;
}

/** One passage from elsewhere, made safe to show and possible to type. Line ends make it code. */
export function cleanPassage(text: string): string {
  const [passage] = (text.trim().includes('\n') ? codePassages : prosePassages)(typeable(text));
  if (!passage) throw new InputError('The text has nothing in it to type.');
  return passage;
}

/** A shorter block of code is not worth a race. */
const SHORTEST_CODE = 60;
/** A long function is still split at its blank lines. */
const LONGEST_JOINED_CODE = 1200;
/** Three or more marks on a line of their own, which divide scenes or underline a heading. */
const RULE_LINE = /^ ?[*=~_#-] ?[*=~_#-] ?[*=~_#-][ *=~_#-]*$/gm;

/** Where a passage that is too long may be split, best first. */
const LINE_END = /\n/g;
const SENTENCE_END = /(?<=[.!?]["')\]]?)(?<!\b(?:Mrs?|Ms|Dr|St)\.)\s|(?<=[。！？])(?=.)/g;
const BREAKS = { code: [LINE_END, / /g], prose: [SENTENCE_END, LINE_END, / /g] };
/** Chinese and Japanese put no space where a line was broken. */
const UNSPACED_LINE_END = /(?<=[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff1f])\n(?=[\u3001-\u30ff\u4e00-\u9fff])/g;

/** A blank line separates passages, and prose loses its line breaks. */
function prosePassages(text: string): string[] {
  const blocks = text
    .replace(/ {2,}/g, ' ')
    .replace(/ \n ?|\n /g, '\n')
    .replace(RULE_LINE, '')
    .trim()
    .split(/\n{2,}/);
  return pieces(blocks, BREAKS.prose).map((piece) =>
    piece.includes('\n') ? piece.replace(UNSPACED_LINE_END, '').replaceAll('\n', ' ') : piece,
  );
}

/** Code keeps its line ends and indentation. */
function codePassages(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const blocks = lines
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd()
    .split(/\n{2,}/);
  return pieces(joined(blocks).map(dedented), BREAKS.code);
}

/** Joins a block to the one before if it is still inside that one, or if either is short. */
function joined(blocks: readonly string[]): string[] {
  const found: string[] = [];
  for (const block of blocks) {
    const last = found.at(-1) ?? '';
    const isInside = block.search(/\S/) > last.search(/\S/) || /^[)\]}]/.test(block);
    const belongs = isInside || Math.min(last.length, block.length) < SHORTEST_CODE;
    if (last !== '' && belongs && last.length < LONGEST_JOINED_CODE) found[found.length - 1] = `${last}\n${block}`;
    else found.push(block);
  }
  return found;
}

function dedented(block: string): string {
  if (!block.startsWith(' ')) return block;
  const lines = block.split('\n');
  const margin = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
  return lines.map((line) => line.slice(margin)).join('\n');
}

function pieces(blocks: readonly string[], breaks: readonly RegExp[]): string[] {
  const found: string[] = [];
  for (const block of blocks) {
    for (let start = 0; start < block.length; ) {
      const limit = endOfLongest(block, start);
      const end =
        limit === block.length ? limit : start + (lastBreak(block.slice(start, limit + 1), breaks) ?? limit - start);
      const piece = block.slice(start, end).trimEnd();
      if (piece !== '') found.push(piece);
      start = block[end] === ' ' || block[end] === '\n' ? end + 1 : end;
    }
  }
  return found;
}

/** Counts characters, some of which take two UTF-16 units. */
function endOfLongest(text: string, start: number): number {
  let end = start;
  for (let count = 0; count < LONGEST_PASSAGE && end < text.length; count++)
    end += (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
  return end;
}

function lastBreak(text: string, breaks: readonly RegExp[]): number | undefined {
  for (const place of breaks) {
    const index = [...text.matchAll(place)].at(-1)?.index;
    if (index) return index;
  }
  return undefined;
}
