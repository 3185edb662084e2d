import { underBanner } from '../../core/banner.ts';
import { bold, centred, type Line, padLine, span } from '../../core/line.ts';
import { box, inner, type Pane, rows, type Size } from '../../core/pane.ts';
import { counted, wrap } from '../../core/text.ts';
import type { RoomView } from '../protocol/server-messages.ts';

function seatLine({ members, you, host }: RoomView, index: number): Line {
  const member = members[index];
  if (!member) return [span(`${index + 1}  (empty seat)`, 'dim')];
  const roles = [member.id === host && 'host', member.id === you && 'you'].filter(Boolean).join(', ');
  const state = member.away ? span('away', 'warn') : member.ready ? bold('✓ ready', 'good') : span('not ready', 'dim');
  return [`${index + 1}  `, ...padLine([bold(member.name), span(roles && ` (${roles})`, 'accent')], 40), state];
}

function advice({ members, seats, you, host }: RoomView): Line {
  const empty = seats - members.length;
  if (!members.some(({ id, ready }) => id === you && ready))
    return ['Press ', bold('Enter', 'key'), ' when you are ready.'];
  const waiting = empty > 0 ? `Waiting for ${counted(empty, 'more passenger')}.` : 'Waiting until everyone is ready.';
  return you === host && members.length > 1 ? [`${waiting} `, bold('G', 'key'), ' starts early.'] : waiting;
}

export function lobbyPanes(room: RoomView, title: string, invite: string, size: Size): Pane[] {
  const [banner, rest] = underBanner('Platform', size, 0);
  const { width } = inner(rest);
  const inviteLines = wrap(invite, width)
    .slice(0, 2)
    .map((line) => centred([bold(line, 'accent')], width));
  const [top, middle] = rows(rest, [inviteLines.length + 4, 'rest']);
  const how = [span('Friends type it into Online > Join, or run "riddle-express join INVITE".', 'dim')];
  const seats = Array.from({ length: room.seats }, (_, index) => seatLine(room, index));
  const spacious = inner(middle).height > room.seats + 2 ? [''] : [];
  return [
    banner,
    box(top, 'Invite', [...inviteLines, '', centred(how, width)]),
    box(middle, `${title}: ${room.about}`, [...spacious, ...seats, '', advice(room)]),
  ];
}
