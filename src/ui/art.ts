// Pictures from `assets/art/`. A file holds parts, each under a line such as `== engine red`: its name and its tone.
import { highest, sum } from '../common/numbers.ts';
import type { Picture } from '../core/game.ts';
import type { Library } from '../core/library.ts';
import type { Line, Span, Tone } from './line.ts';
import { centredIn, type Size, unboxed } from './pane.ts';

export interface Art {
  name: string;
  tone: Tone;
  rows: readonly string[];
  width: number;
}

export interface Placed extends Pick<Art, 'tone' | 'rows'> {
  x: number;
  y: number;
  bold?: boolean;
}

const files = new Map<string, Art[]>();

function partsOf(text: string): Art[] {
  return text
    .split(/^== /m)
    .slice(1)
    .map((section) => {
      const [heading = '', ...rows] = section.trimEnd().split(/\r?\n/);
      const [name = '', tone = 'plain'] = heading.split(' ');
      return { name, tone: tone as Tone, rows, width: highest(rows.map(({ length }) => length)) };
    });
}

/** The parts of that name, in the file's order. */
export function artNamed(library: Library, file: string, name: string): Art[] {
  const parts = files.get(file) ?? partsOf(library.asset(`art/${file}.txt`));
  files.set(file, parts);
  return parts.filter((part) => part.name === name);
}

export function sizeOf(parts: readonly Art[]): Size {
  return {
    width: sum(parts.map(({ width }) => width)),
    height: highest(parts.map(({ rows }) => rows.length)),
  };
}

/** Side by side from column `x`, all standing on the row above `floor`. */
export function inARow(parts: readonly Art[], x: number, floor: number): Placed[] {
  return parts.map((part, index) => ({
    ...part,
    x: x + sizeOf(parts.slice(0, index)).width,
    y: floor - part.rows.length,
  }));
}

/** Later parts cover earlier ones, except with the blanks at the ends of their rows. The rest is cut off. */
export function layered({ width, height }: Size, parts: readonly Placed[]): Line[] {
  const blank: Span = { text: ' ' };
  const cells = Array.from({ length: height }, () => Array<Span>(width).fill(blank));
  for (const { x, y, rows, tone, bold } of parts) {
    for (const [row, text] of rows.entries()) {
      const line = cells[y + row] ?? [];
      const end = Math.min(text.trimEnd().length, line.length - x);
      for (let at = Math.max(0, -x, text.search(/\S/)); at < end; at++)
        line[x + at] = { text: text.charAt(at), tone, bold };
    }
  }
  return cells.map(joined);
}

function joined(cells: readonly Span[]): Span[] {
  const spans: Span[] = [];
  for (const cell of cells) {
    const last = spans.at(-1);
    if (last && last.tone === cell.tone && last.bold === cell.bold) last.text += cell.text;
    else spans.push({ ...cell });
  }
  return spans;
}

export function artLines(parts: readonly Art[]): Line[] {
  const size = sizeOf(parts);
  return layered(size, inARow(parts, 0, size.height));
}

/** A summary's picture, from `assets/art/arrivals.txt`. */
export function arrivalPicture(library: Library, name: string): Picture {
  const parts = artNamed(library, 'arrivals', name);
  const { width, height } = sizeOf(parts);
  return { height, draw: (rect) => unboxed(centredIn(rect, width, height), artLines(parts)) };
}
