import { InputError } from '../../core/errors.ts';
import { plainLines } from '../../core/text.ts';
import { withPlainForms } from './plain-forms.ts';
import { LONGEST_PASSAGE } from './race-text.ts';

const CODE_FILE =
  /(\.(c|h|cc|cpp|hpp|cs|java|kt|scala|go|rs|swift|dart|[cm]?[jt]sx?|json|py|rb|php|pl|lua|r|jl|sh|bash|zsh|ps1|sql|css|html?|xml|ya?ml|toml|ini|mk|hs|ml|exs?|clj|lisp|zig)|\b(Makefile|Dockerfile))$/i;
const CODE_LINE =
  /[{}]\s*$|[)\]];\s*$|\w\(.*\)\s*:?\s*$|^\s*(\S+ ){1,3}([-+*:]?=|<-) .*[^.?!]$|^\s*(#include|#!|\/\/|<\/?\w+[ >]|import \S+$|return\b.*;)/;
const TAB = '    ';

/** Where a passage that is too long may be split, best first. */
const LINE_END = /\n/g;
const SENTENCE_END = /(?<=[.!?]["')\]]?)(?<!\b(?:Mrs?|Ms|Dr|St)\.)\s|(?<=[。！？])(?=.)/g;
const BREAKS = { code: [LINE_END, / /g], prose: [SENTENCE_END, LINE_END, / /g] };
/** Chinese and Japanese put no space where a line was broken. */
const UNSPACED_LINE_END = /(?<=[\u3001-\u30ff\u4e00-\u9fff\uff01-\uff1f])\n(?=[\u3001-\u30ff\u4e00-\u9fff])/g;

function looksLikeCode(text: string, fileName: string): boolean {
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => line.trim() !== '');
  return (
    CODE_FILE.test(fileName) || lines.filter((line) => CODE_LINE.test(line.slice(-200))).length >= lines.length * 0.3
  );
}

/** A blank line separates passages. Prose loses its line breaks; code keeps them, and its indentation. */
export function parsePassages(text: string, fileName: string): string[] {
  const plain = withPlainForms(plainLines(text.replaceAll('\t', TAB).replaceAll('\f', '\n\n')));
  const passages = looksLikeCode(plain, fileName) ? codePassages(plain) : prosePassages(plain);
  if (passages.length === 0) throw new InputError(`${fileName} has nothing in it to type.`);
  return passages;
}

function prosePassages(text: string): string[] {
  const blocks = text
    .replace(/ {2,}/g, ' ')
    .replace(/ \n ?|\n /g, '\n')
    .trim()
    .split(/\n{2,}/);
  return pieces(blocks, BREAKS.prose).map((piece) =>
    piece.includes('\n') ? piece.replace(UNSPACED_LINE_END, '').replaceAll('\n', ' ') : piece,
  );
}

function codePassages(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const blocks = lines
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd()
    .split(/\n{2,}/);
  return pieces(blocks.map(dedented), BREAKS.code);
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
