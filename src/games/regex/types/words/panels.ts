import { clamp, highest } from '../../../../common/numbers.ts';
import { bold, type Line, lineWidth, type Span, span } from '../../../../ui/line.ts';
import { columns, inner } from '../../../../ui/pane.ts';
import {
  type Cell,
  isHiddenSpace,
  joinSpans,
  type Style,
  sampleWidth,
  spanOver,
  stretchRows,
  styledText,
  visibleSpace,
  withHiddenMark,
} from '../cells.ts';
import type { Drawing, Look } from '../contract.ts';
import type { Finding } from '../judging.ts';
import { type WordSamples, type WordVerdict, wordsJudge, wordsOf } from './judge.ts';

/** Before each word stand its mark and a space. */
const MARK_WIDTH = 2;
const BORDERS_AND_MARGINS = 4;
const NARROWEST_SIDE = 14;

interface WordsLook {
  width: number;
  ascii: boolean;
  revealed: readonly string[];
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

function linesOfWord(verdict: WordVerdict, { width, ascii, blank, revealed }: WordsLook): Line[] {
  const { word, lit, matched, good } = verdict;
  const tone = good ? 'good' : 'bad';
  const litStyle: Style = matched ? { tone, inverse: true } : { tone: 'accent', underline: true };
  const styled = (cell: Cell): Span => {
    const style = spanOver(lit, cell) ? litStyle : {};
    const isSpace = ascii ? isHiddenSpace(word, cell) : cell.text === ' ';
    return isSpace ? visibleSpace(style, ascii) : styledText(cell.text, style);
  };
  const mark = blank ? span('  ', 'dim') : bold(good ? '✓ ' : '✗ ', tone);
  return stretchRows(word, width - MARK_WIDTH, lit).map((cells, row, rows) => {
    const line = [row === 0 ? mark : span('  ', 'dim'), ...joinSpans(cells.map(styled))];
    if (row < rows.length - 1) return line;
    if (revealed.includes(word)) return withHiddenMark(line, width);
    const remarked = [...line, span(remark(verdict), 'dim')];
    return lineWidth(remarked) <= width ? remarked : line;
  });
}

function wordLines(verdicts: readonly WordVerdict[], look: WordsLook): Line[] {
  return verdicts.flatMap((verdict) => linesOfWord(verdict, look));
}

function wordsLabel(heading: string, verdicts: readonly WordVerdict[], blank: boolean): string {
  return blank ? heading : `${heading} ${verdicts.filter(({ good }) => good).length}/${verdicts.length}`;
}

function columnWidth(samples: WordSamples, width: number): number {
  const needed = highest(wordsOf(samples).map(sampleWidth)) + MARK_WIDTH + BORDERS_AND_MARGINS;
  return clamp(needed, Math.floor(width / 3), (width - NARROWEST_SIDE) >> 1);
}

export function drawWords(
  samples: WordSamples,
  found: Finding[] | undefined,
  { area, ascii, revealed }: Look,
): Drawing {
  const width = columnWidth(samples, area.width);
  const [left, right, side] = columns(area, [width, width, 'rest']);
  const blank = found === undefined;
  const look = { width: inner(left).width, ascii, blank, revealed };
  const { match, skip } = wordsJudge.assess(samples, found ?? []);
  const panels = [
    { rect: left, label: wordsLabel('Match', match, blank), lines: wordLines(match, look) },
    { rect: right, label: wordsLabel("Don't match", skip, blank), lines: wordLines(skip, look) },
  ];
  return { panels, side };
}
