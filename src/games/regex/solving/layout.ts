import { bold, hanging, type Line, paragraph } from '../../../core/line.ts';
import { clamp, highest } from '../../../core/numbers.ts';
import { body, columns, inner, type Rect, rows } from '../../../core/pane.ts';
import type { Context } from '../../../core/screen.ts';
import { displayWidth } from '../../../core/text.ts';
import type { Samples, WordSamples } from '../puzzle.ts';
import { cellRows } from './cells.ts';
import { assessmentOf, type Solving } from './state.ts';
import { textLabel, textLines } from './text-view.ts';
import { MARK_WIDTH, wordLines, wordsLabel } from './words-view.ts';

/** A box that may have more lines than room. */
export interface Panel {
  rect: Rect;
  label: string;
  lines: Line[];
}

export interface Layout {
  panels: Panel[];
  side: Rect;
  input: Rect;
  /** All above the input. */
  upperArea: Rect;
}

const BORDERS = 2;
const BORDERS_AND_MARGINS = 4;
const LEAST_DESCRIPTION_LINES = 3;
const NARROWEST_SIDE = 14;

function wordColumnWidth({ match, skip }: WordSamples, width: number): number {
  const needed = highest([...match, ...skip].map(displayWidth)) + MARK_WIDTH + BORDERS_AND_MARGINS;
  return clamp(needed, Math.floor(width / 3), (width - NARROWEST_SIDE) >> 1);
}

const textPaneWidth = (width: number): number => width - Math.floor(width * 0.3);

function sampleRows(samples: Samples, width: number): number {
  if (samples.type !== 'select') return Math.max(samples.match.length, samples.skip.length);
  return 2 * cellRows(samples.text, textPaneWidth(width) - BORDERS_AND_MARGINS).length;
}

/** The hint joins the description where both fit, and otherwise takes its place. */
function descriptionLines({ challenge, showsHint }: Solving, width: number, room: number): Line[] {
  const description = paragraph(challenge.description, width);
  if (!showsHint || challenge.hint === undefined) return description;
  const hint = hanging(bold('Hint  ', 'key'), challenge.hint, width, 'accent');
  return description.length + hint.length <= room ? [...description, ...hint] : hint;
}

function samplePanels(state: Solving, area: Rect, ascii: boolean): { panels: Panel[]; side: Rect } {
  const { samples } = state.challenge;
  const assessment = assessmentOf(state);
  const blank = state.lit === undefined;
  if (assessment.type === 'select') {
    const [rect, side] = columns(area, [textPaneWidth(area.width), 'rest']);
    const lines = textLines(samples.type === 'select' ? samples.text : '', assessment, inner(rect), ascii);
    return { panels: [{ rect, label: textLabel(assessment, blank), lines }], side };
  }
  const width = wordColumnWidth(samples as WordSamples, area.width);
  const [left, right, side] = columns(area, [width, width, 'rest']);
  const look = { width: inner(left).width, ascii, blank };
  const { match, skip } = assessment;
  const panels = [
    { rect: left, label: wordsLabel('Match', match, blank), lines: wordLines(match, look) },
    { rect: right, label: wordsLabel("Don't match", skip, blank), lines: wordLines(skip, look) },
  ];
  return { panels, side };
}

export function layoutOf(state: Solving, { size, settings }: Context): Layout {
  const [upperArea, input] = rows(body(size), ['rest', size.height < 30 ? 5 : 7]);
  const spare = upperArea.height - 2 * BORDERS - sampleRows(state.challenge.samples, upperArea.width);
  const room = Math.max(LEAST_DESCRIPTION_LINES, spare);
  const lines = descriptionLines(state, inner(upperArea).width, room);
  const [brief, area] = rows(upperArea, [clamp(lines.length, LEAST_DESCRIPTION_LINES, room) + BORDERS, 'rest']);
  const { panels, side } = samplePanels(state, area, settings.ascii);
  return { panels: [{ rect: brief, label: state.challenge.title, lines }, ...panels], side, input, upperArea };
}

export function lastPageOf({ rect, lines }: Panel): number {
  return Math.max(0, Math.ceil(lines.length / inner(rect).height) - 1);
}
