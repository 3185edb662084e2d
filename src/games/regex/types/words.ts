import * as v from 'valibot';
import { clamp, highest } from '../../../common/numbers.ts';
import { plainText } from '../../../common/text.ts';
import { boundedList, boundedText } from '../../../core/schemas.ts';
import { bold, type Line, lineWidth, type Span, span } from '../../../ui/line.ts';
import { columns, inner } from '../../../ui/pane.ts';
import { dealFromLists } from '../generator/list-puzzles.ts';
import {
  type Cell,
  cellRows,
  isHiddenSpace,
  joinSpans,
  type Style,
  sampleWidth,
  spanOver,
  styledText,
  visibleSpace,
  withHiddenMark,
} from './cells.ts';
import {
  type Drawing,
  type FieldReader,
  keepingTabs,
  LESSON_LIMITS,
  type Look,
  limitedText,
  type PuzzleModule,
  quote,
} from './contract.ts';
import {
  type Finding,
  type WordSamples,
  type WordsAssessment,
  type WordVerdict,
  wordsJudge,
  wordsOf,
} from './judging.ts';

/** The columns that a word's tick or cross takes, with the space after it. */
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
  return cellRows(word, width - MARK_WIDTH).map((cells, row, rows) => {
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

function drawWords(samples: WordSamples, found: Finding[] | undefined, { area, ascii, revealed }: Look): Drawing {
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

type WordsModule = PuzzleModule<WordSamples, WordsAssessment>;

const words = v.pipe(
  v.array(v.pipe(limitedText(LESSON_LIMITS.word), v.transform(keepingTabs(plainText))), 'must be a list of words'),
  v.maxLength(LESSON_LIMITS.words, `has more than ${LESSON_LIMITS.words} words`),
);

const shownFields = v.object({ match: v.pipe(words, v.nonEmpty('needs at least one word')), skip: words });
const hiddenFields = v.object({ match: v.nullish(words, []), skip: v.nullish(words, []) });

function readWords({ read, refuse, hidden }: FieldReader): Omit<WordSamples, 'type'> {
  const { match, skip } = read(hidden ? hiddenFields : shownFields);
  const onBothSides = match.find((word) => skip.includes(word));
  if (onBothSides !== undefined) refuse(`${quote(onBothSides)} is in both "match" and "skip"`);
  return { match, skip };
}

const listed = (lines: readonly string[]): string => lines.join(lines.some((line) => line.includes(' ')) ? ', ' : ' ');

function wordsModule(type: WordSamples['type'], wording: Pick<WordsModule, 'name' | 'task'>): WordsModule {
  return {
    ...wordsJudge,
    ...wording,
    schema: v.object({ type: v.literal(type), match: boundedList(boundedText), skip: boundedList(boundedText) }),
    legend: 'A ✓ means that a line does what its column asks, and a ✗ that it does not.',
    texts: wordsOf,
    rowsWanted: ({ match, skip }) => Math.max(match.length, skip.length),
    draw: drawWords,
    print: ({ match, skip }) => [
      ['Match', listed(match)],
      ["Don't match", listed(skip)],
    ],
    generate: (difficulty, dictionary, random) => dealFromLists(type, difficulty, dictionary, random),
    packFields: ['match', 'skip'],
    read: (reader) => ({ type, ...readWords(reader) }),
    join: (first, second) => ({
      type,
      match: [...first.match, ...second.match],
      skip: [...first.skip, ...second.skip],
    }),
    only: ({ match, skip }, keeps) => ({ type, match: match.filter(keeps), skip: skip.filter(keeps) }),
    firstFailure(samples, found) {
      const { match, skip } = wordsJudge.assess(samples, found);
      const [missed, taken] = [match, skip].map((verdicts) => verdicts.find(({ good }) => !good)?.word);
      if (missed !== undefined)
        return { sample: { type, match: [missed], skip: [] }, reason: `${quote(missed)} should match, but does not` };
      if (taken === undefined) return undefined;
      return { sample: { type, match: [], skip: [taken] }, reason: `${quote(taken)} matches too, but should not` };
    },
  };
}

export const search = wordsModule('search', {
  name: 'match anywhere',
  task: "Write a regex that matches somewhere in every line under Match, and in no line under Don't match.",
});

export const full = wordsModule('full', {
  name: 'match the whole word',
  task: "Write a regex that covers the whole of every line under Match, and the whole of no line under Don't match. Tip: .* covers any run of characters.",
});
