/** What a piece of text is for. The theme turns it into a colour, or into none. */
export type Tone = 'plain' | 'dim' | 'title' | 'accent' | 'key' | 'good' | 'bad' | 'warn' | 'border' | ArtColour;

/** Colours for pictures only: they carry no meaning. */
export type ArtColour = 'red' | 'gold' | 'green' | 'cyan' | 'blue' | 'magenta';

export interface Span {
  text: string;
  tone?: Tone;
  bold?: boolean;
  underline?: boolean;
  inverse?: boolean;
  /** The terminal's cursor stands at the start of this span. */
  cursor?: boolean;
  /** The keys that a click on this span presses, in order. */
  click?: readonly string[];
  /** A click on it hands the mouse back to the terminal, so that it can be selected. */
  copyable?: boolean;
}

export type Line = string | readonly (string | Span)[];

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
  /** One or two lines, the longer of which runs from 1 to `last` along the bottom. The second is drawn with `+`, so that it needs no colour. */
  series: readonly (readonly number[])[];
  last: number;
  /** Indexes into the first series, each marked with an `x` on its line. */
  marks?: readonly number[];
}

export type Pane = TextPane | TablePane | ChartPane;

/** What a view returns. The app adds the header line and the footer of live keys, unless there is no title. */
export interface Frame {
  title?: Line;
  status?: Line;
  /** Later panes cover earlier ones. */
  panes: Pane[];
}
