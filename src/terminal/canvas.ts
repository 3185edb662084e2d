import { fitLine, type Line, type Span, spansOf } from '../core/line.ts';
import type { Rect } from '../core/pane.ts';
import { displayWidth, graphemes, plainText } from '../core/text.ts';
import { asciiFor } from './ascii.ts';
import type { BlessedScreen, Cell } from './blessed-screen.ts';
import type { Palette } from './palette.ts';

/** The text of a cell that a wide grapheme to its left reaches into. */
const COVERED = '';
const BORDER = { top: ['┌', '─', '┐'], side: ['│', ' ', '│'], bottom: ['└', '─', '┘'] } as const;

const isAscii = (grapheme: string): boolean => grapheme.length === 1 && grapheme <= '~';
// Indexed, as destructuring makes an iterator for each of a frame's thousands of cells.
const isIrregular = (cell: Cell): boolean => cell[1].length !== 1;

/** Draws one frame. Text goes straight into blessed's cells, so nothing in it is ever read as a tag or an escape. */
export class Canvas {
  cursor: { x: number; y: number } | undefined;

  constructor(
    readonly screen: BlessedScreen,
    private readonly palette: Palette,
    private readonly ascii: boolean,
  ) {}

  clear({ x, y, width, height }: Rect): void {
    const attribute = this.palette({});
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, ' ', attribute);
    }
  }

  frame(rect: Rect, label: Line): void {
    const { x, y, width, height } = rect;
    const attribute = this.palette({ tone: 'border' });
    const put = (column: number, row: number, text: string): void => this.place(column, row, text, 1, attribute);
    const [right, bottom] = [x + width - 1, y + height - 1];
    this.clear(rect);
    for (let row = y; row <= bottom; row++) {
      const [first, middle, last] = BORDER[row === y ? 'top' : row === bottom ? 'bottom' : 'side'];
      put(x, row, first);
      if (middle !== ' ') for (let column = x + 1; column < right; column++) put(column, row, middle);
      put(right, row, last);
    }
    const title = fitLine(label, width - 6).map((part) => ({ tone: 'title' as const, bold: true, ...part }));
    if (title.some(({ text }) => text)) this.write(x + 2, y, width - 4, [' ', ...title, ' ']);
  }

  write(x: number, y: number, width: number, line: Line): void {
    let column = x;
    for (const part of spansOf(line)) {
      if (part.cursor) this.cursor = { x: Math.min(column, x + width - 1), y };
      const attribute = this.palette(part);
      for (const grapheme of graphemes(plainText(part.text))) {
        const cells = isAscii(grapheme) ? 1 : displayWidth(grapheme);
        if (column + cells > x + width) return;
        if (cells > 0) this.place(column, y, grapheme, cells, attribute);
        column += cells;
      }
    }
  }

  /** Gives what a widget drew the theme's colours and character set. */
  restyle(rect: Rect, styled: (text: string, attribute: number, row: number) => Span | undefined): void {
    for (let row = 0; row < rect.height; row++) {
      for (let x = rect.x; x < rect.x + rect.width; x++) {
        const cell = this.screen.lines[rect.y + row]?.[x];
        const part = cell && styled(cell[1], cell[0], row);
        if (!part) continue;
        const cells = displayWidth(part.text);
        this.place(x, rect.y + row, part.text, cells, this.palette(part));
        x += Math.max(0, cells - 1);
      }
    }
  }

  /** Sends what has changed to the terminal. */
  draw(): void {
    const { lines, olines } = this.screen;
    for (const [y, line] of lines.entries()) {
      const shown = olines[y] ?? [];
      line.dirty = line.some((cell, x) => cell[0] !== shown[x]?.[0] || cell[1] !== shown[x][1]);
      // A terminal may draw a cluster wider than it was measured, so only writing the whole row leaves no part behind.
      if (line.dirty && (line.some(isIrregular) || shown.some(isIrregular))) for (const cell of shown) cell[1] = '\0';
    }
    this.screen.draw(0, lines.length - 1);
  }

  private place(x: number, y: number, grapheme: string, cells: number, attribute: number): void {
    if (isAscii(grapheme)) this.put(x, y, grapheme, attribute);
    else if (this.ascii) this.put(x, y, asciiFor(grapheme).charAt(0), attribute);
    // Terminals disagree on the width of emoji and clusters; a move to the next column keeps borders in place,
    // and erasing first leaves nothing old in a column that the terminal does not fill.
    else this.put(x, y, grapheme.length > 1 ? `\x1b[${cells}X${grapheme}\x1b[${x + cells + 1}G` : grapheme, attribute);
    for (let extra = 1; extra < cells; extra++) this.put(x + extra, y, this.ascii ? '?' : COVERED, attribute);
  }

  private put(x: number, y: number, text: string, attribute: number): void {
    const line = this.screen.lines[y];
    const cell = line?.[x];
    if (!line || !cell) return;
    if (text !== COVERED && cell[1] === COVERED) eraseGrapheme(line, x);
    else if (line[x + 1]?.[1] === COVERED) eraseGrapheme(line, x + 1);
    cell[0] = attribute;
    cell[1] = text;
  }
}

/** Blanks the wide grapheme that covers column `x`, as a part of one cannot be shown. */
function eraseGrapheme(line: Cell[], x: number): void {
  let [first, last] = [x, x];
  while (line[first]?.[1] === COVERED) first--;
  while (line[last + 1]?.[1] === COVERED) last++;
  for (const cell of line.slice(first, last + 1)) cell[1] = ' ';
}
