// `less` and `man`, which take the terminal's place until q.
import { clamp } from '../../common/numbers.ts';
import { type Binding, type ScreenEvent, type Step, step } from '../../core/screen.ts';
import { bold, type Line, span } from '../../ui/line.ts';
import { type Editor, editorKeys, editorText, editorWith, typeInto } from '../../ui/line-editor.ts';
import { box, inner, type Pane, type Rect } from '../../ui/pane.ts';

export interface Pager {
  title: string;
  lines: readonly string[];
  top: number;
  /** While a search is being typed. */
  editor?: Editor;
  sought?: string;
  /** The line that the search last stopped at. */
  found?: number;
}

const LONGEST_SEARCH = 60;

/** Its last row is the status line. */
export const pagerRows = (rect: Rect): number => inner(rect).height - 1;
const lastTopOf = ({ lines }: Pager, rows: number): number => Math.max(0, lines.length - rows);

function search(pager: Pager, sought: string, by: 1 | -1, from: number, rows: number): Step<Pager> {
  const holds = (line: string, index: number): boolean =>
    (index - from) * by >= 0 && line.toLowerCase().includes(sought.toLowerCase());
  const found = by > 0 ? pager.lines.findIndex(holds) : pager.lines.findLastIndex(holds);
  const after = { ...pager, editor: undefined, sought };
  if (found < 0) return step(after, { type: 'notice', text: 'Pattern not found' });
  return step({ ...after, found, top: Math.min(found, lastTopOf(pager, rows)) });
}

/** A step to no pager closes it. */
export function pagerKeys(pager: Pager, rows: number): Binding<Pager | undefined>[] {
  const { editor, sought = '', top } = pager;
  if (editor) {
    return [
      { keys: ['enter'], label: 'search', run: () => search(pager, editorText(editor) || sought, 1, top, rows) },
      { keys: ['escape', 'ctrl-c'], label: 'cancel', run: () => step({ ...pager, editor: undefined }) },
      ...editorKeys(editor, (changed) => step({ ...pager, editor: changed })),
    ];
  }
  const by = (lines: number): Step<Pager> =>
    step({ ...pager, found: undefined, top: clamp(top + lines, 0, lastTopOf(pager, rows)) });
  return [
    { keys: ['q', 'escape', 'ctrl-c'], label: 'quit', run: () => step(undefined) },
    { keys: [' ', 'f', 'pagedown'], label: 'next page', run: () => by(rows) },
    { keys: ['b', 'pageup'], label: 'back', run: () => by(-rows) },
    { keys: ['up', 'down'], label: 'scroll', wheel: true, run: (key) => by(key === 'up' ? -1 : 1) },
    { keys: ['k', 'j', 'enter'], label: 'scroll by a line', quiet: true, run: (key) => by(key === 'k' ? -1 : 1) },
    {
      keys: ['home', 'end'],
      label: 'go to the start or the end',
      quiet: true,
      run: (key) => by((key === 'home' ? -1 : 1) * pager.lines.length),
    },
    { keys: ['/'], label: 'search', run: () => step({ ...pager, editor: editorWith() }) },
  ];
}

/** g and n differ from their capitals, which a binding cannot tell. */
export function updatePager(pager: Pager, event: ScreenEvent, rows: number): Step<Pager> {
  const { editor, sought, top, found } = pager;
  if (editor) {
    const typed = typeInto(editor, event, LONGEST_SEARCH);
    return { ...typed, state: { ...pager, editor: typed.state } };
  }
  const text = event.type === 'key' ? event.text : undefined;
  if (text === 'g' || text === 'G') return step({ ...pager, top: text === 'g' ? 0 : lastTopOf(pager, rows) });
  if (!sought || (text !== 'n' && text !== 'N')) return step(pager);
  const by = text === 'n' ? 1 : -1;
  return search(pager, sought, by, (found ?? top) + by, rows);
}

function marked(line: string, sought: string | undefined): Line {
  const at = sought ? line.toLowerCase().indexOf(sought.toLowerCase()) : -1;
  if (!sought || at < 0) return line;
  const end = at + sought.length;
  return [line.slice(0, at), span(line.slice(at, end), 'key', { inverse: true }), line.slice(end)];
}

export function pagerPane(pager: Pager, rect: Rect): Pane {
  const { title, lines, editor, sought } = pager;
  const rows = pagerRows(rect);
  const top = Math.min(pager.top, lastTopOf(pager, rows));
  const place = top + rows >= lines.length ? '(END)' : `lines ${top + 1}-${top + rows} of ${lines.length}`;
  const status: Line = editor
    ? [bold('/', 'key'), editor.before, { text: editor.after, cursor: true }]
    : [span(` ${place} `, 'plain', { inverse: true }), span(`  q quits${sought ? ', n finds the next' : ''}`, 'dim')];
  const shown = Array.from({ length: rows }, (_, row) => marked(lines[top + row] ?? '', sought));
  return box(rect, title, [...shown, status]);
}
