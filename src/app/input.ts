// What keys and the mouse do on every screen.
import { NAME_LENGTH, nameProblem, tidyName } from '../common/names.ts';
import { displayWidth } from '../common/text.ts';
import type { MouseEvent } from '../core/ports.ts';
import { type Binding, type Context, type Scene, type ScreenEvent, type Step, step } from '../core/screen.ts';
import { CTRL_TWINS } from '../ui/keys.ts';
import { arrowsBetween, type Span, spansOf } from '../ui/line.ts';
import { type Editor, editorText, typeInto } from '../ui/line-editor.ts';
import { contentRect, type Pane, type Rect, type Size } from '../ui/pane.ts';
/** A screen's own keys, then those that hold everywhere unless it has taken them. */
export function bindingsOf({ screen, state }: Pick<Scene, 'screen' | 'state'>, context: Context): Binding<unknown>[] {
  const own = screen.keys(state, context);
  const shared: Binding<unknown>[] = [
    { keys: ['escape'], label: 'back', run: () => step(state, { type: 'back' }) },
    { keys: ['f1'], label: 'help', run: () => step(state, { type: 'open', page: 'help' }) },
  ];
  return [...own, ...shared.filter(({ keys }) => !own.some((binding) => binding.keys.includes(keys[0] ?? '')))];
}

/** The app acts on these itself. A screen may take Ctrl-C instead, and Ctrl-L as well. */
export const PROCESS_KEYS = { 'ctrl-c': 'save and quit', 'ctrl-z': 'suspend', 'ctrl-l': 'redraw' } as const;

/** Each function key has a Ctrl twin, for terminals that lack it. Bindings name only the function key. */
export function withoutTwin(key: string): string {
  return Object.keys(CTRL_TWINS).find((functionKey) => CTRL_TWINS[functionKey] === key) ?? key;
}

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

/** Types into a name, refusing at once what would make it too wide. */
export function typeName(editor: Editor, event: ScreenEvent): Step<Editor> {
  const typed = typeInto(editor, event, NAME_LENGTH);
  const name = tidyName(editorText(typed.state));
  const problem = name === '' ? undefined : nameProblem(name);
  return problem ? step(editor, { type: 'notice', text: problem }) : typed;
}
