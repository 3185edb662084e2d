// The station: the first screen, which asks a new player for a name and then shows the menu.
import { DEFAULT_NAME, tidyName } from '../../common/names.ts';
import { cycle, highest, sum, untilNextBeat } from '../../common/numbers.ts';
import { displayWidth } from '../../common/text.ts';
import { type Binding, type Context, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import { contentsText, standingText } from '../../course/homework.ts';
import { mapBindings } from '../../ui/keys.ts';
import { bold, centred, clickable, divider, type Line, span } from '../../ui/line.ts';
import { type Editor, editorKeys, editorLine, editorText, editorWith } from '../../ui/line-editor.ts';
import { type MenuItem, menuKeys, menuLine, withoutBrackets } from '../../ui/menu.ts';
import { box, centredIn, type Frame, inner, type Pane, pageStart, type Rect, rows, unboxed } from '../../ui/pane.ts';
import { typeName } from '../input.ts';
import { FRAME_MS, SMOKE_HEIGHT, TRAIN_HEIGHT, titleLines, trainLines } from './art.ts';
import { isNewcomer, type MenuRow, stationMenu, type Timetable } from './menu.ts';

interface StationState {
  timetable: Timetable;
  elapsedMs: number;
  /** The opening animation is playing, and the menu is not shown yet. */
  inIntro: boolean;
  /** By its label, as items above it come and go. Without one, the first is selected. */
  selected?: string;
  /** The name, on a first run. */
  editor: Editor;
}

const INTRO_MS = 1600;

/** Every item in the order of the arrows, with the place of the selected one. */
function selectionIn(state: StationState, context: Context): { groups: MenuItem[][]; index: number } {
  const { rows: menuRows, columns } = stationMenu(state.timetable, context);
  const above = menuRows.flatMap(({ items }) => items);
  const groups = columns.map((items, column) => (column === 0 ? [...above, ...items] : [...items]));
  const index = groups.flat().findIndex(({ label }) => label === state.selected);
  return { groups, index: Math.max(0, index) };
}

function menuBindings(state: StationState, context: Context): Binding<StationState>[] {
  const { groups, index } = selectionIn(state, context);
  const items = groups.flat();
  const above = sum(stationMenu(state.timetable, context).rows.map((row) => row.items.length));
  const selecting = (at: number): StationState => ({ ...state, selected: items[at]?.label });
  const changeColumn = (key: string): Step<StationState> => {
    const startOf = (column: number): number =>
      column === 0 ? above : sum(groups.slice(0, column).map(({ length }) => length));
    const from = Math.max(
      0,
      groups.findLastIndex((_, column) => startOf(column) <= index),
    );
    const to = cycle(from, key === 'left' ? -1 : 1, groups.length);
    const isInRowAbove = index < above;
    const beside = index + (key === 'left' ? -1 : 1);
    if (isInRowAbove && beside >= 0 && beside < above) return step(selecting(beside));
    return step(selecting(Math.min(startOf(to) + Math.max(0, index - startOf(from)), startOf(to + 1) - 1)));
  };
  return [
    { keys: ['left', 'right'], label: 'change column', run: changeColumn },
    ...mapBindings(menuKeys(items, { selected: index }), (next) => ({
      ...next,
      state: selecting(next.state.selected),
    })),
  ];
}

function helpOf({ timetable }: StationState, context: Context): string[] {
  const set = stationMenu(timetable, context).homework.map((progress) => {
    const { homework } = progress;
    return `${homework.title} (${contentsText(homework)}): ${standingText(progress, context.now)}`;
  });
  return [
    ...(set.length > 0 ? [['Your homework. W goes to the next item of the first.', ...set].join('\n')] : []),
    'Press the letter in brackets, in either case, or choose with the arrows and Enter, or click. Space continues what you played last.',
    timetable.games.map(({ menuLabel, blurb }) => `${withoutBrackets(menuLabel)}: ${blurb}`).join('\n'),
    'Esc goes back from anywhere, and keeps any game but a race for later. Every function key has a Ctrl twin.',
  ];
}

function keys(current: StationState, context: Context): Binding<StationState>[] {
  const state = { ...current, inIntro: false };
  const skip: Binding<StationState>[] = current.inIntro
    ? [{ keys: ['enter', 'up', 'down', 'left', 'right'], label: 'skip the entrance', run: () => step(state) }]
    : [];
  const stay: Binding<StationState> = { keys: ['escape'], label: 'stay at the station', run: () => step(state) };
  if (context.player.id === '') {
    const name = tidyName(editorText(state.editor)) || DEFAULT_NAME;
    return [
      ...skip,
      {
        keys: ['enter'],
        label: 'board',
        run: () => step({ ...state, editor: editorWith() }, { type: 'switch-player', name }),
      },
      ...editorKeys(state.editor, (editor) => step({ ...state, editor })),
      stay,
    ];
  }
  const { continuation } = stationMenu(state.timetable, context);
  const carryOn: Binding<StationState>[] =
    continuation && !current.inIntro
      ? [{ keys: [' '], label: 'continue', run: () => step(state, ...continuation.effects) }]
      : [];
  return [...skip, ...carryOn, ...menuBindings(state, context), stay];
}

const stationScreen: Screen<StationState> = {
  keys,
  view: stationView,
  help: helpOf,
  tickMs: ({ elapsedMs }, { settings }) => (settings.animation ? untilNextBeat(elapsedMs, FRAME_MS) : undefined),
  update(state, event, { player }) {
    if (event.type === 'tick') {
      const elapsedMs = state.elapsedMs + event.ms;
      return step({ ...state, elapsedMs, inIntro: state.inIntro && elapsedMs < INTRO_MS });
    }
    const skipsOnly = player.id !== '' || (state.inIntro && event.type === 'key' && event.name === ' ');
    const typed = skipsOnly ? step(state.editor) : typeName(state.editor, event);
    return { ...typed, state: { ...state, inIntro: false, editor: typed.state } };
  },
};

export function stationScene(timetable: Timetable, context: Context, withIntro: boolean): Scene {
  const inIntro = withIntro && context.settings.animation;
  return scene(stationScreen, { timetable, elapsedMs: 0, inIntro, editor: editorWith() });
}

const COLUMN_WIDTHS = [42, 17, 13];
const MENU_WIDTH = 76;
/** Borders, and the divider under the rows at the top. */
const MENU_EXTRA_ROWS = 3;
const TITLE_HEIGHT = 4;

function rowLine({ items, width }: MenuRow, chosen: MenuItem | undefined, wholeWidth: number): Line {
  return items.flatMap((item, at) =>
    menuLine(item, item === chosen, at < items.length - 1 ? width : wholeWidth - at * width),
  );
}

function menuPanes(state: StationState, context: Context, greeting: Rect, rect: Rect): Pane[] {
  const { rows: menuRows, columns, homework, continuation } = stationMenu(state.timetable, context);
  const [games = []] = columns;
  const { groups, index } = selectionIn(state, context);
  const chosen = groups.flat()[index];
  const above = menuRows.map((row) => rowLine(row, chosen, inner(rect).width));
  const rowCount = rect.height - MENU_EXTRA_ROWS - above.length;
  const first = pageStart(Math.max(0, games.indexOf(chosen as MenuItem)), rowCount);
  const range = `${first + 1}-${Math.min(games.length, first + rowCount)} of ${games.length}`;
  const label = games.length > rowCount ? `Departures · games ${range}` : 'Departures';
  const lines = Array.from({ length: rowCount }, (_, row) =>
    columns.flatMap((items, column) => {
      const item = items[column === 0 ? first + row : row];
      const width = COLUMN_WIDTHS[column] ?? 0;
      return item ? menuLine(item, item === chosen, width) : [{ text: ' '.repeat(width) }];
    }),
  );
  const advice =
    continuation && !isNewcomer(context.profile)
      ? clickable(
          [
            bold('Space', 'key'),
            `${displayWidth(context.player.name + continuation.label) > 42 ? ':' : ' continues'} ${continuation.label}.`,
          ],
          [' '],
        )
      : homework[0]?.next
        ? [bold('W', 'key'), ' starts your homework.']
        : continuation
          ? clickable([bold('Space', 'key'), ' starts the Grand Tour.'], [' '])
          : ['Where to today?'];
  // On the lower border, where it takes no row.
  const about = ` ${chosen?.about ?? ''} `;
  const welcome = ['Welcome aboard, ', bold(context.player.name, 'accent'), '. ', ...advice];
  return [
    unboxed(greeting, [centred(welcome, greeting.width)]),
    box(rect, label, [...above, divider(inner(rect).width), ...lines]),
    unboxed({ x: rect.x + 2, y: rect.y + rect.height - 1, width: displayWidth(about), height: 1 }, [
      [span(about, 'dim')],
    ]),
  ];
}

function namePane({ editor }: StationState, area: Rect): Pane {
  const rect = centredIn(area, 52, 7);
  return box(rect, 'Tickets, please', [
    'What name shall we put on your ticket?',
    '',
    editorLine(editor, inner(rect).width),
    '',
    [bold('Enter', 'key'), span(` boards. Leave it blank for ${DEFAULT_NAME}.`, 'dim')],
  ]);
}

function stationView(state: StationState, context: Context): Frame {
  const whole = { x: 0, y: 0, ...context.size };
  const { rows: menuRows, columns, carriages } = stationMenu(state.timetable, context);
  const wanted = highest(columns.map(({ length }) => length)) + menuRows.length + MENU_EXTRA_ROWS;
  // A long menu takes the rows of the train's smoke, and past that it is shown a page at a time.
  const free = inner(whole).height - TITLE_HEIGHT - 1;
  const menuHeight = Math.min(wanted, free - TRAIN_HEIGHT + SMOKE_HEIGHT);
  const [upper, trainArea] = rows(inner(whole), ['rest', Math.min(TRAIN_HEIGHT, free - menuHeight)]);
  const gap = upper.height > TITLE_HEIGHT + menuHeight + 4 ? 1 : 0;
  const [title, , greeting, , middle] = rows(centredIn(upper, upper.width, TITLE_HEIGHT + menuHeight + 1 + gap * 2), [
    TITLE_HEIGHT,
    gap,
    1,
    gap,
    menuHeight,
  ]);
  const frame = context.settings.animation ? Math.floor(state.elapsedMs / FRAME_MS) : undefined;
  const panes: Pane[] = [
    box(whole, '', []),
    unboxed(title, titleLines(context.library, title.width)),
    unboxed(trainArea, trainLines(context.library, carriages, frame, trainArea.width).slice(-trainArea.height)),
  ];
  if (state.inIntro) {
    const lines = [
      centred([bold('Riddle Express', 'title'), ' is now arriving. All aboard!'], middle.width),
      '',
      centred([span('Press any key', 'dim')], middle.width),
    ];
    return { panes: [...panes, unboxed(centredIn(middle, middle.width, 3), lines)] };
  }
  if (context.player.id === '') return { panes: [...panes, namePane(state, middle)] };
  return { panes: [...panes, ...menuPanes(state, context, greeting, centredIn(middle, MENU_WIDTH, menuHeight))] };
}
