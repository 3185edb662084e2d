import { cycle } from '../common/numbers.ts';
import { type Binding, type Effect, type Step, step } from '../core/screen.ts';
import { clickable, type Line, padLine, type Span, span } from './line.ts';
import { box, inner, type Rect, type TextPane } from './pane.ts';

export interface MenuItem {
  /** With the hotkey in brackets: `Opt[i]ons`. */
  label: string;
  /** Stands after the label. */
  note?: string;
  /** Describes the item while it is selected. */
  about?: string;
  effects: readonly Effect[];
}

function partsOf(label: string): [before: string, hotkey: string, after: string] {
  const at = label.indexOf('[');
  return [label.slice(0, at), label.slice(at, at + 3), label.slice(at + 3)];
}

const hotkeyOf = (label: string): string => partsOf(label)[1].charAt(1).toLowerCase();

export function withoutBrackets(label: string): string {
  return label
    .trim()
    .replace(/\[(.)\]/, (_, letter: string, at: number) =>
      at === 0 || label[at - 1] === ' ' ? letter : letter.toLowerCase(),
    );
}

/** Hotkeys in either case, and arrows with Enter. */
export function menuKeys<State extends { selected: number }>(
  items: readonly MenuItem[],
  state: State,
): Binding<State>[] {
  const choose = (selected: number): Step<State> => step({ ...state, selected }, ...(items[selected]?.effects ?? []));
  return [
    {
      keys: ['up', 'down'],
      label: 'select',
      wheel: true,
      run: (key) => step({ ...state, selected: cycle(state.selected, key === 'up' ? -1 : 1, items.length) }),
    },
    { keys: ['enter'], label: 'choose', run: () => choose(state.selected) },
    ...items.map(({ label }, index) => ({
      keys: [hotkeyOf(label)],
      label: withoutBrackets(label),
      quiet: true,
      run: () => choose(index),
    })),
  ];
}

export function menuLine({ label, note }: MenuItem, selected: boolean, width: number): Span[] {
  const [before, hotkey, after] = partsOf(label);
  const line: Line = [
    span(selected ? '> ' : '  ', 'key', { bold: true }),
    span(before, 'plain', { bold: selected }),
    span(hotkey, 'key', { bold: true }),
    span(after, 'plain', { bold: selected }),
    span(note ? `  ${note}` : '', 'accent'),
  ];
  return clickable(padLine(line, width), [hotkeyOf(label)]);
}

/** The menu on the screen that ends a game. */
export function whatNextPane(rect: Rect, items: readonly MenuItem[], selected: number): TextPane {
  const { width, height } = inner(rect);
  const lines = items.map((item, index) => menuLine(item, index === selected, width));
  return box(rect, 'What next?', height > items.length + 1 ? ['', ...lines] : lines);
}
