import { bold, hanging, type Line, paragraph } from '../../../core/line.ts';
import { clamp } from '../../../core/numbers.ts';
import { body, inner, type Rect, rows } from '../../../core/pane.ts';
import type { Context } from '../../../core/screen.ts';
import { moduleOf } from '../puzzle.ts';
import type { Panel } from '../types/contract.ts';
import type { Solving } from './state.ts';

export interface Layout {
  panels: Panel[];
  side?: Rect;
  input: Rect;
  /** All above the input. */
  upperArea: Rect;
}

const BORDERS = 2;
const LEAST_DESCRIPTION_LINES = 3;

/** The hint joins the description where both fit, and otherwise takes its place. */
function descriptionLines({ challenge, showsHint }: Solving, width: number, room: number): Line[] {
  const description = paragraph(challenge.description, width);
  if (!showsHint || challenge.hint === undefined) return description;
  const hint = hanging(bold('Hint  ', 'key'), challenge.hint, width, 'accent');
  return description.length + hint.length <= room ? [...description, ...hint] : hint;
}

export function layoutOf(state: Solving, { size, settings }: Context): Layout {
  const [upperArea, input] = rows(body(size), ['rest', size.height < 30 ? 5 : 7]);
  const { samples } = state.challenge;
  const { rowsWanted, draw } = moduleOf(samples.type);
  const spare = upperArea.height - 2 * BORDERS - rowsWanted(samples, upperArea);
  const room = Math.max(LEAST_DESCRIPTION_LINES, spare);
  const lines = descriptionLines(state, inner(upperArea).width, room);
  const [brief, area] = rows(upperArea, [clamp(lines.length, LEAST_DESCRIPTION_LINES, room) + BORDERS, 'rest']);
  const { panels, side } = draw(samples, state.lit?.found, { area, ascii: settings.ascii, revealed: [] });
  return { panels: [{ rect: brief, label: state.challenge.title, lines }, ...panels], side, input, upperArea };
}

export function lastPageOf({ rect, lines }: Panel): number {
  return Math.max(0, Math.ceil(lines.length / inner(rect).height) - 1);
}
