import type { Widgets } from 'blessed';
import Box from 'blessed/lib/widgets/box.js';
import LineChart from 'blessed-contrib/lib/widget/charts/line.js';
import Table from 'blessed-contrib/lib/widget/table.js';
import { highest } from '../common/numbers.ts';
import { displayWidth, graphemes, pad, plainText } from '../common/text.ts';
import type { ChartPane, Rect, TablePane } from '../ui/pane.ts';
import type { Row } from './blessed-screen.ts';
import type { Canvas } from './canvas.ts';
import { foregroundOf } from './palette.ts';

// The chart's canvas calls `new Buffer()`, and the warning would print over the screen.
process.noDeprecation = true;

const PRIVATE_USE = 0xe000;

function placement({ x, y, width, height }: Rect): object {
  return { left: x, top: y, width, height };
}

/** Draws a widget into the screen's cells and destroys it, so that no widget is kept between paints. */
function renderOnce(widget: Widgets.BoxElement): void {
  widget.render();
  // Destroying it would otherwise wipe what it drew.
  Object.assign(widget, { clearPos(): void {} }).destroy();
}

export function drawTable(canvas: Canvas, { columns, rows, selected }: TablePane, rect: Rect): void {
  // The table measures by `.length`, so all that is not ASCII passes through it as one placeholder for each column.
  const replaced: string[] = [];
  const placeholderFor = (grapheme: string): string =>
    /^[ -~]$/.test(grapheme)
      ? grapheme
      : String.fromCharCode(PRIVATE_USE + replaced.push(grapheme)).repeat(displayWidth(grapheme));
  const cells = (row: readonly string[], marker: string): string[] => [
    marker,
    ...columns.map(({ width }, index) =>
      graphemes(pad(plainText(row[index] ?? ''), width))
        .map(placeholderFor)
        .join(''),
    ),
  ];

  const table = new Table({
    parent: canvas.filledScreen(),
    ...placement(rect),
    columnWidth: [1, ...columns.map(({ width }) => width)],
    columnSpacing: 2,
    wrap: false,
    interactive: false,
  });
  // Each row ends in a space, which must not wrap the last word away: hence the extra column.
  // Its own render leaves a margin of four rows, and its rows would read names as tags.
  table.render = Box.prototype.render;
  Object.assign(table.rows, {
    parseTags: false,
    ...placement({ x: 0, y: 1, width: rect.width + 1, height: rect.height - 1 }),
  });
  table.setData({
    headers: cells(
      columns.map(({ title }) => title),
      ' ',
    ),
    data: rows.map((row, index) => cells(row, index === selected ? '>' : ' ')),
  });
  renderOnce(table);
  canvas.clear({ ...rect, x: rect.x + rect.width, width: 1 });
  canvas.restyle(rect, (text, _, row) => ({
    text: replaced[text.charCodeAt(0) - PRIVATE_USE - 1] ?? text,
    tone: row === 0 ? 'accent' : 'plain',
    bold: row === 0,
    inverse: row - 1 === selected,
  }));
}

/** The chart is drawn in these colours, which then show what part of it each cell belongs to. */
const PART_COLOURS = { first: ['red', 1], second: ['green', 2], axis: ['blue', 4] } as const;

export function drawChart(canvas: Canvas, { series, labels, marks = [] }: ChartPane, rect: Rect): void {
  const mostSteps = Math.max(1, Math.min(5, Math.floor((rect.height - 2) / 2)));
  const top = Math.max(1, highest(series.flat()));
  const step = roundedUp(top / mostSteps);
  const steps = Math.ceil(top / step);
  // The chart keeps 11 dots for its axis and draws 2 dots high, so without headroom the top value falls off the canvas.
  const dots = Math.max(5, (rect.height + 1) * 4 - 11);
  const headroom = dots / (dots - 2.5);
  const screen = canvas.filledScreen();
  const chart = new LineChart({
    screen,
    ...placement(rect),
    wrap: false,
    maxY: step * steps * headroom,
    numYLabels: steps * headroom,
    xPadding: String(step * steps).length * 2 + 1,
    xLabelPadding: String(step * steps).length * 2 + 1,
    wholeNumbersOnly: false,
    style: { text: 'white', baseline: PART_COLOURS.axis[0] },
  });
  // Its own size leaves six columns and three rows unused. The extra row is blank, and falls outside the box.
  chart.calcSize = (): void => {
    chart.canvasSize = { width: rect.width * 2, height: (rect.height + 1) * 4 };
  };
  // It has nothing to draw on until it is appended.
  screen.append(chart);
  const lines = series.map((values, index) => ({
    // It leaves room for a step after the last label; one label fewer takes the line to the right edge.
    x: labels.slice(0, Math.max(1, labels.length - 1)),
    // A single point draws no line.
    y: values.length === 1 ? [...values, ...values] : values,
    style: { line: (index === 0 ? PART_COLOURS.first : PART_COLOURS.second)[0] },
  }));
  chart.setData(lines);
  renderOnce(chart);
  const marked = cellsOnLine(screen.lines, rect, marks, series[0]?.length ?? 0);
  canvas.restyle(rect, (text, attribute) => {
    const colour = foregroundOf(attribute);
    if (colour === PART_COLOURS.first[1]) return { text, tone: 'accent' };
    if (colour === PART_COLOURS.second[1]) return { text: '+', tone: 'key' };
    if (colour === PART_COLOURS.axis[1]) return { text: axisFor(text), tone: 'border' };
    return { text, tone: text === ' ' ? 'plain' : 'dim' };
  });
  for (const { x, y } of marked) canvas.write(x, y, 1, [{ text: 'x', tone: 'bad', bold: true }]);
  alignScale(canvas, String(step * steps).length, rect);
  if (labels.length > 1) labelRightEnd(canvas, labels.at(-1) ?? '', rect);
}

/** Where the first line, of `count` points, passes through each of `points`. */
function cellsOnLine(rows: Row[], rect: Rect, points: readonly number[], count: number): { x: number; y: number }[] {
  if (points.length === 0) return [];
  const line: { x: number; y: number }[] = [];
  for (let x = rect.x; x < rect.x + rect.width; x++) {
    const drawn = Array.from({ length: rect.height }, (_, row) => rect.y + row).filter(
      (y) => foregroundOf(rows[y]?.[x]?.[0] ?? 0) === PART_COLOURS.first[1],
    );
    const y = drawn[drawn.length >> 1];
    if (y !== undefined) line.push({ x, y });
  }
  return points.flatMap((point) => line[Math.round((point * (line.length - 1)) / Math.max(1, count - 1))] ?? []);
}

/** The chart sets the numbers of its scale flush left. */
function alignScale(canvas: Canvas, digits: number, { x, y, height }: Rect): void {
  const { lines } = canvas.filledScreen();
  for (let row = y; row < y + height - 1; row++) {
    const cells = Array.from({ length: digits }, (_, index) => lines[row]?.[x + index]?.[1]).join('');
    if (/^\d+ +$/.test(cells)) canvas.write(x, row, digits, [{ text: cells.trim().padStart(digits), tone: 'dim' }]);
  }
}

/** The chart leaves its last point unlabelled. Any label that would touch the one added here is erased. */
function labelRightEnd(canvas: Canvas, label: string, { x, y, width, height }: Rect): void {
  const row = y + height - 1;
  const start = x + width - displayWidth(label);
  const { lines } = canvas.filledScreen();
  let from = start - 1;
  while (from > x && lines[row]?.[from]?.[1] !== ' ') from--;
  canvas.clear({ x: from, y: row, width: start - from, height: 1 });
  canvas.write(start, row, displayWidth(label), [{ text: label, tone: 'dim' }]);
}

/** A whole number that is easy to read on an axis. */
function roundedUp(value: number): number {
  const unit = value < 10 ? 1 : 10 ** Math.floor(Math.log10(value)) / 2;
  return Math.ceil(value / unit) * unit;
}

/** Turns the braille of an axis into box lines, which have plain ASCII forms. */
function axisFor(braille: string): string {
  const dots = braille.charCodeAt(0) - 0x2800;
  const full = [0x47, 0xb8].some((side) => (dots & side) === side);
  if (full) return '│';
  return dots === 0x12 ? '─' : '└';
}
