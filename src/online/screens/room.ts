import { type Binding, confirmKeys, mapBindings } from '../../core/keys.ts';
import { bold } from '../../core/line.ts';
import { body, type Frame } from '../../core/pane.ts';
import { type Context, type Scene, type Screen, type ScreenEvent, type Step, scene, step } from '../../core/screen.ts';
import { ask, replyTo } from '../../core/service.ts';
import { onceSettled, SETTLED, settled, settlingWait } from '../../core/settling.ts';
import { ONLINE, type OnlineRequest, STREAM, send } from '../client/requests.ts';
import type { Address } from '../protocol/invite.ts';
import type { RoomView } from '../protocol/server-messages.ts';
import type { Setup } from '../protocol/setup.ts';
import { lobbyPanes } from './lobby-view.ts';
import { resultsPanes } from './results-view.ts';
import { signPane, TITLES } from './table.ts';
import { topTenPanes } from './top-ten-view.ts';
import { afterReply, tableOf, ticketsOf, type Visit, withLocal } from './visit.ts';

export type Destination = { fromCommand?: boolean } & (
  | { kind: 'join'; address: Address; code: string }
  | { kind: 'host'; seats: number; setup: Setup; address?: Address; bind?: string; port?: number; seed?: string }
);

const EVERY_NETWORK = '0.0.0.0';

const HELP = [
  'Read the invite out to your friends: capitals make no difference. Play starts when the seats are full and everyone is ready, or when the host starts early.',
  'After a game, anyone can ask for a rematch, and the others accept with the same key. If your connection drops, your seat is kept for 30 seconds.',
];

function waitingKeys(visit: Visit, { results, members, you, host }: RoomView): Binding<Visit>[] {
  const ready = members.some((member) => member.id === you && member.ready);
  const bind = (key: string, label: string, message: Parameters<typeof send>[0]): Binding<Visit> => ({
    keys: [key],
    label,
    run: () => step(visit, send(message)),
  });
  return onceSettled(visit, [
    results
      ? bind('r', 'rematch', { type: 'rematch' })
      : bind('enter', ready ? 'not ready' : 'ready', { type: 'ready', ready: !ready }),
    ...(you === host ? [bind('g', 'go now', { type: 'start' })] : []),
    bind('t', 'top ten', { type: 'top' }),
  ]);
}

function keys(visit: Visit, context: Context): Binding<Visit>[] {
  const { room } = visit;
  const leave = (): Step<Visit> => step(visit, { type: 'back' });
  if (visit.leaving) {
    return confirmKeys(
      { label: 'close the room', run: leave },
      { label: 'stay', run: () => step({ ...visit, leaving: false }) },
    );
  }
  if (visit.topTen)
    return [{ keys: ['escape', 'enter', 't'], label: 'back', run: () => step({ ...visit, topTen: undefined }) }];
  const now = tableOf(visit);
  const own = now
    ? mapBindings(now.table.keys(visit.local, now.live, context), (next) => withLocal(visit, next))
    : room
      ? waitingKeys(visit, room)
      : [];
  if (own.some((binding) => binding.keys.includes('escape'))) return own;
  const strandsOthers = visit.ownServer && (room?.members.length ?? 0) > 1;
  return [
    ...own,
    { keys: ['escape'], label: 'leave', run: strandsOthers ? () => step({ ...visit, leaving: true }) : leave },
  ];
}

function update(before: Visit, event: ScreenEvent, context: Context): Step<Visit> {
  const reply = replyTo(ONLINE, STREAM, event);
  if (reply) return afterReply(before, reply, context.profile);
  const { room } = before;
  const visit = { ...before, settling: settled(before.settling, event) };
  if (event.type === 'tick' && room?.play)
    visit.room = { ...room, play: { ...room.play, elapsedMs: room.play.elapsedMs + event.ms } };
  const now = tableOf(visit);
  const isAsked = visit.leaving && (event.type === 'key' || event.type === 'paste');
  return now && !isAsked ? withLocal(visit, now.table.update(visit.local, event, now.live, context)) : step(visit);
}

function frameOf(visit: Visit, context: Context): Frame {
  const { size } = context;
  const { room, topTen } = visit;
  const now = tableOf(visit);
  if (now) return now.table.view(visit.local, now.live, context);
  if (!room)
    return {
      title: 'ONLINE',
      panes: [signPane(body(size), 'Signal box', [`Ringing through to ${visit.server || 'your own server'}`])],
    };
  const invite = `${visit.server}/${visit.code}`;
  const panes = topTen
    ? topTenPanes(topTen, size)
    : room.results
      ? resultsPanes(room, room.results, invite, size)
      : lobbyPanes(room, invite, size);
  return { title: `ONLINE · ${TITLES[room.game].toUpperCase()}`, panes };
}

const roomScreen: Screen<Visit> = {
  neverPauses: true,
  keys,
  update,
  view(visit, context) {
    const frame = frameOf(visit, context);
    const question = signPane(body(context.size), 'Leave?', [
      'The server runs inside your game.',
      'Leaving closes the room for everyone.',
    ]);
    return {
      ...frame,
      panes: visit.leaving ? [...frame.panes, question] : frame.panes,
      ...(visit.line === 'lost' && { status: [bold('Connection lost. Reconnecting…', 'bad')] }),
    };
  },
  help(visit) {
    const now = tableOf(visit);
    return now ? now.table.help(now.live) : HELP;
  },
  tickMs(visit) {
    const now = tableOf(visit);
    return now ? now.table.tickMs(visit.local, now.live) : settlingWait(visit.settling);
  },
};

function requestFor(destination: Destination, { player: { name }, profile }: Context): OnlineRequest {
  if (destination.kind === 'join') {
    const { address, code } = destination;
    const tokens = ticketsOf(profile)
      .filter(({ invite }) => invite === `${address.shown}/${code}`)
      .map(({ token }) => token);
    return { action: 'connect', address, greeting: { type: 'join', code, name, tokens } };
  }
  const { seats, setup, address, bind = EVERY_NETWORK, port, seed } = destination;
  const greeting = { type: 'create', name, seats, setup, seed } as const;
  return address ? { action: 'connect', address, greeting } : { action: 'host', bind, port, greeting };
}

export function roomScene(destination: Destination, context: Context): Scene {
  const visit: Visit = {
    server: destination.address?.shown ?? '',
    ownServer: !destination.address,
    fromCommand: destination.fromCommand ?? false,
    line: 'mending',
    settling: SETTLED,
  };
  return scene(roomScreen, visit, ask(ONLINE, STREAM, requestFor(destination, context)));
}
