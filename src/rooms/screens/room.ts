import { STREAM } from '../../core/online.ts';
import {
  type Binding,
  type Context,
  replyTo,
  type Scene,
  type Screen,
  type ScreenEvent,
  type Step,
  scene,
  step,
} from '../../core/screen.ts';
import { confirmKeys, mapBindings, onceSettled, SETTLED, settled, settlingWait } from '../../ui/keys.ts';
import { bold } from '../../ui/line.ts';
import { messagePane } from '../../ui/match-panes.ts';
import { body, type Frame, inner, lastTop, type Pane, positionKeys, type Size } from '../../ui/pane.ts';
import { ONLINE, request, send } from '../client/link.ts';
import type { RoomGame } from '../entry.ts';
import type { OutgoingMessage } from '../protocol/client-messages.ts';
import type { RoomView } from '../protocol/server-messages.ts';
import { hostMenuKey, hostOverlayKeys, hostOverlayPanes, typeInHostOverlay, withChoosingTold } from './host-menu.ts';
import { lobbyPanes, roomNotes } from './lobby.ts';
import { type Listing, listingPanes, podiumListing, resultsListing } from './results.ts';
import {
  afterReply,
  type Destination,
  gameOf,
  inviteOf,
  isSeated,
  matchOf,
  type RoomState,
  requestFor,
  titleOf,
  withLocal,
} from './room-state.ts';
import { topTenPanes } from './top-ten.ts';

const HELP = [
  'Read the invite out to your friends: capitals make no difference. The first game starts when the seats are full and everyone is ready, or when the host says go. A latecomer watches, and has a seat in the next game.',
  'Points add up over the evening: last place earns one, each place above it one more, and scoring nothing earns none. Between games the host can change the game, or end the evening with a podium.',
  'If your connection drops, your seat is kept for 30 seconds.',
];

function listingOf(state: RoomState, room: RoomView, size: Size): Listing | undefined {
  if (room.evening.podium) return podiumListing(room, inviteOf(state), size);
  return (
    room.results && resultsListing(room, room.results, gameOf(state, room.game).results.columns, inviteOf(state), size)
  );
}

/** The lobby, the results or the podium. */
function betweenGamesPanes(state: RoomState, room: RoomView, size: Size): Pane[] {
  const listing = listingOf(state, room, size);
  if (listing) return listingPanes(listing, state.top);
  const how = !state.isGuest
    ? 'Friends type it into Online > Join, or run "riddle-express join INVITE".'
    : room.listed
      ? 'Others on this server find the room under Online.'
      : `This room is private: friends type ${state.code} into Online > Join.`;
  return lobbyPanes(room, titleOf(state, room.game), { text: inviteOf(state), how }, size);
}

function betweenGamesKeys(state: RoomState, room: RoomView, size: Size): Binding<RoomState>[] {
  const own = room.members.find(({ id }) => id === room.you);
  const bind = (keys: string[], label: string, message: OutgoingMessage): Binding<RoomState> => ({
    keys,
    label,
    run: () => step(state, send(message)),
  });
  const listing = listingOf(state, room, size);
  const range = listing && {
    position: state.top,
    last: lastTop(listing.lines, listing.rect),
    page: inner(listing.rect).height - 1,
  };
  return [
    ...(own
      ? [
          bind(room.round > 0 && !own.ready ? ['enter', 'r'] : ['enter'], own.ready ? 'not ready' : 'ready', {
            type: 'ready',
            ready: !own.ready,
          }),
        ]
      : []),
    ...(room.you === room.host ? [bind(['g'], 'go now', { type: 'start' })] : []),
    ...hostMenuKey(state, room),
    ...(range ? positionKeys('scroll', range, (top) => step({ ...state, top })) : []),
    bind(['t'], 'top ten', { type: 'top' }),
  ];
}

/** What leaving now would cost, if anything. */
function leavingCosts({ room, ownServer }: RoomState): string[] | undefined {
  if (!room) return undefined;
  const people = room.members.filter(({ computer }) => !computer).length + room.watchers.length;
  if (ownServer && people > 1) return ['The server runs inside your game.', 'Leaving closes the room for everyone.'];
  if (room.play && isSeated(room)) return ['A game is under way.', 'Leaving takes you out of it, and out of the room.'];
  return room.host === room.you && people > 1
    ? ['You are the host.', 'Leaving hands the room to the next person, for good.']
    : undefined;
}

function keys(state: RoomState, context: Context): Binding<RoomState>[] {
  const { room, overlay } = state;
  const leave = (): Step<RoomState> => step(state, send({ type: 'leave' }), { type: 'back' });
  const close = (): Step<RoomState> => step({ ...state, overlay: undefined });
  if (overlay?.kind === 'leave') return confirmKeys({ label: 'leave', run: leave }, { label: 'stay', run: close });
  if (overlay?.kind === 'top') return [{ keys: ['escape', 'enter', 't'], label: 'back', run: close }];
  if (overlay && room) return hostOverlayKeys(state, room, overlay, context);
  const match = matchOf(state);
  const own = [
    ...(match
      ? mapBindings(match.screen.keys(match.local, match.live, context), (next) => withLocal(state, next))
      : []),
    ...(room?.play && !isSeated(room) ? hostMenuKey(state, room) : []),
    ...(room && !room.play ? onceSettled(state, betweenGamesKeys(state, room, context.size)) : []),
  ];
  if (own.some((binding) => binding.keys.includes('escape'))) return own;
  return [
    ...own,
    {
      keys: ['escape'],
      label: 'leave',
      run: leavingCosts(state) ? () => step({ ...state, overlay: { kind: 'leave' } }) : leave,
    },
  ];
}

function update(before: RoomState, event: ScreenEvent, context: Context): Step<RoomState> {
  const reply = replyTo(ONLINE, STREAM, event);
  if (reply) return afterReply(before, reply, context);
  const { room, overlay } = before;
  const state = { ...before, settling: settled(before.settling, event) };
  if (event.type === 'tick' && room?.play)
    state.room = { ...room, play: { ...room.play, elapsedMs: room.play.elapsedMs + event.ms } };
  if (overlay && event.type !== 'tick' && event.type !== 'reply')
    return overlay.kind === 'change' ? typeInHostOverlay(state, overlay, event, context) : step(state);
  const match = matchOf(state);
  const next = match?.screen.update?.(match.local, event, match.live, context);
  return next ? withLocal(state, next) : step(state);
}

function frameOf(state: RoomState, context: Context): Frame {
  const { size } = context;
  const { room } = state;
  const match = matchOf(state);
  if (match) return match.screen.view(match.local, match.live, context);
  if (!room)
    return {
      title: 'ONLINE',
      panes: [messagePane(body(size), 'Signal box', [`Ringing through to ${state.server || 'your own server'}`])],
    };
  const title = titleOf(state, room.game);
  return {
    title: `ONLINE · ${title.toUpperCase()}`,
    status: roomNotes(room) || undefined,
    panes: betweenGamesPanes(state, room, size),
  };
}

function withOverlay(state: RoomState, panes: Pane[], context: Context): Pane[] {
  const { room, overlay, games } = state;
  if (!overlay || !room) return panes;
  if (overlay.kind === 'top') return topTenPanes(overlay.entries, games, context.size);
  if (overlay.kind !== 'leave') return hostOverlayPanes(state, room, overlay, panes, context);
  return [
    ...panes,
    messagePane(body(context.size), 'Leave?', [...(leavingCosts(state) ?? []), 'Enter leaves. Esc stays.']),
  ];
}

const roomScreen: Screen<RoomState> = {
  neverPauses: true,
  keys: (state, context) => mapBindings(keys(state, context), (next) => withChoosingTold(state, next)),
  update: (state, event, context) => withChoosingTold(state, update(state, event, context)),
  view(state, context) {
    const frame = frameOf(state, context);
    return {
      ...frame,
      panes: withOverlay(state, frame.panes, context),
      ...(state.connection === 'lost' && { status: [bold('Connection lost. Reconnecting…', 'bad')] }),
    };
  },
  help(state) {
    const match = matchOf(state);
    return match ? match.screen.help(match.live) : HELP;
  },
  tickMs(state) {
    const match = matchOf(state);
    return match ? match.screen.tickMs?.(match.local, match.live) : settlingWait(state.settling);
  },
};

export function roomScene(
  games: readonly RoomGame[],
  destination: Destination,
  isGuest: boolean,
  context: Context,
): Scene {
  const state: RoomState = {
    games,
    server: destination.address?.shown ?? '',
    ownServer: !destination.address && !isGuest,
    isGuest,
    fromCommand: destination.fromCommand ?? false,
    choice: destination.kind === 'host' ? { game: destination.setup.game, flags: destination.flags } : undefined,
    connection: 'resuming',
    settling: SETTLED,
    top: 0,
  };
  return scene(roomScreen, state, request(requestFor(destination, context)));
}
