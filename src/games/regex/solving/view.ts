import { clockText } from '../../../common/dates.ts';
import { clamp } from '../../../common/numbers.ts';
import { wrap } from '../../../common/text.ts';
import type { Context } from '../../../core/screen.ts';
import { bold, hanging, type Line, paragraph } from '../../../ui/line.ts';
import { body, box, type Frame, inner, type Pane, type Rect, rows, unboxed } from '../../../ui/pane.ts';
import { lengthOf } from '../answer.ts';
import { moduleOf } from '../puzzle.ts';
import type { Drawing, Panel } from '../types/contract.ts';
import { attemptsPane, explanationLines, inputPane } from './input-view.ts';
import { flagsPane, pickerPane, referenceLines } from './reference.ts';
import { answerOf, type Solving } from './state.ts';

interface Layout extends Drawing {
  input: Rect;
  /** The area above the input. */
  upperArea: Rect;
  /** What a tall window has left beneath the input. */
  spare?: Rect;
}

const BORDERS = 2;
const LEAST_DESCRIPTION_LINES = 3;
/** In a tall window, the samples' boxes keep this many empty rows, and the input moves up to them. */
const MOST_EMPTY_ROWS = 4;
/** The rows that the quick reference needs. */
const LEAST_UPPER_ROWS = 17;
const LEAST_SPARE_ROWS = 6;

/**
 * Hints follow the description where they fit. Otherwise the latest follows only its end, which sets the task, and
 * the whole of it is a page further on.
 */
function descriptionLines(state: Solving, width: number, room: number): Line[] {
  const { hints = [] } = state.challenge;
  const description = paragraph(state.challenge.description, width);
  if (!state.showsHint || hints.length === 0) return description;
  const taken = hints.slice(0, state.hintsTaken).map((text, index) => {
    const label = hints.length > 1 ? `Hint ${index + 1}/${hints.length}  ` : 'Hint  ';
    return hanging(bold(label, 'key'), text, width, 'accent');
  });
  const latest = taken.at(-1) ?? [];
  const fitting = [taken.flat(), latest].find((lines) => description.length + lines.length <= room);
  if (fitting) return [...description, ...fitting];
  const spare = room - latest.length;
  const end = spare > 0 ? wrapEnd(state.challenge.description, width, spare) : [];
  return [...end, ...latest, ...description];
}

/** As many of a text's last words as fit. */
function wrapEnd(text: string, width: number, height: number): string[] {
  const words = text.slice(-width * height).split(/\s+/);
  const linesFrom = (first: number): string[] => wrap(`… ${words.slice(first).join(' ')}`, width);
  const first = words.findIndex((_, index) => index > 0 && linesFrom(index).length <= height);
  return first < 0 ? [] : linesFrom(first);
}

function overlayPanel(state: Solving, rect: Rect): Panel | undefined {
  const { width } = inner(rect);
  if (state.overlay?.kind === 'reference') return { rect, label: 'Quick reference', lines: referenceLines() };
  if (state.overlay?.kind !== 'explanation') return undefined;
  const lines = explanationLines(answerOf(state), state.challenge.tool, width);
  return { rect, label: 'What your regex means', lines };
}

export function layoutOf(state: Solving, { size, settings }: Context): Layout {
  const { samples, title } = state.challenge;
  const { rowsWanted, draw, hasReplacement } = moduleOf(samples.type);
  const whole = body(size);
  const inputRows = (size.height < 30 ? 5 : 7) + (hasReplacement ? 1 : 0);
  const sampleRows = rowsWanted(samples, whole) + BORDERS;
  const room = Math.max(LEAST_DESCRIPTION_LINES, whole.height - inputRows - sampleRows - BORDERS);
  const lines = descriptionLines(state, inner(whole).width, room);
  const descriptionRows = clamp(lines.length, LEAST_DESCRIPTION_LINES, room) + BORDERS;
  const wanted = Math.max(LEAST_UPPER_ROWS, descriptionRows + sampleRows + MOST_EMPTY_ROWS);
  const [upperArea, lowerArea] = rows(whole, [Math.min(wanted, whole.height - inputRows), 'rest']);
  const [input, spare] =
    lowerArea.height - inputRows < LEAST_SPARE_ROWS ? [lowerArea] : rows(lowerArea, [inputRows, 'rest']);
  const overlay = overlayPanel(state, upperArea);
  if (overlay) return { panels: [overlay], input, upperArea, spare };
  const [rect, area] = rows(upperArea, [descriptionRows, 'rest']);
  const { panels, side } = draw(samples, state.lit?.found, { area, ascii: settings.ascii, revealed: state.revealed });
  return { panels: [{ rect, label: title, lines }, ...panels], side, input, upperArea, spare };
}

export function lastPageOf({ rect, lines }: Panel): number {
  return Math.max(0, Math.ceil(lines.length / inner(rect).height) - 1);
}

/** What a screen that embeds this one may put in place of the usual parts. */
interface ViewOverrides {
  /** In place of "REGEX EXPRESS". */
  title?: string;
  /** In place of the Attempts pane. */
  side?(rect: Rect): Pane;
  /** In place of the clock, where the samples leave no room for `side`. */
  sideInBrief?: string;
}

/** A box that scrolls says so on its lower border. */
function panesOf(panel: Panel, page: number): Pane[] {
  const { rect, label, lines } = panel;
  const { height } = inner(rect);
  const last = lastPageOf(panel);
  const top = Math.max(0, Math.min(page * height, lines.length - height));
  const shown = box(rect, label, lines.slice(top, top + height));
  if (last === 0) return [shown];
  const more = ` ${page > 0 ? '↑ PgUp ' : ''}${page < last ? '↓ PgDn ' : ''}`;
  const corner = { x: rect.x + rect.width - more.length - 2, y: rect.y + rect.height - 1 };
  return [shown, unboxed({ ...corner, width: more.length, height: 1 }, [more])];
}

function overlayPanes({ overlay, flags, challenge }: Solving, upperArea: Rect, caretKey: string): Pane[] {
  if (overlay?.kind === 'flags') return [flagsPane(upperArea, flags, challenge.switches ?? '')];
  return overlay?.kind === 'picker' ? [pickerPane(upperArea, overlay.selected, caretKey)] : [];
}

export function solvingView(state: Solving, context: Context, overrides: ViewOverrides = {}): Frame {
  const { title = 'REGEX EXPRESS', side: sidePane = (rect: Rect): Pane => attemptsPane(state, rect) } = overrides;
  const { panels, side, input, upperArea, spare } = layoutOf(state, context);
  const { samples, par } = state.challenge;
  return {
    title: `${title} · ${moduleOf(samples.type).name}`,
    status: `Length ${lengthOf(answerOf(state))} · Par ${par} · ${(!side && overrides.sideInBrief) || clockText(state.ms)}`,
    panes: [
      ...panels.flatMap((panel) => panesOf(panel, state.page)),
      ...(side ? [sidePane(side)] : []),
      ...(spare
        ? [box(spare, 'Quick reference · F3 shows it all', referenceLines().slice(0, inner(spare).height))]
        : []),
      inputPane(state, input),
      ...overlayPanes(state, upperArea, context.settings.caretKey),
    ],
  };
}
