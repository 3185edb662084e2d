import { counted } from '../../common/text.ts';
import { bold, type Line, span } from '../../ui/line.ts';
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
