import { type Binding, step } from '../../core/screen.ts';
import { inner, lastTop, type Pane, positionKeys, type Size } from '../../ui/pane.ts';
import { send } from '../client/requests.ts';
import type { OutgoingMessage } from '../protocol/client-messages.ts';
import type { RoomView } from '../protocol/server-messages.ts';
import { hostMenuKey } from './host-menu.ts';
import { lobbyPanes } from './lobby-view.ts';
import { podiumListing } from './podium-view.ts';
import { type Listing, listingPanes, resultsListing } from './results-view.ts';
import { gameOf, inviteOf, type RoomState, titleOf } from './room-state.ts';

function listingOf(state: RoomState, room: RoomView, size: Size): Listing | undefined {
  if (room.evening.podium) return podiumListing(room, inviteOf(state), size);
  return (
    room.results && resultsListing(room, room.results, gameOf(state, room.game).results.columns, inviteOf(state), size)
  );
}

/** The lobby, the results or the podium. */
export function betweenGamesPanes(state: RoomState, room: RoomView, size: Size): Pane[] {
  const listing = listingOf(state, room, size);
  if (listing) return listingPanes(listing, state.top);
  const how = !state.isGuest
    ? 'Friends type it into Online > Join, or run "riddle-express join INVITE".'
    : room.listed
      ? 'Others on this server find the room under Online.'
      : `This room is private: friends type ${state.code} into Online > Join.`;
  return lobbyPanes(room, titleOf(state, room.game), { text: inviteOf(state), how }, size);
}

export function betweenGamesKeys(state: RoomState, room: RoomView, size: Size): Binding<RoomState>[] {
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
