import { bold, centred, divider, type Line, PAINTS, span } from '../../core/line.ts';
import { editorLine } from '../../core/line-editor.ts';
import { menuLine } from '../../core/menu.ts';
import { DEFAULT_NAME } from '../../core/names.ts';
import { box, centredIn, type Frame, inner, type Pane, type Rect, rows, unboxed } from '../../core/pane.ts';
import type { Context } from '../../core/screen.ts';
import { menuColumns } from './menu-items.ts';
import type { StationState } from './state.ts';
import { FRAME_MS, TRAIN_HEIGHT, trainLines } from './train.ts';

const COLUMN_WIDTHS = [40, 15, 13];
const MENU = { width: 72, height: 9 };
const TITLE_HEIGHT = 4;

function titleLines({ art }: StationState, width: number): Line[] {
  // A letter ends at a column that is blank in every row.
  const outline = [...(art.title[0] ?? '')].map((_, column) =>
    art.title.every((row) => row[column] === ' ') ? ' ' : '#',
  );
  const letters = [...outline.join('').matchAll(/#+ */g)];
  return art.title.map((row) =>
    centred(
      letters.map(({ 0: letter, index }, count) =>
        bold(row.slice(index, index + letter.length), PAINTS[count % PAINTS.length]),
      ),
      width,
    ),
  );
}

function menuPanes(
  { games, selected }: StationState,
  { player, profile }: Context,
  greeting: Rect,
  rect: Rect,
): Pane[] {
  const columns = menuColumns(games, profile);
  const chosen = columns.flat()[selected];
  const lines = Array.from({ length: MENU.height - 4 }, (_, row) =>
    columns.flatMap((items, column) => {
      const item = items[row];
      const width = COLUMN_WIDTHS[column] ?? 0;
      return item ? menuLine(item, item === chosen, width) : [{ text: ' '.repeat(width) }];
    }),
  );
  const welcome = ['Welcome aboard, ', bold(player.name, 'accent'), '. Each riddle has a one-word answer.'];
  return [
    unboxed(greeting, [centred(welcome, greeting.width)]),
    box(rect, 'Departures', [...lines, divider(inner(rect).width), [span(chosen?.about ?? '', 'dim')]]),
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
  const whole = { x: 0, y: 0, ...context.size };
  const [upper, trainArea] = rows(inner(whole), ['rest', TRAIN_HEIGHT]);
  const gap = upper.height > TITLE_HEIGHT + MENU.height + 4 ? 1 : 0;
  const [title, , greeting, , middle] = rows(centredIn(upper, upper.width, TITLE_HEIGHT + MENU.height + 1 + gap * 2), [
    TITLE_HEIGHT,
    gap,
    1,
    gap,
    MENU.height,
  ]);
  const frame = context.settings.animation ? Math.floor(state.elapsedMs / FRAME_MS) : 0;
  const start = context.settings.animation ? trainArea.width - 46 : (trainArea.width - 44) >> 1;
  const panes: Pane[] = [
    box(whole, '', []),
    unboxed(title, titleLines(state, title.width)),
    unboxed(trainArea, trainLines(state.art, frame, start - frame, trainArea.width)),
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
  return { panes: [...panes, ...menuPanes(state, context, greeting, centredIn(middle, MENU.width, MENU.height))] };
}
