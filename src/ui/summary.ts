import { clamp, highest } from '../common/numbers.ts';
import type { Panel, Summary } from '../core/game.ts';
import {
  type Binding,
  type Context,
  type Effect,
  type Scene,
  type Screen,
  type Step,
  scene,
  step,
} from '../core/screen.ts';
import { JUST_OPENED, onceSettled, SETTLED, type Settling, settled, settlingWait } from './keys.ts';
import { centred, type Line } from './line.ts';
import { hotkeyOf, type MenuItem, menuKeys, menuLine, scoresItem, withoutBrackets } from './menu.ts';
import {
  body,
  box,
  centredIn,
  columns,
  inner,
  lastTop,
  type Pane,
  type Rect,
  rows,
  type Size,
  scrolledBox,
  unboxed,
} from './pane.ts';

interface SummaryState {
  selected: number;
  /** The first line shown of a panel that is too long for its box. */
  top: number;
  shownMs: number;
  settling: Settling;
}

interface PlacedPanel {
  label?: string;
  rect: Rect;
  lines: readonly Line[];
}

interface Layout {
  /** None where there is no room for it. */
  picture?: Rect;
  headline: Rect;
  panels: PlacedPanel[];
  menu: Rect;
}

const WIDEST = 100;
/** A summary fills an 80x24 window, and grows beyond that only as far as it has a use for the rows. */
const LEAST_HEIGHT = 22;
const HEIGHT_WITH_GROWING_PICTURE = 30;
const BORDER_ROWS = 2;

/** The last two of a summary's next steps. */
export function closingItems(game: string): MenuItem[] {
  return [scoresItem(game), { label: '[B]ack', effects: [{ type: 'back' }] }];
}

function placed({ label, lines }: Panel, rect: Rect): PlacedPanel {
  const { width, height } = label === undefined ? rect : inner(rect);
  return { label, rect, lines: lines(width, height) };
}

function wantedHeight(panel: Panel, rect: Rect): number {
  return placed(panel, rect).lines.length + (panel.label === undefined ? 0 : BORDER_ROWS);
}

function menuWidth(items: readonly MenuItem[]): number {
  // The border, the margins and the mark of the selected item.
  return 8 + highest(items.map(({ label, note }) => label.length + (note ? note.length + 2 : 0)));
}

/** Where rows are short, the panels give way first, down to the height of the menu, and then the picture. */
function layoutOf({ picture, headline, widePanel, panels, next, nextInFooter }: Summary, size: Size): Layout {
  const whole = centredIn(body(size), WIDEST, size.height);
  const shares = [...panels.map(({ width }) => width ?? ('rest' as const)), nextInFooter ? 0 : menuWidth(next)];
  const strips = columns(whole, shares);
  const menuHeight = next.length + BORDER_ROWS;
  const panelsHeight = highest([
    menuHeight,
    ...panels.map((panel, index) => wantedHeight(panel, strips[index] as Rect)),
  ]);
  // A panel without a box cannot be paged through, so it needs the rows of its shortest form.
  const unboxedHeights = panels.map(({ label, lines }) => (label === undefined ? lines(whole.width, 0).length : 0));
  const leastPanelsHeight = widePanel ? panelsHeight : highest([menuHeight, ...unboxedHeights]);
  const room = whole.height - headline.length - leastPanelsHeight;
  const wideHeight = widePanel ? Math.min(room, wantedHeight(widePanel, whole)) : 0;
  const pictureHeight = picture.height <= room - wideHeight ? picture.height : 0;

  const needed = pictureHeight + headline.length + wideHeight + panelsHeight;
  const gap = headline.length > 0 && needed + 2 <= whole.height ? 1 : 0;
  const height = Math.max(needed + 2 * gap, picture.grows ? HEIGHT_WITH_GROWING_PICTURE : LEAST_HEIGHT);
  const grows = picture.grows && pictureHeight > 0;
  const [pictureRect, , headlineRect, , wideRect, bottom] = rows(centredIn(whole, WIDEST, height), [
    grows ? 'rest' : pictureHeight,
    gap,
    headline.length,
    gap,
    wideHeight,
    grows ? panelsHeight : 'rest',
  ]);
  const cells = columns(bottom, shares);
  return {
    picture: pictureHeight > 0 ? pictureRect : undefined,
    headline: headlineRect,
    panels: [
      ...(widePanel ? [placed(widePanel, wideRect)] : []),
      ...panels.map((panel, index) => placed(panel, cells[index] as Rect)),
    ],
    menu: cells.at(-1) as Rect,
  };
}

function menuPane(rect: Rect, items: readonly MenuItem[], selected: number): Pane {
  const lines = items.map((item, index) => menuLine(item, index === selected, inner(rect).width));
  return box(rect, 'What next?', lines);
}

function panesOf(summary: Summary, { selected, top, shownMs }: SummaryState, size: Size): Pane[] {
  const { picture, headline, panels, menu } = layoutOf(summary, size);
  const headlineLines = summary.headline.map((line) => centred(line, headline.width));
  return [
    ...(picture ? [summary.picture.draw(picture, shownMs)] : []),
    ...(headlineLines.length > 0 ? [unboxed(headline, headlineLines)] : []),
    ...panels.map(({ label, rect, lines }) =>
      label === undefined ? unboxed(rect, lines) : scrolledBox(rect, label, lines, top),
    ),
    ...(summary.nextInFooter ? [] : [menuPane(menu, summary.next, selected)]),
  ];
}

function footerKeys(items: readonly MenuItem[], state: SummaryState): Binding<SummaryState>[] {
  return [
    ...items.map(({ label, effects }, index) => ({
      keys: [index === 0 ? 'enter' : hotkeyOf(label)],
      label: withoutBrackets(label).toLowerCase(),
      run: () => step(state, ...effects),
    })),
    { keys: ['escape'], label: 'back', run: () => step(state, { type: 'back' }) },
  ];
}

function pagingKeys(summary: Summary, state: SummaryState, size: Size): Binding<SummaryState>[] {
  const long = layoutOf(summary, size).panels.filter(
    ({ label, lines, rect }) => label !== undefined && lastTop(lines, rect) > 0,
  );
  if (long.length === 0) return [];
  const last = highest(long.map(({ lines, rect }) => lastTop(lines, rect)));
  const page = Math.min(...long.map(({ rect }) => inner(rect).height));
  const run = (key: string): Step<SummaryState> =>
    step({ ...state, top: clamp(state.top + (key === 'pageup' ? -page : page), 0, last) });
  return [{ keys: ['pagedown', 'pageup'], label: 'read on', run }];
}

/** The screen that ends every game. The summary is asked for anew, so that it follows the profile and the date. */
export function summaryScene(summaryFor: (context: Context) => Summary, opening: Context): Scene {
  const screen: Screen<SummaryState> = {
    help: (_, context) => summaryFor(context).help,
    keys(state, context) {
      const summary = summaryFor(context);
      const nextKeys = summary.nextInFooter ? footerKeys(summary.next, state) : menuKeys(summary.next, state);
      return onceSettled(state, [...nextKeys, ...pagingKeys(summary, state, context.size)]);
    },
    tickMs: ({ shownMs, settling }, context) =>
      summaryFor(context).picture.nextFrameMs?.(shownMs) ?? settlingWait(settling),
    update: (state, event) =>
      step({
        ...state,
        shownMs: state.shownMs + (event.type === 'tick' ? event.ms : 0),
        settling: settled(state.settling, event),
      }),
    view(state, context) {
      const summary = summaryFor(context);
      return { title: summary.title, panes: panesOf(summary, state, context.size) };
    },
  };
  const { interruptsTyping, farewell } = summaryFor(opening);
  const effects: Effect[] = farewell === undefined ? [] : [{ type: 'farewell', text: farewell }];
  return scene(
    screen,
    { selected: 0, top: 0, shownMs: 0, settling: interruptsTyping ? JUST_OPENED : SETTLED },
    ...effects,
  );
}
