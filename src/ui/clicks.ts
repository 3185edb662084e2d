import { type Line, type Span, spansOf } from './line.ts';

/** A press of the left button or a turn of the wheel, at a cell of the window counted from 0. */
export interface MouseEvent {
  type: 'mouse';
  action: 'click' | 'wheel-up' | 'wheel-down';
  x: number;
  y: number;
}

const UP_DOWN = ['up', 'down'] as const;
export const LEFT_RIGHT = ['left', 'right'] as const;

/** A click anywhere on this line presses these keys. Parts that already have keys of their own keep them. */
export function clickable(line: Line, click: readonly string[]): Span[] {
  return spansOf(line).map((part) => ({ click, ...part }));
}

/** The presses of a pair of arrows that move a selection. */
export function arrowsBetween(from: number, to: number, [back, on]: readonly [string, string] = UP_DOWN): string[] {
  return Array<string>(Math.abs(to - from)).fill(to < from ? back : on);
}

/** A click selects one of these lines, and in a list that ↑ and ↓ move through, a second click presses Enter. */
export function selectable(
  lines: readonly Line[],
  selected: number,
  arrows: readonly [string, string] = UP_DOWN,
): Line[] {
  return lines.map((line, index) =>
    clickable(line, index === selected && arrows === UP_DOWN ? ['enter'] : arrowsBetween(selected, index, arrows)),
  );
}
