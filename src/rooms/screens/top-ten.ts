import { messagePane, STREAM } from '../../core/online/screen.ts';
import type { TopEntry } from '../../core/ports.ts';
import { replyTo, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { body } from '../../ui/pane.ts';
import { ONLINE, type OnlineRequest, request } from '../client/requests.ts';
import type { RoomEntry } from '../games.ts';
import type { Address } from '../protocol/invite.ts';
import { topTenPanes } from './top-ten-view.ts';

const topTenScreen: Screen<{ games: readonly RoomEntry[]; server: string; entries?: readonly TopEntry[] }> = {
  keys: () => [],
  help: () => [
    "Each server keeps its ten best results in each game. Computer players and games on a host's own content do not count.",
  ],
  update(state, event) {
    const reply = replyTo(ONLINE, STREAM, event);
    if (reply?.type === 'failed') return step(state, { type: 'back' }, { type: 'notice', text: reply.message });
    return reply?.type === 'top'
      ? step({ ...state, entries: reply.entries }, { type: 'cancel', service: ONLINE.name })
      : step(state);
  },
  view: ({ games, server, entries }, { size }) => ({
    title: 'ONLINE · TOP TEN',
    status: server,
    panes: entries
      ? topTenPanes(entries, games, size)
      : [messagePane(body(size), 'Signal box', [`Ringing through to ${server}`])],
  }),
};

/** Without an address, the top ten of the games hosted on this machine. */
export function topTenScene(games: readonly RoomEntry[], address: Address | undefined): Scene {
  const wanted: OnlineRequest = address
    ? { action: 'connect', address, greeting: { type: 'top' } }
    : { action: 'own-top' };
  return scene(topTenScreen, { games, server: address?.shown ?? 'this machine' }, request(wanted));
}
