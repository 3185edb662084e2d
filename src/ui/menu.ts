import { clamp, cycle } from '../common/numbers.ts';
import { wrap } from '../common/text.ts';
import type { Suspended } from '../core/profile.ts';
import {
  type Binding,
  type Context,
  type MenuItem,
  type Scene,
  type Screen,
  type Step,
  scene,
  step,
} from '../core/screen.ts';
import { centred, clickable, divider, type Line, padLine, paragraph, type Span, span } from './line.ts';
import { box, centredIn, type Frame, rows, type Size, scrollMark, unboxed, underBanner } from './pane.ts';

export type { MenuItem };

const MENU_WIDTH = 72;
export const MENU_TEXT_WIDTH = MENU_WIDTH - 4;
const ABOUT_LINES = 2;

function partsOf(label: string): [before: string, hotkey: string, after: string] {
  const at = label.search(/\[.\]/);
  return at < 0 ? [label, '', ''] : [label.slice(0, at), label.slice(at, at + 3), label.slice(at + 3)];
}

/** Empty if the label has none. */
export const hotkeyOf = (label: string): string => partsOf(label)[1].charAt(1).toLowerCase();

export function withoutBrackets(label: string): string {
  return label
    .trim()
    .replace(/\[(.)\]/, (_, letter: string, at: number) =>
      at === 0 || label[at - 1] === ' ' ? letter : letter.toLowerCase(),
    );
}

export function resumeItem(game: string, { label }: Suspended, about: string): MenuItem {
  return { label: '[R]esume', note: label, about, effects: [{ type: 'play', game, options: {}, suspended: 'resume' }] };
}

export function scoresItem(game: string, about?: string): MenuItem {
  return { label: '[S]cores', about, effects: [{ type: 'open', page: 'scores', game }] };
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

/** The start of a row in a menu or a form: the mark of the selection, and the label with its hotkey picked out. */
export function rowLabel(label: string, selected: boolean): Span[] {
  const [before, hotkey, after] = partsOf(label);
  return [
    span(selected ? '> ' : '  ', 'key', { bold: true }),
    span(before, 'plain', { bold: selected }),
    span(hotkey, 'key', { bold: true }),
    span(after, 'plain', { bold: selected }),
  ];
}

export function menuLine(
  { label, note }: MenuItem,
  selected: boolean,
  width: number,
  click = [hotkeyOf(label)],
): Span[] {
  return clickable(padLine([...rowLabel(label, selected), span(note ? `  ${note}` : '', 'accent')], width), click);
}

interface MenuView {
  title: string;
  intro: readonly Line[];
  label: string;
  lines: readonly Line[];
  selected: number;
  /** Describes the selected line. */
  about?: string;
}

/** A banner over a boxed menu, which scrolls if the window is too low for it. */
export function menuFrame({ title, intro, label, lines, selected, about = '' }: MenuView, size: Size): Frame {
  const [banner, rest] = underBanner(title, size);
  const rowsAround = ABOUT_LINES + 3;
  const area = centredIn(rest, rest.width, intro.length + 1 + lines.length + rowsAround);
  const [introRect, menuRect] = rows(area, [intro.length + 1, 'rest']);
  const room = menuRect.height - rowsAround;
  const last = lines.length - room;
  const top = clamp(selected + 2 - room, 0, last);
  return {
    title: title.toUpperCase(),
    panes: [
      banner,
      unboxed(
        introRect,
        intro.map((line) => centred(line, rest.width)),
      ),
      box(centredIn(menuRect, MENU_WIDTH, menuRect.height), label + scrollMark(top, last), [
        ...lines.slice(top, top + room),
        divider(MENU_TEXT_WIDTH),
        ...paragraph(about, MENU_TEXT_WIDTH, 'dim').slice(0, ABOUT_LINES),
      ]),
    ],
  };
}

interface MenuPage {
  /** The header line and the banner. */
  title: string;
  /** One or two lines under the banner. */
  intro: string;
  label: string;
  items: readonly MenuItem[];
  help: string[];
}

interface Selection {
  selected: number;
  /** The label that headed the menu when the selection was made. */
  first?: string;
}

/** When the head of the menu changes, as when Resume comes or goes, the selection returns to it. */
function current({ selected, first }: Selection, items: readonly MenuItem[]): Selection {
  const head = items[0]?.label;
  return { selected: (first ?? head) === head ? selected : 0, first: head };
}

/** A page that is a banner over a boxed menu. The page is asked for anew, so it follows the profile. */
export function menuScene(pageFor: (context: Context) => MenuPage): Scene {
  const screen: Screen<Selection> = {
    keys: (state, context) => {
      const { items } = pageFor(context);
      return menuKeys(items, current(state, items));
    },
    help: (_, context) => pageFor(context).help,
    view(stored, context) {
      const { title, intro, label, items } = pageFor(context);
      const state = current(stored, items);
      const lines = items.map((item, index) => menuLine(item, index === state.selected, MENU_TEXT_WIDTH));
      const about = items[state.selected]?.about;
      return menuFrame({ title, intro: wrap(intro, 76), label, lines, selected: state.selected, about }, context.size);
    },
  };
  return scene(screen, { selected: 0 });
}
