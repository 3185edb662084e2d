import { clamp } from '../common/numbers.ts';
import type { Binding } from '../core/keys.ts';
import type { Step } from '../core/screen.ts';
import type { Line } from './line.ts';
import { box, inner, type Rect, type TextPane } from './pane.ts';

/** Keys that move a position from 0 to `last`: a selected row, or the top line of a scrolled text. */
export function positionKeys<State>(
  label: string,
  { position, last, page }: { position: number; last: number; page: number },
  moveTo: (position: number) => Step<State>,
): Binding<State>[] {
  if (last <= 0) return [];
  const moves: Record<string, number> = { up: -1, down: 1, pageup: -page, pagedown: page, home: -last, end: last };
  const run = (key: string): Step<State> => moveTo(clamp(Math.min(position, last) + (moves[key] ?? 0), 0, last));
  return [
    { keys: ['up', 'down'], label, wheel: true, run },
    { keys: ['pageup', 'pagedown'], label: 'move by a page', quiet: true, run },
    { keys: ['home', 'end'], label: 'go to the first or the last', quiet: true, run },
  ];
}

export function lastTop(lines: readonly Line[], rect: Rect): number {
  return Math.max(0, lines.length - inner(rect).height);
}

/** A box over more lines than it may hold; its label says where the rest are. */
export function scrolledBox(rect: Rect, label: string, lines: readonly Line[], wantedTop: number): TextPane {
  const last = lastTop(lines, rect);
  const top = clamp(wantedTop, 0, last);
  const more = last === 0 ? '' : ` · more ${top > 0 ? '↑' : ''}${top < last ? '↓' : ''}`;
  return box(rect, label + more, lines.slice(top, top + inner(rect).height));
}
