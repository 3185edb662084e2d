import { fitLine, type Line } from './line.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

interface PaneBase {
  rect: Rect;
  /** A pane with a label, even an empty one, has a border and a column of margin on each side. */
  label?: Line;
}

export interface TextPane extends PaneBase {
  kind: 'text';
  lines: readonly Line[];
}

export interface TablePane extends PaneBase {
  kind: 'table';
  columns: readonly { title: string; width: number }[];
  /** One page only. */
  rows: readonly (readonly string[])[];
  selected?: number;
}

export interface ChartPane extends PaneBase {
  kind: 'chart';
  /** One or two lines over the same labels. The second is drawn with `+`, so that it needs no colour. */
  series: readonly (readonly number[])[];
  labels: readonly string[];
  /** Indexes into the first series, each marked with an `x` on its line. */
  marks?: readonly number[];
}

export type Pane = TextPane | TablePane | ChartPane;

/** What a view returns. The shell adds the header line and the footer of live keys, unless there is no title. */
export interface Frame {
  title?: Line;
  status?: Line;
  /** Later panes cover earlier ones. */
  panes: Pane[];
}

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
