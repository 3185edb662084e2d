import { DEFAULT_NAME } from '../../common/names.ts';
import { displayWidth } from '../../common/text.ts';
import type { Context } from '../../core/screen.ts';
import { ART_COLOURS, bold, centred, clickable, divider, type Line, type Span, span } from '../../ui/line.ts';
import { editorLine } from '../../ui/line-editor.ts';
import { menuLine } from '../../ui/menu.ts';
import { box, centredIn, type Frame, inner, type Pane, pageStart, type Rect, rows, unboxed } from '../../ui/pane.ts';
import { type StationArt, stationArt } from './art.ts';
import { isNewcomer } from './continuation.ts';
import { stationMenu } from './menu-items.ts';
import type { StationState } from './state.ts';
import { FRAME_MS, SMOKE_HEIGHT, TRAIN_HEIGHT, trainLines } from './train.ts';

const COLUMN_WIDTHS = [40, 15, 13];
const MENU_WIDTH = 72;
/** Borders, a divider and the line that describes the selected item. */
const MENU_EXTRA_ROWS = 4;
const TITLE_HEIGHT = 4;

function titleLines(art: StationArt, width: number): Line[] {
  const coloured = (letter: string, index: number): Span => bold(letter, ART_COLOURS[index % ART_COLOURS.length]);
  return art.title.map((letters) => centred(letters.map(coloured), width));
}

function menuPanes({ games, selected }: StationState, context: Context, greeting: Rect, rect: Rect): Pane[] {
  const { columns, continuation } = stationMenu(games, context);
  const chosen = columns.flat()[selected];
  const rowCount = rect.height - MENU_EXTRA_ROWS;
  const first = selected < games.length ? pageStart(selected, rowCount) : 0;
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
      : ['Each riddle has a one-word answer.'];
  const welcome = ['Welcome aboard, ', bold(context.player.name, 'accent'), '. ', ...advice];
  return [
    unboxed(greeting, [centred(welcome, greeting.width)]),
    box(rect, label, [...lines, divider(inner(rect).width), [span(chosen?.about ?? '', 'dim')]]),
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

export function stationView(state: StationState, context: Context): Frame {
  const art = stationArt(context.library);
  const whole = { x: 0, y: 0, ...context.size };
  const wanted = Math.max(...stationMenu(state.games, context).columns.map(({ length }) => length)) + MENU_EXTRA_ROWS;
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
  const frame = context.settings.animation ? Math.floor(state.elapsedMs / FRAME_MS) : 0;
  const start = context.settings.animation ? trainArea.width - 46 : (trainArea.width - 44) >> 1;
  const panes: Pane[] = [
    box(whole, '', []),
    unboxed(title, titleLines(art, title.width)),
    unboxed(trainArea, trainLines(art, frame, start - frame, trainArea.width).slice(-trainArea.height)),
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
