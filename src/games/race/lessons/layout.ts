import layouts from '../../../../assets/keyboards/layouts.json' with { type: 'json' };
import type { LayoutName } from '../choices.ts';

const LEVELS = ['plain', 'shift', 'altGr'] as const;
type Level = (typeof LEVELS)[number];

/**
 * Each level is a string for each row, from the digits down. Column 0 is the key left of 1, Q, A or Z. A space is no
 * key, and a combining accent is a dead key. `altGr` lists only what the course teaches.
 */
export interface Layout extends Partial<Record<Level, readonly string[]>> {
  title: string;
  /** Names the words that practise its letters beyond a to z. */
  language?: string;
  plain: readonly string[];
}

export const LAYOUTS: Record<LayoutName, Layout> = layouts;

export interface Position {
  row: number;
  column: number;
}

/** How one character is typed. */
export interface Stroke extends Position {
  character: string;
  level: Level;
  /** A dead key types nothing until Space follows it. */
  isDead: boolean;
}

export const HOME_ROW = 2;
const DEAD_KEYS: Record<string, string> = { '\u0300': '`', '\u0301': '´', '\u0302': '^', '\u0308': '¨' };

export function strokeAt(layout: Layout, { row, column }: Position, level: Level = 'plain'): Stroke | undefined {
  const listed = layout[level]?.[row]?.[column] ?? ' ';
  return listed === ' '
    ? undefined
    : { row, column, level, character: DEAD_KEYS[listed] ?? listed, isDead: listed in DEAD_KEYS };
}

export function strokesAt(layout: Layout, position: Position): Stroke[] {
  return LEVELS.flatMap((level) => strokeAt(layout, position, level) ?? []);
}

const strokesByLayout = new Map<Layout, ReadonlyMap<string, Stroke>>();

/** Every character of a layout. Of two ways to type one, a key that is not dead wins. */
export function strokesOf(layout: Layout): ReadonlyMap<string, Stroke> {
  const known = strokesByLayout.get(layout);
  if (known) return known;
  const all = layout.plain.flatMap((keys, row) => [...keys].flatMap((_, column) => strokesAt(layout, { row, column })));
  const deadFirst = all.sort((one, other) => Number(other.isDead) - Number(one.isDead));
  const strokes = new Map(deadFirst.map((stroke) => [stroke.character, stroke]));
  strokesByLayout.set(layout, strokes);
  return strokes;
}

export interface Finger {
  hand: 'left' | 'right';
  name: 'little' | 'ring' | 'middle' | 'index';
  homeColumn: number;
}

const HOME_COLUMNS = [1, 1, 2, 3, 4, 4, 7, 7, 8, 9];

/** A finger has the same columns in every row and every layout. */
export function fingerAt({ column }: Position): Finger {
  const homeColumn = HOME_COLUMNS[column] ?? 10;
  const name = (['little', 'ring', 'middle', 'index'] as const)[Math.min(homeColumn - 1, 10 - homeColumn)] ?? 'index';
  return { hand: homeColumn <= 4 ? 'left' : 'right', name, homeColumn };
}

/** Shift is held by the hand that is free. */
export function shiftFor(position: Position): string {
  return fingerAt(position).hand === 'left' ? 'right Shift' : 'left Shift';
}

export const isCapital = (character: string): boolean => /^\p{Lu}$/u.test(character);
export const isSmallLetter = (character: string): boolean => /^\p{Ll}$/u.test(character);

/** The name under which the course counts a character: itself, or for a capital its Shift key. */
export function keyNameOf(layout: Layout, character: string): string {
  const stroke = strokesOf(layout).get(character);
  return stroke && isCapital(character) ? shiftFor(stroke) : character;
}
