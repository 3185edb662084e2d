import * as v from 'valibot';
import type { Effect } from '../../core/effects.ts';
import type { Live, MatchScreen } from '../../core/online/screen.ts';
import type { TopEntry } from '../../core/ports.ts';
import { type Profile, progressOf } from '../../core/profile.ts';
import { type Step, step } from '../../core/screen.ts';
import { JUST_OPENED, type Settling } from '../../core/settling.ts';
import type { OnlineReply } from '../client/requests.ts';
import type { RoomGame } from '../games.ts';
import type { RoomView } from '../protocol/server-messages.ts';

/** One stay in one room. */
export interface RoomState {
  games: readonly RoomGame[];
  /** The server's address, as an invite shows it. */
  server: string;
  code?: string;
  /** The server runs inside this game, and ends when it is left. */
  ownServer: boolean;
  /** Opened by `host` or `join`, which end with an error if no seat is had. */
  fromCommand: boolean;
  line: 'up' | 'lost' | 'mending';
  /** Its `play.elapsedMs` runs on between the server's messages. */
  room?: RoomView;
  /** The game screen's own state, while a game is on. */
  local?: unknown;
  recorded?: string;
  settling: Settling;
  topTen?: readonly TopEntry[];
  leaving?: boolean;
}

const TOKENS_KEPT = 4;

/** Lets a player who restarts the game reclaim their seat. Several are kept, as two terminals may share a profile. */
const seatTokensSchema = v.object({
  tickets: v.fallback(v.array(v.object({ invite: v.string(), token: v.string() })), []),
});

export function seatTokensOf(profile: Profile): { invite: string; token: string }[] {
  return progressOf(profile, 'online', seatTokensSchema).tickets;
}

export function gameOf({ games }: RoomState, room: RoomView): RoomGame | undefined {
  return games.find(({ id }) => id === room.game);
}

export function matchOf(state: RoomState): { screen: MatchScreen; live: Live } | undefined {
  const { room } = state;
  const game = room && gameOf(state, room);
  return game && room.play && { screen: game.screen, live: { title: game.title, room, ...room.play } };
}

/** The room with its game's own parts checked and cleaned, or nothing if they do not fit. */
function checked(state: RoomState, room: RoomView): RoomView | undefined {
  const game = gameOf(state, room);
  const outcomes = [room.result, ...(room.results?.standings ?? [])].flatMap((each) => each?.outcome ?? []);
  if (!game || !outcomes.every(({ details }) => v.is(game.detailsSchema, details))) return undefined;
  if (!room.play) return room;
  const match = v.safeParse(game.viewSchema, room.play.match);
  return match.success ? { ...room, play: { ...room.play, match: { ...match.output, game: game.id } } } : undefined;
}

export function withLocal(state: RoomState, { state: local, effects }: Step<unknown>): Step<RoomState> {
  return { state: { ...state, local }, effects };
}

function entered(before: RoomState, room: RoomView): Step<RoomState> {
  const { result } = room;
  const record: Effect[] = [];
  if (result && result.id !== before.recorded) {
    const { game, ...outcome } = result.outcome;
    record.push({ type: 'record', game, id: `online-${result.id}`, outcome });
  }
  const ended = Boolean(before.room?.play) && !room.play;
  const state: RoomState = {
    ...before,
    room,
    line: 'up',
    recorded: result?.id,
    settling: ended ? JUST_OPENED : before.settling,
  };
  const now = matchOf(state);
  if (!now) return step({ ...state, local: undefined }, ...record);
  const isNew = before.room?.round !== room.round || before.room.game !== room.game || !before.room.play;
  const local = isNew
    ? now.screen.open(now.live)
    : before.line === 'up'
      ? step(state.local)
      : now.screen.resend(state.local, now.live);
  return step({ ...state, local: local.state, topTen: undefined }, ...record, ...(local.effects ?? []));
}

export function afterReply(state: RoomState, reply: OnlineReply, profile: Profile): Step<RoomState> {
  const { room } = state;
  switch (reply.type) {
    case 'hosting':
      return step({ ...state, server: reply.address });
    case 'seated': {
      const others = seatTokensOf(profile).filter(({ token }) => token !== reply.token);
      const tickets = [...others, { invite: `${state.server}/${reply.code}`, token: reply.token }].slice(-TOKENS_KEPT);
      return step(
        { ...state, code: reply.code, line: 'mending' },
        { type: 'remember', game: 'online', progress: { tickets } },
      );
    }
    case 'room': {
      const next = checked(state, reply.room);
      return next
        ? entered(state, next)
        : afterReply(state, { type: 'failed', message: 'The server sent a message that makes no sense.' }, profile);
    }
    case 'progress':
      return step(
        room?.play && room.round === reply.round
          ? { ...state, room: { ...room, play: { ...room.play, lanes: reply.lanes } } }
          : state,
      );
    case 'top':
      return step(room?.play ? state : { ...state, topTen: reply.entries });
    case 'refused': {
      const now = matchOf(state);
      return now
        ? withLocal(state, now.screen.refused(state.local, reply))
        : step(state, { type: 'notice', text: reply.message });
    }
    case 'lost':
      return step({ ...state, line: 'lost' });
    case 'failed':
      if (state.fromCommand && !room)
        return step(state, {
          type: 'quit',
          failure: { message: reply.message, wrongUsage: reply.reason === 'bad-setup' },
        });
      return step(state, { type: 'back' }, { type: 'notice', text: reply.message });
  }
}
