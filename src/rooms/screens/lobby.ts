import { sameName } from '../../common/names.ts';
import { counted, wrap } from '../../common/text.ts';
import { SMALL_ROOM } from '../../core/online.ts';
import { characterNamed } from '../../ui/computers.ts';
import { bold, centred, type Line, padLine, span } from '../../ui/line.ts';
import { inColumns } from '../../ui/match-panes.ts';
import { body, box, inner, type Pane, rows, type Size, underBanner } from '../../ui/pane.ts';
import type { RoomView } from '../protocol/server-messages.ts';

const NAMES_LISTED = 3;

function namesText(members: RoomView['members']): string {
  return members.length > NAMES_LISTED ? counted(members.length, 'player') : members.map(({ name }) => name).join(', ');
}

/** Such as "3 watching · locked", or nothing. */
export function roomNotes({ watchers, locked }: RoomView): string {
  return [watchers.length > 0 && `${watchers.length} watching`, locked && 'locked'].filter(Boolean).join(' · ');
}

/** What to do, or whom the room waits for, between games. */
export function adviceLine({ members, watchers, seats, round, you, host, choosing }: RoomView): Line {
  const own = members.find(({ id }) => id === you);
  const others = members.filter(({ id }) => id !== you);
  const people = others.filter(({ computer }) => !computer);
  if (round > 0 && others.length === 0)
    return ['Everyone else has left. Wait for a new passenger, or leave with ', bold('Esc', 'key'), '.'];
  if (own && !own.ready) {
    const ready = people.filter((member) => member.ready);
    const note = ready.length > 0 ? ` Ready: ${namesText(ready)}.` : '';
    return [
      'Press ',
      bold('Enter', 'key'),
      round > 0 ? ' for another game.' : ' when you are ready.',
      span(note, 'dim'),
    ];
  }
  if (watchers.some(({ id, waiting }) => id === you && waiting)) return 'You are watching, and get the next free seat.';
  if (choosing && you !== host) return 'Waiting for the host, who is choosing what comes next.';
  const empty = round === 0 ? seats - members.length : 0;
  const unready = people.filter(({ ready, away }) => !ready && !away);
  const awaited =
    empty > 0
      ? counted(empty, 'more passenger')
      : unready.length > 0
        ? `${namesText(unready)} to be ready`
        : 'the start';
  const waiting = `${own ? '' : 'You are watching. '}Waiting for ${awaited}.`;
  return you === host && members.length > 1 ? [`${waiting} `, bold('G', 'key'), ' starts now.'] : waiting;
}

type Member = RoomView['members'][number];

function rolesOf({ you, host }: RoomView, { id, computer }: Member): string {
  const roles = [id === host && 'host', id === you && 'you', computer].filter(Boolean).join(', ');
  return roles && ` (${roles})`;
}

function seatLine(room: RoomView, index: number): Line {
  const member = room.members[index];
  if (!member) return [span(`${index + 1}  (empty seat)`, 'dim')];
  const state = member.away ? span('away', 'warn') : member.ready ? bold('✓ ready', 'good') : span('not ready', 'dim');
  const manner = member.computer && characterNamed(member.name)?.manner;
  const total = room.evening.totals.find(({ name }) => sameName(name, member.name));
  return [
    `${index + 1}  `,
    ...padLine([bold(member.name), span(rolesOf(room, member), 'accent'), span(manner ? ` ${manner}` : '', 'dim')], 47),
    ...padLine([state], 10),
    span(total ? `${total.points} tonight` : '', 'accent'),
  ];
}

function shortSeatLine(room: RoomView, index: number): Line {
  const member = room.members[index];
  const number = span(`${index + 1} `.padStart(3), 'dim');
  if (!member) return [number, span('  -', 'dim')];
  const mark = member.away ? span('? ', 'warn') : member.ready ? bold('✓ ', 'good') : '  ';
  return [
    number,
    mark,
    member.id === room.you ? bold(member.name, 'key') : member.name,
    span(member.computer ? ` ${member.computer}` : rolesOf(room, member), 'accent'),
  ];
}

function seatLines(room: RoomView, { width, height }: Size): Line[] {
  const indexes = Array.from({ length: room.seats }, (_, index) => index);
  if (room.seats <= SMALL_ROOM) return indexes.map((index) => seatLine(room, index));
  return inColumns(
    indexes.map((index) => shortSeatLine(room, index)),
    Math.max(2, Math.ceil(room.seats / height)),
    width,
  );
}

export function lobbyPanes(room: RoomView, title: string, invite: { text: string; how: string }, size: Size): Pane[] {
  const isCrowded = room.seats > SMALL_ROOM && size.height < 30;
  const [banner, rest] = isCrowded ? [undefined, body(size)] : underBanner('Platform', size, 0);
  const { width } = inner(rest);
  const inviteLines = [
    ...wrap(invite.text, width)
      .slice(0, 2)
      .map((line) => centred([{ ...bold(line, 'accent'), copyable: true }], width)),
    ...(isCrowded ? [] : ['']),
    centred([span(invite.how, 'dim')], width),
  ];
  const [top, middle] = rows(rest, [inviteLines.length + 2, 'rest']);
  const { height } = inner(middle);
  const seats = seatLines(room, { width, height: height - 2 });
  const ready = room.seats > SMALL_ROOM ? ` · ✓ ${room.members.filter((member) => member.ready).length} ready` : '';
  return [
    ...(banner ? [banner] : []),
    box(top, 'Invite', inviteLines),
    box(middle, `${title}: ${room.about}${ready}`, [
      ...(height > seats.length + 2 ? [''] : []),
      ...seats,
      '',
      adviceLine(room),
    ]),
  ];
}
