import { displayWidth, isSimple, plainText, takeColumns } from '../common/text.ts';
import { fitLine, type Line, type Span, spansOf } from '../ui/line.ts';
import type { Rect } from '../ui/pane.ts';
import type { BlessedScreen, Cell, Row } from './blessed-screen.ts';
import { fillCells, type Run, rewriteIfIrregular } from './cells.ts';
import type { Palette } from './palette.ts';

const BORDER = { top: ['┌', '─', '┐'], side: ['│', ' ', '│'], bottom: ['└', '─', '┘'] } as const;

/**
 * What each row was last drawn from: nothing if that is not known. Most frames change a row or two, and the rest are
 * then not touched.
 */
const drawnFrom = new WeakMap<Row, readonly Run[]>();

function isSame(run: Run, other: Run): boolean {
  return run.text === other.text && run.x === other.x && run.attribute === other.attribute && run.ascii === other.ascii;
}

/** What is left of both lists without the runs that they start and end with in common. */
function differing(runs: readonly Run[], others: readonly Run[]): Run[] {
  const shorter = Math.min(runs.length, others.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && isSame(runs[head] as Run, others[head] as Run)) head++;
  while (head + tail < shorter && isSame(runs.at(-1 - tail) as Run, others.at(-1 - tail) as Run)) tail++;
  return runs.slice(head, runs.length - tail).concat(others.slice(head, others.length - tail));
}

const isSimpleRun = ({ simple }: Run): boolean => simple;

function fillWhole(row: Row, runs: readonly Run[], shown: readonly Cell[] = []): void {
  for (const run of runs) fillCells(row, run);
  rewriteIfIrregular(row, shown);
  row.dirty = true;
}

/** Where the row was and is simple text, only the columns that changed are refilled. */
function fillIfChanged(row: Row, runs: readonly Run[], before: readonly Run[], shown?: readonly Cell[]): void {
  const changed = differing(runs, before);
  if (changed.length === 0) return;
  drawnFrom.set(row, runs);
  if (before.length === 0 || !runs.every(isSimpleRun) || !before.every(isSimpleRun)) {
    fillWhole(row, runs, shown);
    return;
  }
  let from = row.length;
  let to = 0;
  for (const { x, text } of changed) {
    from = Math.min(from, x);
    to = Math.max(to, x + text.length);
  }
  for (const run of runs) fillCells(row, run, from, to);
  row.dirty = true;
}

/** Draws one frame. Text goes straight into blessed's cells, so nothing in it is ever read as a tag or an escape. */
export class Canvas {
  cursor: { x: number; y: number } | undefined;
  /** For each row, what is not yet in its cells. */
  private readonly waiting: Run[][];
  /** A whole row of spaces in the theme's colours. */
  private readonly blank: Run;
  private hasWidget = false;

  constructor(
    private readonly screen: BlessedScreen,
    private readonly palette: Palette,
    private readonly ascii: boolean,
  ) {
    this.blank = { x: 0, text: ' '.repeat(screen.lines[0]?.length ?? 0), simple: true, attribute: palette({}), ascii };
    this.waiting = screen.lines.map(() => [this.blank]);
  }

  clear({ x, y, width, height }: Rect): void {
    const [spaces, attribute] = [' '.repeat(Math.max(0, width)), this.palette({})];
    for (let row = y; row < y + height; row++) {
      // A frame begins with one blank run on each row, and a row with no more than that is clear already.
      if (this.hasWidget || this.waiting[row]?.length !== 1) this.add(x, row, spaces, attribute);
    }
  }

  frame({ x, y, width, height }: Rect, label: Line): void {
    const attribute = this.palette({ tone: 'border' });
    const bottom = y + height - 1;
    this.clear({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 });
    for (let row = y; row <= bottom; row++) {
      const parts = BORDER[row === y ? 'top' : row === bottom ? 'bottom' : 'side'];
      this.add(x, row, parts[1] === ' ' ? parts[0] : parts[0].padEnd(width - 1, parts[1]), attribute);
      this.add(x + width - 1, row, parts[2], attribute);
    }
    const title = fitLine(label, width - 6).map((part) => ({ tone: 'title' as const, bold: true, ...part }));
    if (title.some(({ text }) => text)) this.write(x + 2, y, width - 4, [' ', ...title, ' ']);
  }

  write(x: number, y: number, width: number, line: Line): void {
    let column = x;
    for (const part of spansOf(line)) {
      if (part.cursor) this.cursor = { x: Math.min(column, x + width - 1), y };
      const simple = isSimple(part.text);
      const text = simple ? part.text : plainText(part.text);
      const room = x + width - column;
      const columns = simple ? text.length : displayWidth(text);
      this.add(column, y, columns > room ? takeColumns(text, room) : text, this.palette(part), simple);
      if (columns > room) return;
      column += columns;
    }
  }

  /** The screen with all that has been drawn so far in its cells, for a widget to draw on and to read back. */
  filledScreen(): BlessedScreen {
    this.hasWidget = true;
    for (const [y, row] of this.screen.lines.entries()) {
      drawnFrom.set(row, []);
      for (const run of this.waiting[y]?.splice(0) ?? []) fillCells(row, run);
    }
    return this.screen;
  }

  /** Gives what a widget drew the theme's colours and character set. */
  restyle(rect: Rect, styled: (text: string, attribute: number, row: number) => Span | undefined): void {
    const { lines } = this.filledScreen();
    for (let row = 0; row < rect.height; row++) {
      for (let x = rect.x; x < rect.x + rect.width; x++) {
        const cell = lines[rect.y + row]?.[x];
        const part = cell && styled(cell[1], cell[0], row);
        if (!part) continue;
        this.add(x, rect.y + row, part.text, this.palette(part), isSimple(part.text));
        x += Math.max(0, displayWidth(part.text) - 1);
      }
    }
  }

  /** Sends what has changed to the terminal. */
  draw(): void {
    const { lines, olines, dattr } = this.screen;
    const untouched = [{ ...this.blank, attribute: dattr }];
    lines.forEach((row, y) => {
      const runs = this.waiting[y] ?? [];
      if (this.hasWidget) fillWhole(row, runs, olines[y]);
      else fillIfChanged(row, runs, drawnFrom.get(row) ?? untouched, olines[y]);
    });
    this.screen.draw(0, lines.length - 1);
  }

  private add(x: number, y: number, text: string, attribute: number, simple = true): void {
    if (text !== '') this.waiting[y]?.push({ x, text, simple, attribute, ascii: this.ascii });
  }
}
