import { displayWidth } from '../common/text.ts';
import type { MouseEvent } from '../core/ports.ts';
import type { Binding } from '../core/screen.ts';
import { arrowsBetween, type Span, spansOf } from '../ui/line.ts';
import { contentRect, type Pane, type Rect, type Size } from '../ui/pane.ts';

/** What was last painted, which is what the player aimed at. */
export interface Painted {
  panes: readonly Pane[];
  layout: Size;
  window: Size;
}

const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

function spanAt(spans: readonly Span[], column: number): Span | undefined {
  let end = 0;
  const under = spans.find(({ text }) => {
    end += displayWidth(text);
    return column < end;
  });
  // The blank end of a row of a list belongs to that row.
  return under ?? (spans.every(({ click }) => click === spans[0]?.click) ? spans[0] : undefined);
}

/** What is under a click: the keys that it presses, or text to copy. */
export function targetOf({ panes, layout, window }: Painted, event: MouseEvent): Pick<Span, 'click' | 'copyable'> {
  const [x, y] = [event.x - ((window.width - layout.width) >> 1), event.y - ((window.height - layout.height) >> 1)];
  const pane = panes.findLast(({ rect }) => contains(rect, x, y));
  if (!pane || !contains(contentRect(pane), x, y)) return {};
  const area = contentRect(pane);
  if (pane.kind === 'text') return spanAt(spansOf(pane.lines[y - area.y] ?? ''), x - area.x) ?? {};
  const row = y - area.y - 1;
  if (pane.kind === 'chart' || pane.selected === undefined || !pane.rows[row]) return {};
  return { click: row === pane.selected ? ['enter'] : arrowsBetween(pane.selected, row) };
}

/** The wheel moves by a line where the arrows scroll or select, and otherwise by a page. */
export function wheelKeys(bindings: readonly Binding<unknown>[], { action }: MouseEvent): string[] {
  const [line, page] = action === 'wheel-up' ? ['up', 'pageup'] : ['down', 'pagedown'];
  const arrows = bindings.find(({ keys }) => keys.includes(line));
  if (arrows?.wheel) return [line];
  return bindings.some(({ keys }) => keys.includes(page)) ? [page] : [];
}
