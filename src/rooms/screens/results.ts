import { sameName } from '../../common/names.ts';
import { counted, ordinal, pad } from '../../common/text.ts';
import { type ResultColumns, SMALL_ROOM } from '../../core/online.ts';
import { partingLines } from '../../ui/computers.ts';
import { bold, centred, hanging, type Line, lineWidth, padLine, paragraph, span, type Tone } from '../../ui/line.ts';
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
import type { Results, RoomView, Standing, Total } from '../protocol/server-messages.ts';
import { adviceLine } from './lobby.ts';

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

function footerPane(room: RoomView, invite: string, rect: Rect): Pane {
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
  const computer = standings.find(({ id }) => room.members.some((member) => member.id === id && member.computer));
  if (computer && lines.length + 2 <= height) lines.push('', ...partingLines(computer.name, computer.won));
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

const STEP_WIDTH = 24;
const PODIUM_HEIGHT = 7;
/** From left to right: whose step it is, and how far below the highest. */
const STEPS: readonly { index: number; drop: number; tone: Tone }[] = [
  { index: 1, drop: 1, tone: 'cyan' },
  { index: 0, drop: 0, tone: 'gold' },
  { index: 2, drop: 2, tone: 'red' },
];

function placeOf(totals: readonly Total[], { points, wins }: Total): number {
  return totals.findIndex((other) => other.points === points && other.wins === wins) + 1;
}

function stepLines(totals: readonly Total[], { index, drop, tone }: (typeof STEPS)[number]): Line[] {
  const total = totals[index];
  if (!total) return [];
  const place = placeOf(totals, total);
  const wall = (text: string): Line => [
    span('│', tone),
    ...padLine(centred([bold(text, tone)], STEP_WIDTH - 2), STEP_WIDTH - 2),
    span('│', tone),
  ];
  return [
    ...Array<Line>(drop).fill(''),
    centred([bold(place === 1 ? '\\o/' : 'o', tone)], STEP_WIDTH),
    centred([bold(total.name)], STEP_WIDTH),
    [span(`┌${'─'.repeat(STEP_WIDTH - 2)}┐`, tone)],
    wall(ordinal(place)),
    wall(counted(total.points, 'point')),
    wall(''),
    wall(''),
  ];
}

export function podiumListing(room: RoomView, invite: string, size: Size): Listing {
  const { games, totals } = room.evening;
  const [top, middle, bottom] = rows(body(size), [PODIUM_HEIGHT, 'rest', 4]);
  const steps = STEPS.map((step) => stepLines(totals, step));
  const picture = Array.from({ length: PODIUM_HEIGHT }, (_, row) =>
    centred(
      steps.flatMap((lines) => padLine(lines[row] ?? '', STEP_WIDTH)),
      top.width,
    ),
  );
  const own = room.members.find(({ id }) => id === room.you)?.name ?? '';
  const ownTotal = totals.find(({ name }) => sameName(name, own));
  const lines = totals.map((total): Line => {
    const name = pad(`${total.name}${total.computer ? ` (${total.computer})` : ''}`, 30);
    return [
      span(`${placeOf(totals, total)}  `.padStart(5), 'dim'),
      total === ownTotal ? bold(name, 'key') : name,
      span(pad(`${total.points}`, 9), 'accent'),
      `${total.wins}`,
    ];
  });
  return {
    panes: [unboxed(top, picture), footerPane(room, invite, bottom)],
    rect: middle,
    label: `The evening, after ${counted(games, 'game')}${ownTotal ? ` · you came ${ordinal(placeOf(totals, ownTotal))}` : ''}`,
    lines: [[bold(`     ${pad('Player', 30)}Points   Wins`, 'accent')], ...lines],
  };
}
