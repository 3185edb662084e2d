import { pad } from '../../common/text.ts';
import { STREAM } from '../../core/online.ts';
import { type Context, replyTo, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { divider, paragraph, span } from '../../ui/line.ts';
import { type MenuItem, menuKeys, menuLine } from '../../ui/menu.ts';
import { box, centredIn, inner, underBanner } from '../../ui/pane.ts';
import { ONLINE, request, send } from '../client/link.ts';
import type { RoomEntry } from '../entry.ts';
import type { OutgoingMessage } from '../protocol/client-messages.ts';
import type { RoomListing } from '../protocol/server-messages.ts';
import { GUEST_HELP, openOnline } from './forms.ts';
import { seatTokensOf, titleOf } from './room-state.ts';

interface OpenRooms {
  entries: readonly RoomEntry[];
  rooms: readonly RoomListing[];
  selected: number;
  page: number;
  /** Since the list was last asked for. */
  ms: number;
}

const REFRESH_MS = 1000;
const PAGE = 9;
const ENTRY_NOTES = { play: '', watch: 'full: watch', return: 'your seat is kept' };

const ACTIONS: readonly MenuItem[] = [
  {
    label: '[H]ost a room',
    about: 'Choose a game for others to join, or to play against the computer.',
    effects: [openOnline({ form: 'host' })],
  },
  {
    label: '[J]oin by code',
    about: 'Enter a private room, or watch any room.',
    effects: [openOnline({ form: 'join' })],
  },
  { label: '[T]op ten', about: "This server's best results.", effects: [openOnline({ top: {} })] },
];

const listMessage = ({ profile }: Context): OutgoingMessage => ({
  type: 'rooms',
  tokens: seatTokensOf(profile).map(({ token }) => token),
});
const pageCount = ({ rooms }: OpenRooms): number => Math.max(1, Math.ceil(rooms.length / PAGE));

function pageNote(state: OpenRooms): string {
  const pages = pageCount(state);
  return pages > 1 ? ` · ${state.rooms.length} open · page ${(state.page % pages) + 1} of ${pages}` : '';
}

function roomItems(state: OpenRooms): MenuItem[] {
  const first = (state.page % pageCount(state)) * PAGE;
  return state.rooms.slice(first, first + PAGE).map(({ code, host, game, about, players, seats, entry }, index) => {
    const title = titleOf({ games: state.entries }, game);
    return {
      label: `[${index + 1}] ${pad(title, 13)}${pad(host, 20)} ${players} of ${seats}`,
      note: ENTRY_NOTES[entry],
      about: `${title}: ${about}.`,
      effects: [openOnline({ room: { kind: 'join', code, watch: entry === 'watch' } })],
    };
  });
}

const itemsOf = (state: OpenRooms): MenuItem[] => [...roomItems(state), ...ACTIONS];

const screen: Screen<OpenRooms> = {
  help: () => GUEST_HELP,
  keys: (state) => [
    ...menuKeys(itemsOf(state), state),
    ...(pageCount(state) > 1
      ? [{ keys: ['m'], label: 'more rooms', run: () => step({ ...state, page: state.page + 1, selected: 0 }) }]
      : []),
  ],
  tickMs: ({ ms }) => REFRESH_MS - ms,
  update(state, event, context) {
    if (event.type === 'tick') {
      const ms = state.ms + event.ms;
      return ms < REFRESH_MS ? step({ ...state, ms }) : step({ ...state, ms: 0 }, send(listMessage(context)));
    }
    const reply = replyTo(ONLINE, STREAM, event);
    if (reply?.type !== 'rooms') return step(state);
    const next = { ...state, rooms: reply.rooms };
    // The selection stays on its action as rooms come and go above it.
    const [before, after] = [roomItems(state).length, roomItems(next).length];
    const selected =
      state.selected > 0 && state.selected >= before
        ? state.selected - before + after
        : Math.min(state.selected, after);
    return step({ ...next, selected });
  },
  view(state, { size }) {
    const [banner, rest] = underBanner('Online', size);
    const items = itemsOf(state);
    const count = items.length - ACTIONS.length;
    const rect = centredIn(rest, 72, Math.max(1, count) + ACTIONS.length + 6);
    const { width } = inner(rect);
    const lines = items.map((item, index) => menuLine(item, index === state.selected, width));
    const rooms = count > 0 ? lines.slice(0, count) : [[span('  No room is open yet. Host the first!', 'dim')]];
    const about = paragraph(items[state.selected]?.about ?? '', width, 'dim').slice(0, 2);
    return {
      title: 'ONLINE',
      panes: [
        banner,
        box(rect, `Rooms on this server${pageNote(state)}`, [
          ...rooms,
          '',
          ...lines.slice(count),
          divider(width),
          ...about,
        ]),
      ],
    };
  },
};

/** The Online menu of someone who is logged in to a server. */
export function openRoomsScene(entries: readonly RoomEntry[], context: Context): Scene {
  return scene(
    screen,
    { entries, rooms: [], selected: 0, page: 0, ms: 0 },
    request({ action: 'host', greeting: listMessage(context) }),
  );
}
