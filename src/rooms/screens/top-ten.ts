import { STREAM } from '../../core/online.ts';
import type { TopEntry } from '../../core/ports.ts';
import { replyTo, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { bold, type Line, span, spread } from '../../ui/line.ts';
import { messagePane } from '../../ui/match-panes.ts';
import { body, box, columns, inner, type Pane, type Size, underBanner } from '../../ui/pane.ts';
import { ONLINE, type OnlineRequest, request } from '../client/link.ts';
import type { RoomEntry } from '../entry.ts';
import type { Address } from '../protocol/invite.ts';

export function topTenPanes(entries: readonly TopEntry[], games: readonly RoomEntry[], size: Size): Pane[] {
  const [banner, rest] = underBanner('Top ten', size);
  const rects = columns(
    rest,
    games.map(() => 'rest' as const),
  );
  const boards = games.map(({ id: game, title }, column) => {
    const rect = rects[column] ?? rest;
    const lines = entries
      .filter((entry) => entry.game === game)
      .slice(0, 10)
      .map(
        ({ player, score }, index): Line =>
          spread(
            inner(rect).width < 18 ? player : `${`${index + 1}`.padStart(2)} ${player}`,
            [bold(`${score}`, 'accent')],
            inner(rect).width,
          ),
      );
    return box(rect, title, ['', ...(lines.length > 0 ? lines : [[span('Nobody yet.', 'dim')]])]);
  });
  return [banner, ...boards];
}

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
