import { sameName } from '../../common/names.ts';
import { ordinal, pad } from '../../common/text.ts';
import type { ResultColumns } from '../../core/online/game.ts';
import { SMALL_ROOM } from '../../core/online/limits.ts';
import { bold, centred, hanging, type Line, lineWidth, padLine, paragraph, span } from '../../ui/line.ts';
import {
  body,
  box,
  inner,
  type Pane,
  type Rect,
  rows,
  type Size,
  scrolledBox,
  unboxed,
  underBanner,
} from '../../ui/pane.ts';
import type { Results, RoomView, Standing } from '../protocol/server-messages.ts';
import { adviceLine } from './waiting.ts';

/** A list that may scroll, and the panes around it. */
export interface Listing {
  panes: Pane[];
  rect: Rect;
  label: string;
  lines: Line[];
}

/** Someone who came after the game has a row, but no place. */
type Row = Pick<Standing, 'id' | 'name' | 'won'> & Partial<Standing>;

const TONIGHT_WIDTH = 9;

function inCells(columns: ResultColumns['columns'], cells: readonly string[]): string {
  return cells
    .slice(0, columns.length)
    .map((cell, index) => cell.padEnd(columns[index]?.[1] ?? 0))
    .join('');
}

function tonightText(room: RoomView, { name, points }: Row): string {
  const total = room.evening.totals.find((each) => sameName(each.name, name));
  return `${total?.points ?? 0}${points ? ` (+${points})` : ''}`;
}

function standingLine(room: RoomView, columns: ResultColumns['columns'], standing: Row, nameWidth: number): Line {
  const { id, name, won, place, cells = [], note } = standing;
  const member = room.members.find((candidate) => candidate.id === id);
  const mark = !member
    ? span('left', 'dim')
    : member.away
      ? span('away', 'warn')
      : bold(member.ready && !member.computer ? '✓' : '', 'good');
  return [
    span(`${place ?? ''}`.padStart(2), 'dim'),
    bold(won ? ' ★ ' : '   ', 'key'),
    id === room.you ? bold(pad(name, nameWidth), 'key') : pad(name, nameWidth),
    ' ',
    ...padLine([mark], 5),
    span(tonightText(room, standing).padEnd(TONIGHT_WIDTH), 'accent'),
    ' ',
    inCells(columns, cells),
    span(note ?? '', 'dim'),
  ];
}

/** A last cell too long for its column gets lines of its own. */
function overflowLines({ cells, note }: Row, line: Line, width: number): Line[] {
  return lineWidth(line) <= width
    ? []
    : hanging(span('     ', 'plain'), note ?? cells?.at(-1) ?? '', width, 'dim').slice(0, 2);
}

/** Nothing for a winner, or where the winner's name says it all. */
function ownPlaceText(you: number, standings: readonly Standing[]): string {
  const own = standings.find(({ id }) => id === you);
  if (!own || own.won || standings.length <= 2) return '';
  return own.points ? ` You came ${ordinal(own.place)} of ${standings.length}.` : ' You did not score.';
}

function headline({ you }: RoomView, standings: readonly Standing[]): string {
  const winners = standings.filter(({ won }) => won).map(({ name }) => name);
  const names = winners.length > 3 ? `${winners.length} players` : winners.join(' and ');
  const place = ownPlaceText(you, standings);
  return winners.length === 0 ? 'No winner this time.' : `${names} ${winners.length === 1 ? 'wins' : 'win'}!${place}`;
}

export function footerPane(room: RoomView, invite: string, rect: Rect): Pane {
  return box(rect, '', [adviceLine(room), [span(`Invite: ${invite}`, 'dim', { copyable: true })]]);
}

export function resultsListing(
  room: RoomView,
  { standings, remark }: Results,
  columns: ResultColumns['columns'],
  invite: string,
  size: Size,
): Listing {
  const isCrowded = room.members.length > SMALL_ROOM || standings.length > SMALL_ROOM;
  const [banner, rest] = isCrowded && size.height < 30 ? [undefined, body(size)] : underBanner('Results', size, 0);
  const remarkLines = isCrowded && remark ? paragraph(remark, rest.width - 2).slice(0, 2) : [];
  const [top, middle, bottom] = rows(rest, [1 + remarkLines.length, 'rest', 4]);
  const { width, height } = inner(middle);
  const newcomers = room.members
    .filter(({ id }) => !standings.some((standing) => standing.id === id))
    .map(({ id, name }) => ({ id, name, won: false, note: 'has just boarded' }));
  const nameWidth = width > 90 ? 24 : 13;
  const listed = [...standings, ...newcomers].map((standing) => ({
    standing,
    line: standingLine(room, columns, standing, nameWidth),
  }));
  const roomy = listed.flatMap(({ standing, line }) => [line, ...overflowLines(standing, line, width)]);
  const heading = `     ${pad('Player', nameWidth + 6)}${pad('Tonight', TONIGHT_WIDTH + 1)}`;
  const lines = [
    [
      bold(
        heading +
          inCells(
            columns,
            columns.map(([title]) => title),
          ),
        'accent',
      ),
    ],
    ...(isCrowded || roomy.length < height ? roomy : listed.map(({ line }) => line)),
    ...(isCrowded || !remark ? [] : ['', ...paragraph(remark, width)]),
  ];
  const topLines = [[bold(headline(room, standings), 'title')], ...remarkLines].map((line) => centred(line, top.width));
  return {
    panes: [...(banner ? [banner] : []), unboxed(top, topLines), footerPane(room, invite, bottom)],
    rect: middle,
    label: `Game ${room.evening.games}`,
    lines,
  };
}

/** The first line is a heading, which stays in place. */
export function listingPanes({ panes, rect, label, lines }: Listing, top: number): Pane[] {
  const scrolled = scrolledBox(rect, label, lines, top);
  return [...panes, { ...scrolled, lines: [lines[0] ?? '', ...scrolled.lines.slice(1)] }];
}
