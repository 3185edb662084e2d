import * as v from 'valibot';
import { boundedCount, boundedList, boundedText } from '../../../core/schemas.ts';
import { bold, type Span } from '../../../ui/line.ts';
import { columns, inner, type Rect } from '../../../ui/pane.ts';
import { dealFromLists } from '../generator/list-puzzles.ts';
import {
  type Cell,
  cellRows,
  isHiddenSpace,
  joinSpans,
  type Style,
  spanOver,
  styledText,
  visibleSpace,
  withHiddenMark,
} from './cells.ts';
import {
  type Drawing,
  type Failure,
  type FieldReader,
  LESSON_LIMITS,
  type Look,
  limitedText,
  type PuzzleModule,
  quote,
  tidySample,
} from './contract.ts';
import {
  type Finding,
  type MarkedText,
  type Marking,
  markedTextsOf,
  markingOf,
  selectJudge,
  type TextAssessment,
  type TextRange,
  type TextSamples,
} from './judging.ts';

/** What the player's pattern took is inverse, and what is still wanted is underlined. */
function styleOf(cell: Cell, { hit, missed, extra }: Marking): Style | undefined {
  const underline = spanOver(missed, cell) !== undefined;
  if (spanOver(hit, cell)) return { tone: 'good', inverse: true };
  if (spanOver(extra, cell)) return { tone: 'bad', inverse: true, underline };
  return underline ? { tone: 'accent', bold: true, underline } : undefined;
}

/** Each match starts with its own mark, so that two side by side do not read as one. */
function markUnder(cell: Cell, { hit, missed, extra }: Marking): Span {
  const ruled = ([start]: TextRange, mark: string): string =>
    (start >= cell.start ? mark : '─').padEnd(cell.width, '─');
  const [right, wrong] = [spanOver(hit, cell), spanOver(extra, cell)];
  if (right) return bold(ruled(right, '✓'), 'good');
  if (wrong) return bold(ruled(wrong, '✗'), 'bad');
  return bold((spanOver(missed, cell) ? '^' : ' ').repeat(cell.width), 'accent');
}

/** The text, with a row of marks under each line. Where rows are scarce, those without a mark are left out. */
function textLines(
  text: string,
  marking: Marking,
  width: number,
  { ascii, roomy }: { ascii: boolean; roomy: boolean },
): Span[][] {
  return cellRows(text, width).flatMap((cells): Span[][] => {
    const [from, to] = [cells[0]?.start ?? 0, cells.at(-1)?.end ?? 0];
    const inRow = (spans: TextRange[]): TextRange[] => spans.filter(([start, end]) => start < to && from < end);
    const here = { hit: inRow(marking.hit), missed: inRow(marking.missed), extra: inRow(marking.extra) };
    const line = cells.map((cell): Span => {
      const style = styleOf(cell, here);
      if (cell.text === '\n') return { ...style, text: style ? '↵' : '' };
      return isHiddenSpace(text, cell) ? visibleSpace(style ?? {}, ascii) : styledText(cell.text, style);
    });
    const marked = Object.values(here).some((spans) => spans.length > 0);
    return marked || roomy ? [line, cells.map((cell) => markUnder(cell, here))].map(joinSpans) : [joinSpans(line)];
  });
}

/** The counts double as the key to the marks. */
function textLabel({ hit, missed, extra }: Marking, blank: boolean): string {
  if (blank) return `Text · ^ ${missed.length} to pick out`;
  return `✓ ${hit.length} hit · ^ ${missed.length} missed · ✗ ${extra.length} extra`;
}

const split = (area: Rect): readonly [Rect, Rect] => columns(area, ['rest', Math.floor(area.width * 0.3)]);

function textRowsWanted(samples: TextSamples, area: Rect): number {
  const { width } = inner(split(area)[0]);
  return 2 * markedTextsOf(samples).flatMap(({ text }) => cellRows(text, width)).length;
}

function drawText(samples: TextSamples, found: Finding[] | undefined, { area, ascii, revealed }: Look): Drawing {
  const [rect, side] = split(area);
  const { width, height } = inner(rect);
  const roomy = textRowsWanted(samples, area) <= height;
  const lines = markedTextsOf(samples).flatMap((marked, index) => {
    const [first = [], ...rest] = textLines(marked.text, markingOf(marked, found?.[index]), width, { ascii, roomy });
    return [revealed.includes(marked.text) ? withHiddenMark(first, width) : first, ...rest];
  });
  const label = textLabel(selectJudge.assess(samples, found ?? []), found === undefined);
  return { panels: [{ rect, label, lines }], side };
}

const spanSchema: v.GenericSchema<TextRange> = v.strictTuple([boundedCount, boundedCount]);

const textFields = v.object({
  text: limitedText(LESSON_LIMITS.text),
  spans: v.nullish(
    v.pipe(
      v.array(
        v.custom<TextRange>((span) => v.is(spanSchema, span), 'must be [start, end], two whole numbers from 0'),
        'must be a list of [start, end] pairs',
      ),
      v.maxLength(LESSON_LIMITS.spans, `has more than ${LESSON_LIMITS.spans} spans`),
    ),
    [],
  ),
});

/** A text without spans gets them later, from what par finds. */
function readText({ read, refuse }: FieldReader): TextSamples {
  const { text, spans } = read(textFields);
  // Tidying drops characters, so each position moves with the text before it.
  const moved = (position: number): number => tidySample(text.slice(0, position)).length;
  let reached = 0;
  const tidySpans = spans
    .toSorted(([a], [b]) => a - b)
    .map(([start, end]): TextRange => {
      const span = `the span [${start}, ${end}]`;
      if (end > text.length) refuse(`${span} runs past the text's ${text.length} characters`);
      if (moved(end) <= moved(start)) refuse(`${span} holds no text: its end must come after its start`);
      if (start < reached) refuse(`${span} overlaps the one before it`);
      reached = end;
      return [moved(start), moved(end)];
    });
  return { type: 'select', text: tidySample(text), spans: tidySpans };
}

const markedText = v.object({ text: boundedText, spans: boundedList(spanSchema) });

function samplesFrom([first = { text: '', spans: [] }, ...moreTexts]: MarkedText[]): TextSamples {
  return { type: 'select', ...first, ...(moreTexts.length > 0 && { moreTexts }) };
}

function failureIn(marked: MarkedText, finding: Finding | undefined): Failure<TextSamples> | undefined {
  const { missed, extra } = markingOf(marked, finding);
  const [first] = [...missed, ...extra].sort(([a], [b]) => a - b);
  if (!first) return undefined;
  const [wanted, taken] = [missed, extra].map((ranges) =>
    ranges.find(([start, end]) => start < first[1] && first[0] < end),
  );
  const told = (name: (range: TextRange) => string): string => {
    if (wanted && taken) return `it takes ${name(taken)} where ${name(wanted)} is wanted`;
    return wanted ? `it misses ${name(wanted)}` : `it takes ${name(first)}, which is not wanted`;
  };
  const quoted = (range: TextRange): string => quote(marked.text.slice(...range));
  return {
    sample: samplesFrom([marked]),
    reason: told(quoted),
    reasonForAuthor: told((range) => `${quoted(range)} at [${range.join(', ')}]`),
  };
}

export const select: PuzzleModule<TextSamples, TextAssessment> = {
  ...selectJudge,
  schema: v.object({
    type: v.literal('select'),
    ...markedText.entries,
    moreTexts: v.optional(boundedList(markedText)),
  }),
  name: 'pick out the marked parts',
  task: 'Write a regex whose matches are exactly the parts of the text marked with ^: every one of them, and nothing else.',
  legend: 'Under the text, ^ marks a part that is still wanted, ✓ a match that is right, and ✗ one that is extra.',
  texts: (samples) => markedTextsOf(samples).map(({ text }) => text),
  rowsWanted: textRowsWanted,
  draw: drawText,
  print: ({ text, spans }) => [
    ['Text', text],
    ['Pick out', spans.map((span) => text.slice(...span)).join(' ')],
  ],
  generate: (difficulty, dictionary, random) => dealFromLists('select', difficulty, dictionary, random),
  packFields: ['text', 'spans'],
  read: readText,
  join: (first, second) => samplesFrom([...markedTextsOf(first), ...markedTextsOf(second)]),
  only: (samples, keeps) => samplesFrom(markedTextsOf(samples).filter(({ text }) => keeps(text))),
  firstFailure: (samples, found) =>
    markedTextsOf(samples)
      .map((marked, index) => failureIn(marked, found[index]))
      .find(Boolean),
  advise(samples, found) {
    const firstGroups = found.map(({ groups = [] }) => ({ ranges: groups.filter((range) => range !== null) }));
    return selectJudge.assess(samples, firstGroups).solved
      ? 'Your group is right, but this type of puzzle wants the whole match.'
      : undefined;
  },
  fromPar: {
    isNeeded: (samples) => markedTextsOf(samples).some(({ spans }) => spans.length === 0),
    fill: (samples, found) =>
      samplesFrom(
        markedTextsOf(samples).map(({ text, spans }, index) => ({
          text,
          spans: spans.length > 0 ? spans : (found[index]?.ranges ?? []),
        })),
      ),
  },
};
