// A very small editor, with nano's keys.
import * as v from 'valibot';
import { clamp } from '../../common/numbers.ts';
import { displayWidth, graphemes, plainText, takeColumns } from '../../common/text.ts';
import { type Binding, type ScreenEvent, type Step, step } from '../../core/screen.ts';
import { bold, type Line, span } from '../../ui/line.ts';
import { editorKeys, editorText, noRoomNotice } from '../../ui/line-editor.ts';
import { box, inner, type Pane, pageStart, type Rect } from '../../ui/pane.ts';
import { visible } from './output.ts';

export const nanoSchema = v.object({
  name: v.string(),
  limit: v.number(),
  /** The lines above and below the cursor's. */
  above: v.array(v.string()),
  editor: v.object({ before: v.string(), after: v.string() }),
  below: v.array(v.string()),
  /** The text as it was opened, or last saved. */
  saved: v.string(),
  hasSaved: v.boolean(),
  cutLine: v.optional(v.string()),
  /** Whether to save before leaving, or under this name. */
  asking: v.optional(v.picklist(['save', 'name'])),
  isClosed: v.optional(v.boolean()),
});
export type Nano = v.InferOutput<typeof nanoSchema>;

export function openNano({ name, text, limit }: { name: string; text: string; limit: number }): Nano {
  const [after = '', ...below] = text.split('\n');
  const nano = { name, limit, above: [], editor: { before: '', after }, below, saved: '', hasSaved: false };
  return { ...nano, saved: textIn(nano) };
}

const linesIn = ({ above, editor, below }: Nano): string[] => [...above, editorText(editor), ...below];

/** As nano does, it ends the last line. */
const textIn = (nano: Nano): string =>
  linesIn(nano)
    .join('\n')
    .replace(/(?<=[^\n])$/, '\n');

function withLines(nano: Nano, lines: readonly string[], row: number, column: number): Nano {
  const at = clamp(row, 0, lines.length - 1);
  const letters = graphemes(lines[at] ?? '');
  const editor = { before: letters.slice(0, column).join(''), after: letters.slice(column).join('') };
  return { ...nano, above: lines.slice(0, at), editor, below: lines.slice(at + 1) };
}

function insert(nano: Nano, text: string): Step<Nano> {
  if (textIn(nano).length + text.length > nano.limit) return step(nano, noRoomNotice(nano.limit));
  const lines = (nano.editor.before + text).split('\n');
  const editor = { ...nano.editor, before: lines.pop() ?? '' };
  return step({ ...nano, above: [...nano.above, ...lines], editor });
}

const saved = (nano: Nano): Nano => ({ ...nano, saved: textIn(nano), hasSaved: true, asking: undefined });

/** The keys that cross from one line to another, where the cursor stands at an end. */
function crossingKeys(nano: Nano): Binding<Nano>[] {
  const [lines, row, { before, after }] = [linesIn(nano), nano.above.length, nano.editor];
  const endOf = (at: number): number => graphemes(lines[at] ?? '').length;
  const joined = (at: number): Nano =>
    withLines(nano, lines.toSpliced(at, 2, lines.slice(at, at + 2).join('')), at, endOf(at));
  const bind = (key: string, label: string, next: () => Nano): Binding<Nano> => ({
    keys: [key],
    label,
    quiet: true,
    run: () => step(next()),
  });
  return [
    ...(before === '' && row > 0
      ? [
          bind('left', 'move the cursor', () => withLines(nano, lines, row - 1, endOf(row - 1))),
          bind('backspace', 'delete a character', () => joined(row - 1)),
        ]
      : []),
    ...(after === '' && nano.below.length > 0
      ? [
          bind('right', 'move the cursor', () => withLines(nano, lines, row + 1, 0)),
          bind('delete', 'delete a character', () => joined(row)),
        ]
      : []),
  ];
}

export function nanoKeys(nano: Nano, pageRows: number): Binding<Nano>[] {
  const write = (): Step<Nano> =>
    step(saved(nano), { type: 'save' }, { type: 'notice', text: 'Saved. Ctrl-X leaves.' });
  const goOn: Binding<Nano> = {
    keys: ['ctrl-c', 'escape'],
    label: 'go on editing',
    run: () => step({ ...nano, asking: undefined }),
  };
  if (nano.asking === 'name') {
    return [
      { keys: ['enter', 'ctrl-o'], label: 'save', run: write },
      { keys: ['ctrl-x'], label: 'save and exit', run: () => step({ ...saved(nano), isClosed: true }) },
      goOn,
    ];
  }
  if (nano.asking) {
    return [
      { keys: ['y', 'enter'], label: 'yes', run: () => step({ ...saved(nano), isClosed: true }) },
      { keys: ['n'], label: 'no', run: () => step({ ...nano, isClosed: true }) },
      goOn,
    ];
  }
  const [lines, row, { cutLine }] = [linesIn(nano), nano.above.length, nano];
  const moves: Record<string, number> = { up: -1, down: 1, pageup: -pageRows, pagedown: pageRows };
  const move = (key: string): Step<Nano> =>
    step(withLines(nano, lines, row + (moves[key] ?? 0), graphemes(nano.editor.before).length));
  const leave = (): Step<Nano> =>
    step(textIn(nano) === nano.saved ? { ...nano, isClosed: true } : { ...nano, asking: 'save' });
  return [
    { keys: ['ctrl-o'], label: 'save', run: () => step({ ...nano, asking: 'name' }) },
    { keys: ['ctrl-s'], label: 'save at once', quiet: true, run: write },
    { keys: ['ctrl-x', 'escape'], label: 'exit', run: leave },
    {
      keys: ['ctrl-k'],
      label: 'cut line',
      run: () => step({ ...withLines(nano, lines.toSpliced(row, 1), row, 0), cutLine: lines[row] }),
    },
    {
      keys: ['ctrl-u'],
      label: 'paste',
      run: () => (cutLine === undefined ? step(nano) : insert(nano, `${cutLine}\n`)),
    },
    {
      keys: ['ctrl-c'],
      label: 'remind me',
      quiet: true,
      run: () => step(nano, { type: 'notice', text: 'Ctrl-X leaves nano.' }),
    },
    {
      keys: ['enter', 'tab'],
      label: 'type a line break or a tab',
      quiet: true,
      run: (key) => insert(nano, key === 'tab' ? '\t' : '\n'),
    },
    { keys: Object.keys(moves), label: 'move up and down', quiet: true, wheel: true, run: move },
    ...crossingKeys(nano),
    ...editorKeys(nano.editor, (editor) => step({ ...nano, editor })).filter(({ keys }) => !keys.includes('ctrl-u')),
  ];
}

export function updateNano(nano: Nano, event: ScreenEvent): Step<Nano> {
  if (nano.asking || (event.type !== 'key' && event.type !== 'paste') || !event.text) return step(nano);
  return insert(nano, event.text.replace(/\r\n?/g, '\n').replace(/[^\t\n]+/g, plainText));
}

/** A long line slides under the cursor. */
function cursorLine({ editor }: Nano, width: number): Line {
  const before = visible(editor.before);
  const after = visible(editorText(editor)).slice(before.length);
  const shown = graphemes(before).slice(1 - width);
  while (displayWidth(shown.join('')) >= width) shown.shift();
  return [shown.join(''), { text: takeColumns(after, width - displayWidth(shown.join(''))), cursor: true }];
}

export function nanoPane(nano: Nano, rect: Rect): Pane {
  const { width, height } = inner(rect);
  const [row, rows] = [nano.above.length, height - 1];
  const first = pageStart(row, rows);
  const lines = linesIn(nano);
  const shown = Array.from({ length: rows }, (_, index) =>
    first + index === row && !nano.asking
      ? cursorLine(nano, width)
      : visible((lines[first + index] ?? '').slice(0, width * 4)),
  );
  const status: Line = nano.asking
    ? [
        bold(
          nano.asking === 'name' ? `File Name to Write: ${visible(nano.name)}` : 'Save your changes? Y or N ',
          'warn',
        ),
        { text: '', cursor: true },
      ]
    : [
        span(` line ${row + 1} of ${lines.length}${textIn(nano) === nano.saved ? '' : ', modified'} `, 'plain', {
          inverse: true,
        }),
      ];
  return box(rect, `nano ${visible(nano.name)}`, [...shown, status]);
}
