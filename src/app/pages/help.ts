import type { PageInput } from '../../core/ports.ts';
import { type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { allKeysText } from '../../ui/keys.ts';
import { bold, type Line, lineWidth, padLine, paragraph, type Span } from '../../ui/line.ts';
import { editorKeys, editorWith } from '../../ui/line-editor.ts';
import {
  box,
  inner,
  lastTop,
  positionKeys,
  type Rect,
  rows,
  type Size,
  scrolledBox,
  type TextPane,
  underBanner,
} from '../../ui/pane.ts';
import { bindingsOf, PROCESS_KEYS } from '../input.ts';
import { withArrowsNamed } from '../window.ts';

type KeyRow = readonly [keys: string, label: string];

interface Help {
  rules: readonly string[];
  /** The screen's own keys, which do not scroll. */
  keys: readonly KeyRow[];
  /** Keys shared by many screens, listed after the rules. */
  common: readonly KeyRow[];
  top: number;
}

const KEY_COLUMN = 19;

/** Packs the keys into rows, each starting on a column so that they line up. */
function keyLines(keys: readonly KeyRow[], width: number): Line[] {
  const lines: Span[][] = [];
  for (const [names, label] of keys) {
    const item = [bold(names, 'key'), { text: ` ${label}` }];
    const last = lines.at(-1);
    const start = last ? Math.ceil((lineWidth(last) + 2) / KEY_COLUMN) * KEY_COLUMN : width;
    if (last && start + lineWidth(item) <= width) lines[lines.length - 1] = [...padLine(last, start), ...item];
    else lines.push(item);
  }
  return lines;
}

function layout({ rules, keys, common }: Help, size: Size): { fixed: TextPane[]; rect: Rect; lines: Line[] } {
  const [banner, rest] = underBanner('Help', size, 0);
  const { width } = inner(rest);
  const listed = keyLines(keys, width);
  const [rect, keysRect] = rows(rest, ['rest', listed.length + 2]);
  const lines = [
    ...rules.flatMap((rule) => [...paragraph(rule, width), '']),
    [bold('Common keys', 'title')],
    ...keyLines(common, width),
  ];
  return { fixed: [banner, box(keysRect, 'Keys on that screen', listed)], rect, lines };
}

const helpScreen: Screen<Help> = {
  help: () => [],
  keys(help, { size }) {
    const { rect, lines } = layout(help, size);
    const range = { position: help.top, last: lastTop(lines, rect), page: inner(rect).height };
    return [
      ...positionKeys('scroll', range, (top) => step({ ...help, top })),
      { keys: ['escape', 'enter', 'f1'], label: 'back', run: () => step(help, { type: 'back' }) },
    ];
  },
  view(help, { size }) {
    const { fixed, rect, lines } = layout(help, size);
    return { title: 'HELP', panes: [...fixed, scrolledBox(rect, 'Rules', lines, help.top)] };
  },
};

export function helpPage({ from, context }: PageInput): Scene {
  const row = (keys: readonly string[], label: string): KeyRow => [
    context.settings.ascii ? withArrowsNamed(allKeysText(keys)) : allKeysText(keys),
    label,
  ];
  const editing = new Set(editorKeys(editorWith(), (editor) => step(editor)).map(({ label }) => label));
  const bound = bindingsOf(from, context).map(({ keys, label }) => row(keys, label));
  const always = Object.entries(PROCESS_KEYS)
    .filter(([key]) => key !== 'ctrl-z' || context.may.includes('suspend'))
    .filter(([key]) => !from.screen.keys(from.state, context).some(({ keys }) => keys.includes(key)))
    .map(([key, label]) => row([key], label));
  return scene(helpScreen, {
    rules: from.screen.help(from.state, context),
    keys: bound.filter(([, label]) => !editing.has(label)),
    common: [...bound.filter(([, label]) => editing.has(label)), ...always],
    top: 0,
  });
}
