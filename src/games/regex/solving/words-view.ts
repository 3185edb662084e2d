import { bold, type Line, lineWidth, type Span, span } from '../../../core/line.ts';
import type { WordVerdict } from '../judge.ts';
import { type Cell, cellRows, isHiddenSpace, type Style, spanOver, visibleSpace } from './cells.ts';

/** Before each word stand its mark and a space. */
export const MARK_WIDTH = 2;

export interface WordsLook {
  width: number;
  ascii: boolean;
  /** No pattern has run, so no word is good or bad yet. */
  blank: boolean;
}

/** Explains a verdict that the highlight alone does not. */
function remark({ word, lit: [lit], matched }: WordVerdict): string {
  if (word === '') return '(empty)';
  if (!lit) return '';
  if (!matched) return ' (part)';
  return lit[0] === lit[1] ? ' (empty match)' : '';
}

function linesOfWord(verdict: WordVerdict, { width, ascii, blank }: WordsLook): Line[] {
  const { word, lit, matched, good } = verdict;
  const tone = good ? 'good' : 'bad';
  const litStyle: Style = matched ? { tone, inverse: true } : { tone: 'accent', underline: true };
  const styled = (cell: Cell): Span => {
    const style = spanOver(lit, cell) ? litStyle : {};
    const isSpace = ascii ? isHiddenSpace(word, cell) : cell.text === ' ';
    return isSpace ? visibleSpace(style, ascii) : { ...style, text: cell.text };
  };
  const mark = blank ? span('  ', 'dim') : bold(good ? '✓ ' : '✗ ', tone);
  return cellRows(word, width - MARK_WIDTH).map((cells, row, rows) => {
    const line = [row === 0 ? mark : span('  ', 'dim'), ...cells.map(styled)];
    const remarked = [...line, span(remark(verdict), 'dim')];
    return row === rows.length - 1 && lineWidth(remarked) <= width ? remarked : line;
  });
}

export function wordLines(verdicts: readonly WordVerdict[], look: WordsLook): Line[] {
  return verdicts.flatMap((verdict) => linesOfWord(verdict, look));
}

export function wordsLabel(heading: string, verdicts: readonly WordVerdict[], blank: boolean): string {
  return blank ? heading : `${heading} ${verdicts.filter(({ good }) => good).length}/${verdicts.length}`;
}
