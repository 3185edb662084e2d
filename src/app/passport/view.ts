import { highest, sum } from '../../common/numbers.ts';
import { truncate } from '../../common/text.ts';
import type { Library } from '../../core/library.ts';
import type { Context } from '../../core/screen.ts';
import {
  arrowsBetween,
  bold,
  clickable,
  divider,
  type Line,
  padLine,
  type Span,
  span,
  spansOf,
  spread,
} from '../../ui/line.ts';
import {
  body,
  box,
  centredIn,
  columns,
  inner,
  type Pane,
  pageStart,
  type Rect,
  rows,
  underBanner,
} from '../../ui/pane.ts';
import { isEarned, percentOf, RECENT_GAMES, STAMP_SIZE, stampPicture, type Trend } from '../scores/standing.ts';
import type { GameSummary, Passport } from './contents.ts';

/** Borders, a divider and the line that describes the selected stamp. */
const STAMP_EXTRA_ROWS = 4;
const BANNER_HEIGHT = 3;

const directionOf = ({ change }: Trend): Line => (change ? [change.direction] : '');

function cells(widths: readonly number[], lines: readonly Line[]): Line {
  return lines.flatMap((line, index) => padLine(line, widths[index] ?? 0));
}

function widePane({ name, games }: Passport, rect: Rect): Pane {
  const extra = Math.floor((inner(rect).width - 76) / 6);
  const widths = [9, 7, 10, RECENT_GAMES + 2, 13, 25].map((width) => width + extra);
  const heading = ['Line', 'Games', 'Best', `Last ${RECENT_GAMES}`, 'Trend', 'So far'].map((title) => [
    span(title, 'dim'),
  ]);
  const row = ({ game, played, best, trend, tally }: GameSummary): Line[] => [
    [bold(game)],
    `${played}`,
    [bold(best, 'accent')],
    [span(trend.sparkline, 'key')],
    directionOf(trend),
    tally,
  ];
  return box(
    rect,
    name,
    [heading, ...games.map(row)].map((lines) => cells(widths, lines)),
  );
}

function narrowPane({ name, games }: Passport, rect: Rect, linesPerGame: number): Pane {
  const rest = inner(rect).width - 9;
  const lines = games.flatMap(({ game, best, trend, tally }) =>
    [
      cells([9, 15, rest - 15], [[bold(game)], [span('best ', 'dim'), bold(best, 'accent')], directionOf(trend)]),
      cells([9, rest], ['', tally]),
    ].slice(0, linesPerGame),
  );
  return box(rect, name, lines);
}

/** One passport or two, over their stamps, and under a banner if there is room. */
export function passportPanes(passports: readonly Passport[], selected: number, { size, library }: Context): Pane[] {
  const first = passports[0] as Passport;
  const paired = passports.length > 1;
  // Side by side, the tallies are left out if they would put the stamps on more than two pages.
  const linesPerGame =
    2 * first.games.length + 2 + STAMP_EXTRA_ROWS + stampGrid(passports).rows / 2 < body(size).height ? 2 : 1;
  const upperHeight = paired ? linesPerGame * first.games.length + 2 : first.games.length + 3;
  const height = upperHeight + stampGrid(passports).rows + STAMP_EXTRA_ROWS;
  const [banner, beneath] = underBanner('Passport', size, 0);
  const hasBanner = height + BANNER_HEIGHT <= body(size).height;
  const [upper, lower] = rows(centredIn(hasBanner ? beneath : body(size), size.width, height), [upperHeight, 'rest']);
  const summaries = paired
    ? columns(upper, ['rest', 'rest']).map((rect, side) => narrowPane(passports[side] as Passport, rect, linesPerGame))
    : [widePane(first, upper)];
  return [...(hasBanner ? [banner] : []), ...summaries, stampsPane(passports, selected, lower, library)];
}

const [NARROW_COLUMNS, WIDE_COLUMNS] = [3, 4];
/** The room in a box at 80x24, and what a stamp's cursor and mark take of it. */
const [LEAST_WIDTH, MARKS_WIDTH] = [76, 4];

interface StampGrid {
  rows: number;
  columns: number;
  /** Each column's own width, where the picture stands at the foot of the last. Otherwise it stands beside them. */
  widths?: number[];
}

/** One passport takes a fourth column if its titles allow it, so that all its stamps are in sight. */
export function stampGrid(passports: readonly Passport[]): StampGrid {
  const { stamps } = passports[0] as Passport;
  const rows = Math.ceil((stamps.length + STAMP_SIZE.height) / WIDE_COLUMNS);
  const widths = Array.from(
    { length: WIDE_COLUMNS },
    (_, column) =>
      MARKS_WIDTH + highest(stamps.slice(column * rows, (column + 1) * rows).map(({ title }) => title.length)),
  );
  if (passports.length === 1 && sum(widths) <= LEAST_WIDTH) return { rows, columns: WIDE_COLUMNS, widths };
  return { rows: Math.ceil(stamps.length / NARROW_COLUMNS), columns: NARROW_COLUMNS };
}

const markOf = (earned: boolean): Span => (earned ? bold('★', 'good') : span('·', 'dim'));

function labelOf(passports: readonly Passport[], width: number): string {
  const counts = passports.map(({ name, stamps }) => {
    const count = `${stamps.filter(isEarned).length} of ${stamps.length}`;
    return passports.length > 1 ? `${truncate(name, (width >> 1) - 16)} ${count}` : count;
  });
  return `Stamps: ${counts.join(', ')}`;
}

/** Runs down the columns. With two passports, each stamp has a left mark and a right one. */
function stampsPane(passports: readonly Passport[], selected: number, rect: Rect, library: Library): Pane {
  const first = passports[0] as Passport;
  const { width, height } = inner(rect);
  const { rows: rowCount, columns: columnCount, widths } = stampGrid(passports);
  const widthOf = (column: number): number =>
    widths
      ? Number(widths[column]) + Math.floor((width - sum(widths)) / columnCount)
      : Math.floor((width - STAMP_SIZE.width - 1) / columnCount);
  const earnedBy = (index: number): boolean[] => passports.map(({ stamps }) => isEarned(stamps[index]));
  const cell = (index: number): Line => {
    const title = first.stamps[index]?.title;
    if (title === undefined) return '';
    const tone = earnedBy(index).includes(true) ? 'plain' : 'dim';
    const cursor = bold(index === selected ? '> ' : '  ', 'key');
    return [
      cursor,
      ...earnedBy(index).flatMap((earned) => [markOf(earned), ' ']),
      span(title, tone, { inverse: index === selected }),
    ];
  };
  const grid = Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: columnCount }, (_, column) =>
      clickable(
        padLine(cell(column * rowCount + row), widthOf(column)),
        arrowsBetween(selected, Math.min(first.stamps.length - 1, column * rowCount + row)),
      ),
    ),
  );
  const top = pageStart(selected % rowCount, height - 1);
  const rule = height > rowCount + 1 ? [divider(width)] : [];
  const stamp = first.stamps[selected] as Passport['stamps'][number];
  const { game, feat } = stamp;
  const progress = stamp.share > 0 ? `${percentOf(stamp)}% there` : 'not yet';
  const status = passports.length > 1 ? '' : [markOf(isEarned(stamp)), ` ${isEarned(stamp) ? 'earned' : progress}`];
  const pages = Math.ceil(rowCount / (height - 1));
  const page = pages > 1 ? ` · page ${top / (height - 1) + 1} of ${pages}` : '';
  const length = Math.min(rowCount, height - 1);
  const picture = stampPicture(stamp, library);
  const pictureTop = Math.max(0, (length - STAMP_SIZE.height) >> (widths ? 0 : 1));
  const shown = Array.from({ length }, (_, row): Line => {
    const [cells = [], drawn = ''] = [grid[top + row], picture[row - pictureTop]];
    if (!widths) return spread(cells.flat(), drawn, width);
    const isFree = (columnCount - 1) * rowCount + top + row >= first.stamps.length;
    return isFree ? [...cells.slice(0, -1).flat(), '    ', ...spansOf(drawn)] : cells.flat();
  });
  return box(rect, labelOf(passports, width - page.length) + page, [
    ...shown,
    ...rule,
    spread([span(`${game}: `, 'dim'), span(`${feat}.`, 'accent')], status, width),
  ]);
}
