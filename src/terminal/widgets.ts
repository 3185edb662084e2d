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

const DOTS_IN_A_ROW = 4;

/** Round numbers for the step of a scale, from 1 up to the first that reaches `top` alone. */
function roundSteps(top: number): number[] {
  const powers = Array.from({ length: `${Math.ceil(top)}`.length + 1 }, (_, power) => 10 ** power);
  const steps = powers.flatMap((power) => [1, 2, 2.5, 4, 5].map((each) => each * power)).filter(Number.isInteger);
  return steps.slice(0, steps.findIndex((step) => step >= top) + 1);
}

/** The scale that goes least far past `top`, with each step a whole number of rows. */
function scaleFor(top: number, rows: number): { step: number; steps: number; rowsInAStep: number } {
  const scales = roundSteps(top).flatMap((step) => {
    const steps = Math.ceil(top / step);
    return steps <= Math.min(6, rows) ? { step, steps, rowsInAStep: Math.floor(rows / steps) } : [];
  });
  return scales.reduce((best, scale) => (scale.step * scale.steps < best.step * best.steps ? scale : best));
}

export function drawChart(canvas: Canvas, { series, last, marks = [] }: ChartPane, rect: Rect): void {
  // The last two rows hold the axis and its numbers, and the row above them stands for zero.
  const zeroRow = Math.max(1, rect.height - 3);
  const { step, steps, rowsInAStep } = scaleFor(Math.max(1, highest(series.flat())), zeroRow);
  // The chart keeps 11 dots of its canvas for the axis.
  const dots = (rect.height + 1) * DOTS_IN_A_ROW - 11;
  const maxY = (step * dots) / (rowsInAStep * DOTS_IN_A_ROW);
  const digits = maxY.toFixed().length;
  const screen = canvas.filledScreen();
  const chart = new LineChart({
    screen,
    ...placement(rect),
    wrap: false,
    maxY,
    xPadding: digits * 2 + 1,
    xLabelPadding: digits * 2 + 1,
    wholeNumbersOnly: true,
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
    x: Array<string>(Math.max(1, highest(series.map(({ length }) => length)) - 1)).fill(' '),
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
  // The chart's own numbers fall on uneven rows and columns.
  canvas.clear({ ...rect, width: digits });
  for (let index = 0; index <= steps; index++) {
    const text = `${step * index}`.padStart(digits);
    canvas.write(rect.x, rect.y + zeroRow - index * rowsInAStep, digits, [{ text, tone: 'dim' }]);
  }
  numberTheBottom(canvas, last, { ...rect, x: rect.x + digits + 1, width: rect.width - digits - 1 });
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

function numberTheBottom(canvas: Canvas, last: number, { x, y, width, height }: Rect): void {
  canvas.clear({ x, y: y + height - 1, width, height: 1 });
  const columnsForOne = (width - 1) / Math.max(1, last - 1);
  const step = roundSteps(last).find((each) => each * columnsForOne >= `${last}`.length + 3) ?? last;
  for (let number = step; number <= last; number += step) {
    const text = `${number}`;
    const column = Math.min(width - text.length, Math.round((number - 1) * columnsForOne));
    canvas.write(x + column, y + height - 1, text.length, [{ text, tone: 'dim' }]);
  }
}

/** Turns the braille of an axis into box lines, which have plain ASCII forms. */
function axisFor(braille: string): string {
  const dots = braille.charCodeAt(0) - 0x2800;
  const full = [0x47, 0xb8].some((side) => (dots & side) === side);
  if (full) return '│';
  return dots === 0x12 ? '─' : '└';
}
