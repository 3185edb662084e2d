import { underBanner } from '../../core/banner.ts';
import { bold, centred, hanging, type Line, lineWidth, paragraph, span } from '../../core/line.ts';
import type { ResultColumns } from '../../core/online/game.ts';
import { box, inner, type Pane, rows, type Size, unboxed } from '../../core/pane.ts';
import { pad } from '../../core/text.ts';
import type { Results, RoomView, Standing } from '../protocol/server-messages.ts';

function inColumns({ columns }: ResultColumns, cells: readonly (string | number)[]): string {
  return cells.map((cell, index) => `${cell}`.padEnd(columns[index]?.[1] ?? 0)).join('');
}

function standingLine(
  room: RoomView,
  game: ResultColumns,
  { id, name, won, outcome, note }: Standing,
  nameWidth: number,
): Line {
  const member = room.members.find((candidate) => candidate.id === id);
  const mark = !member
    ? span('left ', 'dim')
    : member.away
      ? span('away ', 'warn')
      : member.ready
        ? bold('again', 'good')
        : '     ';
  return [
    bold(won ? '★ ' : '  ', 'key'),
    span(pad(name, nameWidth), 'plain', { bold: id === room.you }),
    span(` ${pad(`${member?.wins ?? '-'}`, 5)}`, 'accent'),
    mark,
    ' ',
    outcome ? inColumns(game, game.cells(outcome)) : '',
    span(note ?? '', 'dim'),
  ];
}

/** A last cell too long for its column gets lines of its own. */
function overflowLines(game: ResultColumns, { outcome, note }: Standing, line: Line, width: number): Line[] {
  if (!outcome || lineWidth(line) <= width) return [];
  return hanging(span('    ', 'plain'), note ?? `${game.cells(outcome).at(-1)}`, width, 'dim').slice(0, 2);
}

function advice({ members, you }: RoomView): Line {
  const others = members.filter(({ id }) => id !== you);
  if (others.length === 0)
    return ['Everyone else has left. Wait for a new passenger, or leave with ', bold('Esc', 'key'), '.'];
  const names = (ready: boolean): string =>
    others
      .filter((member) => member.ready === ready)
      .map(({ name }) => name)
      .join(', ');
  if (members.some(({ id, ready }) => id === you && ready)) return `Waiting for ${names(false)} to accept the rematch.`;
  return [
    bold('R', 'key'),
    names(true) ? ` accepts the rematch, asked for by ${names(true)}.` : ' asks for a rematch.',
  ];
}

export function resultsPanes(
  room: RoomView,
  game: ResultColumns,
  { standings, remark }: Results,
  invite: string,
  size: Size,
): Pane[] {
  const [banner, rest] = underBanner('Results', size, 0);
  const [top, middle, bottom] = rows(rest, [1, 'rest', 4]);
  const { width, height } = inner(middle);
  const winners = standings.filter(({ won }) => won).map(({ name }) => name);
  const headline =
    winners.length === 0
      ? 'No winner this time.'
      : `${winners.join(' and ')} ${winners.length === 1 ? 'wins' : 'win'}!`;
  const newcomers = room.members
    .filter(({ id }) => !standings.some((standing) => standing.id === id))
    .map(({ id, name }) => ({ id, name, won: false, note: 'has just boarded' }));
  const nameWidth = width > 90 ? 24 : 14;
  const listed: Standing[] = [...standings, ...newcomers];
  const lines = listed.map((standing) => standingLine(room, game, standing, nameWidth));
  const roomy = listed.flatMap((standing, index) => [
    lines[index] ?? '',
    ...overflowLines(game, standing, lines[index] ?? '', width),
  ]);
  const table = [
    [
      bold(
        `  ${pad('Player', nameWidth)} Wins       ${inColumns(
          game,
          game.columns.map(([title]) => title),
        )}`,
        'accent',
      ),
    ],
    ...(roomy.length < height ? roomy : lines),
  ];
  return [
    banner,
    unboxed(top, [centred([bold(headline, 'title')], top.width)]),
    box(middle, `Game ${room.round}`, [...table, '', ...paragraph(remark, width)].slice(0, height)),
    box(bottom, '', [advice(room), [span(`Invite: ${invite}`, 'dim')]]),
  ];
}
