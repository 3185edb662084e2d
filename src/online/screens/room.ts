import { type Binding, confirmKeys, mapBindings } from '../../core/keys.ts';
import { bold } from '../../core/line.ts';
import { messagePane, STREAM } from '../../core/online/screen.ts';
import { body, type Frame } from '../../core/pane.ts';
import { type Context, type Scene, type Screen, type ScreenEvent, type Step, scene, step } from '../../core/screen.ts';
import { ask, replyTo } from '../../core/service.ts';
import { onceSettled, SETTLED, settled, settlingWait } from '../../core/settling.ts';
import { ONLINE, type OnlineRequest, send } from '../client/requests.ts';
import type { RoomGame } from '../games.ts';
import type { Address } from '../protocol/invite.ts';
import type { RoomView } from '../protocol/server-messages.ts';
import type { Setup } from '../protocol/setup.ts';
import { lobbyPanes } from './lobby-view.ts';
import { resultsPanes } from './results-view.ts';
import { afterReply, gameOf, matchOf, type RoomState, seatTokensOf, withLocal } from './room-state.ts';
import { topTenPanes } from './top-ten-view.ts';

export type Destination = { fromCommand?: boolean } & (
  | { kind: 'join'; address: Address; code: string }
  | { kind: 'host'; seats: number; setup: Setup; address?: Address; bind?: string; port?: number; seed?: string }
);

const EVERY_NETWORK = '0.0.0.0';

const HELP = [
  'Read the invite out to your friends: capitals make no difference. Play starts when the seats are full and everyone is ready, or when the host starts early.',
  'After a game, anyone can ask for a rematch, and the others accept with the same key. If your connection drops, your seat is kept for 30 seconds.',
];

function waitingKeys(state: RoomState, { results, members, you, host }: RoomView): Binding<RoomState>[] {
  const ready = members.some((member) => member.id === you && member.ready);
  const bind = (key: string, label: string, message: Parameters<typeof send>[0]): Binding<RoomState> => ({
    keys: [key],
    label,
    run: () => step(state, send(message)),
  });
  return onceSettled(state, [
    results
      ? bind('r', 'rematch', { type: 'rematch' })
      : bind('enter', ready ? 'not ready' : 'ready', { type: 'ready', ready: !ready }),
    ...(you === host ? [bind('g', 'go now', { type: 'start' })] : []),
    bind('t', 'top ten', { type: 'top' }),
  ]);
}

function keys(state: RoomState, context: Context): Binding<RoomState>[] {
  const { room } = state;
  const leave = (): Step<RoomState> => step(state, { type: 'back' });
  if (state.leaving) {
    return confirmKeys(
      { label: 'close the room', run: leave },
      { label: 'stay', run: () => step({ ...state, leaving: false }) },
    );
  }
  if (state.topTen)
    return [{ keys: ['escape', 'enter', 't'], label: 'back', run: () => step({ ...state, topTen: undefined }) }];
  const now = matchOf(state);
  const own = now
    ? mapBindings(now.screen.keys(state.local, now.live, context), (next) => withLocal(state, next))
    : room
      ? waitingKeys(state, room)
      : [];
  if (own.some((binding) => binding.keys.includes('escape'))) return own;
  const strandsOthers = state.ownServer && (room?.members.length ?? 0) > 1;
  return [
    ...own,
    { keys: ['escape'], label: 'leave', run: strandsOthers ? () => step({ ...state, leaving: true }) : leave },
  ];
}

function update(before: RoomState, event: ScreenEvent, context: Context): Step<RoomState> {
  const reply = replyTo(ONLINE, STREAM, event);
  if (reply) return afterReply(before, reply, context.profile);
  const { room } = before;
  const state = { ...before, settling: settled(before.settling, event) };
  if (event.type === 'tick' && room?.play)
    state.room = { ...room, play: { ...room.play, elapsedMs: room.play.elapsedMs + event.ms } };
  const now = matchOf(state);
  const isAsked = state.leaving && (event.type === 'key' || event.type === 'paste');
  return now && !isAsked ? withLocal(state, now.screen.update(state.local, event, now.live, context)) : step(state);
}

function frameOf(state: RoomState, context: Context): Frame {
  const { size } = context;
  const { room, topTen } = state;
  const now = matchOf(state);
  if (now) return now.screen.view(state.local, now.live, context);
  if (!room)
    return {
      title: 'ONLINE',
      panes: [messagePane(body(size), 'Signal box', [`Ringing through to ${state.server || 'your own server'}`])],
    };
  const invite = `${state.server}/${state.code}`;
  const game = gameOf(state, room) as RoomGame;
  const panes = topTen
    ? topTenPanes(topTen, state.games, size)
    : room.results
      ? resultsPanes(room, game.results, room.results, invite, size)
      : lobbyPanes(room, game.title, invite, size);
  return { title: `ONLINE · ${game.title.toUpperCase()}`, panes };
}

const roomScreen: Screen<RoomState> = {
  neverPauses: true,
  keys,
  update,
  view(state, context) {
    const frame = frameOf(state, context);
    const question = messagePane(body(context.size), 'Leave?', [
      'The server runs inside your game.',
      'Leaving closes the room for everyone.',
    ]);
    return {
      ...frame,
      panes: state.leaving ? [...frame.panes, question] : frame.panes,
      ...(state.line === 'lost' && { status: [bold('Connection lost. Reconnecting…', 'bad')] }),
    };
  },
  help(state) {
    const now = matchOf(state);
    return now ? now.screen.help(now.live) : HELP;
  },
  tickMs(state) {
    const now = matchOf(state);
    return now ? now.screen.tickMs(state.local, now.live) : settlingWait(state.settling);
  },
};

function requestFor(destination: Destination, { player: { name }, profile }: Context): OnlineRequest {
  if (destination.kind === 'join') {
    const { address, code } = destination;
    const tokens = seatTokensOf(profile)
      .filter(({ invite }) => invite === `${address.shown}/${code}`)
      .map(({ token }) => token);
    return { action: 'connect', address, greeting: { type: 'join', code, name, tokens } };
  }
  const { seats, setup, address, bind = EVERY_NETWORK, port, seed } = destination;
  const greeting = { type: 'create', name, seats, setup, seed } as const;
  return address ? { action: 'connect', address, greeting } : { action: 'host', bind, port, greeting };
}

export function roomScene(games: readonly RoomGame[], destination: Destination, context: Context): Scene {
  const state: RoomState = {
    games,
    server: destination.address?.shown ?? '',
    ownServer: !destination.address,
    fromCommand: destination.fromCommand ?? false,
    line: 'mending',
    settling: SETTLED,
  };
  return scene(roomScreen, state, ask(ONLINE, STREAM, requestFor(destination, context)));
}
