import { displayWidth, graphemes, withoutAccents } from '../common/text.ts';
import type { Cell, Row } from './blessed-screen.ts';

/** Plain text in one style, from one column of a row. */
export interface Run {
  x: number;
  text: string;
  /** Whether the text has one column for each UTF-16 unit. */
  simple: boolean;
  attribute: number;
  /** Whether all that is not ASCII is replaced. */
  ascii: boolean;
}

/** The text of a cell that a wide grapheme to its left reaches into. */
const COVERED = '';

/** Fills only the part of the run that lies from column `from` up to `to`. */
export function fillCells(row: Row, run: Run, from = 0, to = row.length): void {
  const { x, text, simple, attribute, ascii } = run;
  const end = Math.min(row.length, to, x + (simple ? text.length : displayWidth(text)));
  const start = Math.max(0, from, x);
  if (start >= end) return;
  eraseIfCut(row, start);
  eraseIfCut(row, end);
  const texts = !ascii && simple ? text : cellTexts(run);
  for (let column = start; column < end; column++) {
    const cell = row[column] as Cell;
    cell[0] = attribute;
    cell[1] = texts[column - x] as string;
  }
}

/** One for each column. */
function cellTexts({ x, text, ascii }: Run): string[] {
  const texts: string[] = [];
  for (const grapheme of graphemes(text)) {
    const isAscii = grapheme.length === 1 && grapheme <= '~';
    const columns = isAscii ? 1 : displayWidth(grapheme);
    if (columns === 0) continue;
    if (ascii && !isAscii) texts.push(asciiFor(grapheme).charAt(0));
    else if (grapheme.length === 1) texts.push(grapheme);
    // Terminals disagree on the width of emoji and clusters; a move to the next column keeps borders in place,
    // and erasing first leaves nothing old in a column that the terminal does not fill.
    else texts.push(`\x1b[${columns}X${grapheme}\x1b[${x + texts.length + columns + 1}G`);
    for (let extra = 1; extra < columns; extra++) texts.push(ascii ? '?' : COVERED);
  }
  return texts;
}

/** Blanks a wide grapheme that reaches into column `x` from the left, as a part of one cannot be shown. */
function eraseIfCut(row: Row, x: number): void {
  if (row[x]?.[1] !== COVERED) return;
  let [first, last] = [x, x];
  while (row[first]?.[1] === COVERED) first--;
  while (row[last + 1]?.[1] === COVERED) last++;
  for (const cell of row.slice(first, last + 1)) cell[1] = ' ';
}

/** A terminal may draw a cluster wider than it was measured, so only writing the whole row leaves no part behind. */
export function rewriteIfIrregular(row: Row, shown: readonly Cell[]): void {
  const isIrregular = (cell: Cell): boolean => cell[1].length !== 1;
  const differs = row.some((cell, x) => cell[0] !== shown[x]?.[0] || cell[1] !== shown[x][1]);
  if (differs && (row.some(isIrregular) || shown.some(isIrregular))) for (const cell of shown) cell[1] = '\0';
}

const SUBSTITUTES: readonly [string, string][] = [
  ['┌┐└┘├┤┬┴┼✓', '+'],
  ['─·–—♡', '-'],
  ['│', '|'],
  ['✗×', 'x'],
  ['↑', '^'],
  ['↓', 'v'],
  ['←«', '<'],
  ['→»►↵', '>'],
  ['…', '.'],
  ['♥★•', '*'],
  ['█▓▒', '#'],
  ['░', '.'],
  ['‘’', "'"],
  ['“”', '"'],
  ['©', 'c'],
  ['\u00a0', ' '],
];

/** The nearest ASCII of the same width, so that no border moves. */
export function asciiFor(grapheme: string): string {
  if (/^[ -~]$/.test(grapheme)) return grapheme;
  if (/^[\u2800-\u28ff]$/.test(grapheme)) return '*';
  const nearest = SUBSTITUTES.find(([from]) => from.includes(grapheme))?.[1] ?? withoutAccents(grapheme);
  return /^[ -~]$/.test(nearest) ? nearest : '?'.repeat(displayWidth(grapheme));
}
