// The keys and the picture of the terminal: the prompt, or the pager or editor that has taken its place.
import { clamp } from '../../common/numbers.ts';
import { plainText, truncate, wrap } from '../../common/text.ts';
import { type Binding, type Context, type ScreenEvent, type Step, step } from '../../core/screen.ts';
import { mapBindings } from '../../ui/keys.ts';
import { type Line, type Span, span } from '../../ui/line.ts';
import { editorKeys, editorText, editorWith, typing } from '../../ui/line-editor.ts';
import { box, inner, type Pane, type Rect } from '../../ui/pane.ts';
import { complete } from './completion.ts';
import type { Row } from './job.ts';
import { readManual } from './manual.ts';
import { type Nano, nanoKeys, nanoPane, updateNano } from './nano.ts';
import { brokenAt, visible } from './output.ts';
import { type Pager, pagerKeys, pagerPane, pagerRows, updatePager } from './pager.ts';
import {
  echoed,
  entered,
  interrupted,
  isBusy,
  printed,
  promptOf,
  replied,
  type Setting,
  type Terminal,
  widthIn,
  withQueueEntered,
} from './terminal.ts';
import { LIMITS, shortPath } from './world.ts';

const MOST_CHOICES = 100;
const MOST_QUEUED = 200;

function completed(terminal: Terminal, context: Context): Terminal {
  const { editor, worlds } = terminal;
  if (!worlds[0]) return terminal;
  const { added, choices } = complete(editor.before, worlds[0], readManual(context.library));
  if (choices.length === 0) return { ...terminal, editor: { ...editor, before: editor.before + added } };
  const list = [...choices.slice(0, MOST_CHOICES), ...(choices.length > MOST_CHOICES ? ['and more'] : [])].join('  ');
  const rows = wrap(list, widthIn(context)).map((row): Row => [[row.trim(), 'dim']]);
  return printed(echoed(terminal, editorText(editor), context), rows);
}

function recalled(terminal: Terminal, by: number): Terminal {
  const { history, editor } = terminal;
  const { index, draft } = terminal.recalled ?? { index: history.length, draft: editorText(editor) };
  const next = clamp(index + by, 0, history.length);
  return { ...terminal, scroll: 0, editor: editorWith(history[next] ?? draft), recalled: { index: next, draft } };
}

function enter(terminal: Terminal, setting: Setting): Step<Terminal> {
  if (terminal.queued.length >= MOST_QUEUED) return step(terminal);
  return entered({ ...terminal, editor: editorWith(), recalled: undefined }, editorText(terminal.editor), setting);
}

/** Ctrl-D: the end of what a command reads, a deleted character, or the way out. */
function endOfInput(terminal: Terminal, setting: Setting): Step<Terminal> {
  const { line, editor } = terminal;
  const typed = editorText(editor);
  if (line?.question?.kind === 'lines') {
    const shown = typed === '' ? terminal : echoed(terminal, typed, setting.context);
    return replied({ ...shown, editor: editorWith() }, line.typed + typed, setting);
  }
  if (typed !== '') return step({ ...terminal, editor: { ...editor, after: [...editor.after].slice(1).join('') } });
  return line ? interrupted(terminal, setting.context) : step(terminal, { type: 'back' });
}

function promptKeys(terminal: Terminal, setting: Setting, rect: Rect): Binding<Terminal>[] {
  const { context } = setting;
  const { editor, line } = terminal;
  const page = inner(rect).height - 1;
  const scrolled = (key: string): Step<Terminal> => {
    const scroll = clamp(
      terminal.scroll + (key === 'pageup' ? page : -page),
      0,
      Math.max(0, terminal.rows.length - page),
    );
    return step({ ...terminal, scroll });
  };
  return [
    { keys: ['enter'], label: 'run', quiet: true, run: () => enter(terminal, setting) },
    { keys: ['tab'], label: 'complete', quiet: line !== undefined, run: () => step(completed(terminal, context)) },
    { keys: ['up'], label: 'history', quiet: line !== undefined, run: () => step(recalled(terminal, -1)) },
    { keys: ['down'], label: 'a later line', quiet: true, run: () => step(recalled(terminal, 1)) },
    {
      keys: ['ctrl-d'],
      label: line ? 'end the input' : 'leave',
      quiet: line?.question?.kind !== 'lines',
      run: () => endOfInput(terminal, setting),
    },
    {
      keys: ['ctrl-c'],
      label: 'stop',
      quiet: !line?.question,
      run: () => interrupted(terminal, context),
    },
    { keys: ['ctrl-l'], label: 'clear the screen', quiet: true, run: () => step({ ...terminal, rows: [], scroll: 0 }) },
    { keys: ['pageup', 'pagedown'], label: 'scroll', quiet: true, run: scrolled },
    {
      keys: ['ctrl-k'],
      label: 'delete to the end',
      quiet: true,
      run: () => step({ ...terminal, editor: { ...editor, after: '' } }),
    },
    ...editorKeys(editor, (changed) => step({ ...terminal, editor: changed, scroll: 0 })),
  ];
}

function withPager(
  terminal: Terminal,
  { state: pager, effects }: Step<Pager | undefined>,
  setting: Setting,
): Step<Terminal> {
  return pager ? { state: { ...terminal, pager }, effects } : withQueueEntered({ ...terminal, pager }, setting);
}

function withNano(terminal: Terminal, { state: nano, effects }: Step<Nano>, setting: Setting): Step<Terminal> {
  return nano.isClosed
    ? replied(terminal, nano.hasSaved ? nano.saved : null, setting)
    : { state: { ...terminal, nano }, effects };
}

export function terminalKeys(terminal: Terminal, setting: Setting, rect: Rect): Binding<Terminal>[] {
  const { pager, nano } = terminal;
  if (pager) return mapBindings(pagerKeys(pager, pagerRows(rect)), (next) => withPager(terminal, next, setting));
  if (nano) return mapBindings(nanoKeys(nano, pagerRows(rect)), (next) => withNano(terminal, next, setting));
  return promptKeys(terminal, setting, rect);
}

/** Each whole line of a paste is entered in its turn, and the rest is left at the prompt. */
function pasted(terminal: Terminal, text: string, setting: Setting): Step<Terminal> {
  const lines = (terminal.editor.before + text).split(/\r\n?|\n/).map(plainText);
  if (lines.length + terminal.queued.length > MOST_QUEUED || lines.some(({ length }) => length > LIMITS.lineLength)) {
    const limits = `${MOST_QUEUED} lines of ${LIMITS.lineLength} characters`;
    return step(terminal, { type: 'notice', text: `That paste is past the limit of ${limits}.` });
  }
  const editor = { ...terminal.editor, before: lines.pop() ?? '' };
  return withQueueEntered({ ...terminal, editor, queued: [...terminal.queued, ...lines] }, setting);
}

/** Takes what no binding took. */
export function typedInto(terminal: Terminal, event: ScreenEvent, setting: Setting, rect: Rect): Step<Terminal> {
  const { pager, nano } = terminal;
  if (pager) return withPager(terminal, updatePager(pager, event, pagerRows(rect)), setting);
  if (nano) return withNano(terminal, updateNano(nano, event), setting);
  if (event.type === 'paste' && /[\r\n]./s.test(event.text.trimEnd())) return pasted(terminal, event.text, setting);
  return typing({ ...terminal, scroll: 0 }, event, LIMITS.lineLength);
}

/** The prompt and what is typed, broken at the edge. While a line runs, there is no prompt. */
function inputLines(terminal: Terminal, width: number): Line[] {
  const prompt = isBusy(terminal) && terminal.line ? '' : visible(promptOf(terminal));
  const { before, after } = terminal.editor;
  const cursor = prompt.length + before.length;
  let start = 0;
  // The space keeps a cell for a cursor at the end.
  return brokenAt(`${prompt}${before}${after} `, width).map((row, index): Span[] => {
    const [at, own] = [cursor - start, index === 0 && prompt === '$ ' ? prompt.length : 0];
    start += row.length;
    const rest =
      at >= 0 && at < row.length
        ? [{ text: row.slice(own, at) }, { text: row.slice(at), cursor: true }]
        : [{ text: row.slice(own) }];
    return [span(row.slice(0, own), 'key'), ...rest];
  });
}

export function terminalPane(terminal: Terminal, rect: Rect): Pane {
  const { pager, nano, rows, scroll, worlds, queued } = terminal;
  if (pager) return pagerPane(pager, rect);
  if (nano) return nanoPane(nano, rect);
  const { width, height } = inner(rect);
  const input = [...queued.slice(-height), ...inputLines(terminal, width)];
  const end = rows.length + input.length - scroll;
  const top = Math.max(0, end - height);
  const above = rows.slice(top, end).map((row): Line => row.map(([text, tone]) => span(text, tone)));
  const folder = worlds[0] ? truncate(visible(shortPath(worlds[0].shell.folder)), 48) : 'Getting up steam';
  const more = scroll > 0 ? ' · PgDn comes back' : top > 0 ? ' · PgUp for more' : '';
  return box(
    rect,
    [folder, span(more, 'dim')],
    [...above, ...input.slice(Math.max(0, top - rows.length))].slice(0, height),
  );
}
