import font from '../../assets/art/banner-font.json' with { type: 'json' };
import { clamp } from '../common/numbers.ts';
import type { Pane, Rect, Size, TextPane } from '../core/frame.ts';
import type { Binding, Step } from '../core/screen.ts';
import { ART_COLOURS, bold, centred, fitLine, type Line } from './line.ts';

export type { ChartPane, Frame, TablePane } from '../core/frame.ts';
export type { Pane, Rect, Size, TextPane };

/** A labelled box. Lines that are too wide are cut with a mark; the view sees to their number. */
export function box(rect: Rect, label: Line, lines: readonly Line[]): TextPane {
  return { kind: 'text', rect, label, lines: lines.map((line) => fitLine(line, inner(rect).width)) };
}

export function unboxed(rect: Rect, lines: readonly Line[]): TextPane {
  return { kind: 'text', rect, lines: lines.map((line) => fitLine(line, rect.width)) };
}

/** The room for text in a box. */
export function inner({ x, y, width, height }: Rect): Rect {
  return { x: x + 2, y: y + 1, width: width - 4, height: height - 2 };
}

export function contentRect(pane: Pane): Rect {
  return pane.label === undefined ? pane.rect : inner(pane.rect);
}

/** All between the header line and the footer. */
export function body({ width, height }: Size): Rect {
  return { x: 0, y: 1, width, height: height - 2 };
}

/** A number of cells, or `'rest'` for an equal share of what is left. */
type Share = number | 'rest';
type Rects<Shares extends readonly Share[]> = { [Index in keyof Shares]: Rect };

export function rows<const Shares extends readonly Share[]>(rect: Rect, shares: Shares): Rects<Shares> {
  return divide(rect.y, rect.height, shares).map(([y, height]) => ({ ...rect, y, height })) as Rects<Shares>;
}

export function columns<const Shares extends readonly Share[]>(rect: Rect, shares: Shares): Rects<Shares> {
  return divide(rect.x, rect.width, shares).map(([x, width]) => ({ ...rect, x, width })) as Rects<Shares>;
}

function divide(start: number, length: number, shares: readonly Share[]): [number, number][] {
  let spare = shares.reduce<number>((left, share) => (share === 'rest' ? left : left - share), length);
  let takers = shares.filter((share) => share === 'rest').length;
  let position = start;
  return shares.map((share) => {
    const size = share === 'rest' ? Math.floor(spare / takers--) : share;
    if (share === 'rest') spare -= size;
    position += size;
    return [position - size, size];
  });
}

export function centredIn(area: Rect, wantedWidth: number, wantedHeight: number): Rect {
  const [width, height] = [Math.min(wantedWidth, area.width), Math.min(wantedHeight, area.height)];
  return { x: area.x + ((area.width - width) >> 1), y: area.y + ((area.height - height) >> 1), width, height };
}

/** The first index of the page of `height` items that holds `selected`. */
export function pageStart(selected: number, height: number): number {
  return Math.floor(selected / height) * height;
}

/** Keys that move a position from 0 to `last`: a selected row, or the top line of a scrolled text. */
export function positionKeys<State>(
  label: string,
  { position, last, page }: { position: number; last: number; page: number },
  moveTo: (position: number) => Step<State>,
): Binding<State>[] {
  if (last <= 0) return [];
  const moves: Record<string, number> = { up: -1, down: 1, pageup: -page, pagedown: page, home: -last, end: last };
  const run = (key: string): Step<State> => moveTo(clamp(Math.min(position, last) + (moves[key] ?? 0), 0, last));
  return [
    { keys: ['up', 'down'], label, wheel: true, run },
    { keys: ['pageup', 'pagedown'], label: 'move by a page', quiet: true, run },
    { keys: ['home', 'end'], label: 'go to the first or the last', quiet: true, run },
  ];
}

export function lastTop(lines: readonly Line[], rect: Rect): number {
  return Math.max(0, lines.length - inner(rect).height);
}

/** For the label of a box that scrolls. */
export function scrollMark(top: number, last: number): string {
  return last === 0 ? '' : ` · more ${top > 0 ? '↑' : ''}${top < last ? '↓' : ''}`;
}

/** A box over more lines than it may hold; its label says where the rest are. */
export function scrolledBox(rect: Rect, label: string, lines: readonly Line[], wantedTop: number): TextPane {
  const last = lastTop(lines, rect);
  const top = clamp(wantedTop, 0, last);
  return box(rect, label + scrollMark(top, last), lines.slice(top, top + inner(rect).height));
}

const GLYPHS: Record<string, readonly string[]> = font;
const BANNER_HEIGHT = 3;

/** The rows that an 80x24 window has under a banner and its usual gap. */
export const USUAL_HEIGHT_UNDER_BANNER = 18;

/** A section's name in coloured ASCII letters, and the room that is left beneath it. */
export function underBanner(name: string, size: Size, gap = 1): [banner: TextPane, rest: Rect] {
  const [top, rest] = rows(body(size), [BANNER_HEIGHT + gap, 'rest']);
  const lines = Array.from({ length: BANNER_HEIGHT }, (_, row) =>
    [...name.toUpperCase()].map((letter, index) =>
      bold(`${GLYPHS[letter]?.[row] ?? '  '} `, ART_COLOURS[index % ART_COLOURS.length]),
    ),
  );
  return [
    unboxed(
      top,
      lines.map((line) => centred(line, top.width)),
    ),
    rest,
  ];
}
