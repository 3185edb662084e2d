import * as v from 'valibot';
import { localDate } from '../../common/dates.ts';
import { forSpreadsheet } from '../../content/csv.ts';
import type { FlagValues } from '../../core/flags.ts';
import type { LiveMatch, MatchScreen } from '../../core/online.ts';
import type { TopEntry } from '../../core/ports.ts';
import { type Profile, progressOf } from '../../core/profile.ts';
import { type Context, type Effect, type Step, step } from '../../core/screen.ts';
import type { Form } from '../../ui/form.ts';
import { JUST_OPENED, type Settling } from '../../ui/keys.ts';
import { NO_SENSE, type OnlineReply, type OnlineRequest, request } from '../client/link.ts';
import type { RoomEntry, RoomGame } from '../entry.ts';
import type { OutgoingMessage, Seating } from '../protocol/client-messages.ts';
import type { Address } from '../protocol/invite.ts';
import { type RoomView, unpackLanes } from '../protocol/server-messages.ts';
import type { Setup } from '../protocol/setup.ts';
import { historyCsv, questionsCsv } from '../room/evening.ts';
import type { HostChoice, OnlineValues } from './host-fields.ts';

export type HostOverlay = { kind: 'host' | 'remove'; selected: number } | { kind: 'change'; form: Form<OnlineValues> };
export type Overlay = HostOverlay | { kind: 'top'; entries: readonly TopEntry[] } | { kind: 'leave' };

export function isHostOverlay(overlay: Overlay | undefined): overlay is HostOverlay {
  return overlay !== undefined && overlay.kind !== 'top' && overlay.kind !== 'leave';
}

/** One stay in one room. */
export interface RoomState {
  games: readonly RoomGame[];
  /** The server's address, as an invite shows it. */
  server: string;
  code?: string;
  /** The server runs inside this game, and ends when the room is left. */
  ownServer: boolean;
  /** The player is logged in to the server. */
  isGuest: boolean;
  /** Opened by `host` or `join`, which end with an error if the player gets no seat. */
  fromCommand: boolean;
  /** While `resuming`, the connection is back but the server has not sent the room again. */
  connection: 'up' | 'lost' | 'resuming';
  /** Its `play.elapsedMs` runs on between the server's messages. */
  room?: RoomView;
  /** The game's own state and its checked view, while a game is on. */
  match?: { view: object; local: unknown };
  /** What this player last chose as host. A room's own options lack the paths of the host's files. */
  choice?: HostChoice;
  recorded?: string;
  settling: Settling;
  overlay?: Overlay;
  /** The first row shown of the results or the podium. */
  top: number;
  /** The results that are being saved. It is empty from the host's key press until the server sends them. */
  csv?: string;
  /** They are wanted question by question. */
  byQuestion?: boolean;
  /** What could not be written to a file, by its kind, to be printed when the game ends. */
  unsaved?: { games?: string; questions?: string };
}

/** Lets a player who restarts the game reclaim their seat. Several are kept, as two terminals may share a profile. */
const seatTokensSchema = v.object({
  tickets: v.fallback(v.array(v.object({ invite: v.string(), token: v.string() })), []),
});

export function seatTokensOf(profile: Profile): { invite: string; token: string }[] {
  return progressOf(profile, 'online', seatTokensSchema).tickets;
}

export const inviteOf = ({ server, code }: RoomState): string => `${server}/${code}`;

/** The game is always found, because the player leaves at once a room whose game is not in the list. */
export function gameOf<Game extends RoomEntry>({ games }: { games: readonly Game[] }, id: string): Game {
  return games.find((game) => game.id === id) as Game;
}

export function titleOf(state: { games: readonly RoomEntry[] }, id: string): string {
  return gameOf(state, id).title;
}

export function isSeated({ members, you }: RoomView): boolean {
  return members.some(({ id }) => id === you);
}

function liveOf(state: RoomState, view: object): { screen: MatchScreen; live: LiveMatch } | undefined {
  const { room } = state;
  if (!room?.play) return undefined;
  const game = gameOf(state, room.game);
  return {
    screen: game.screen,
    live: { ...room.play, title: game.title, room, match: view, watching: !isSeated(room) },
  };
}

export function matchOf(state: RoomState): { screen: MatchScreen; live: LiveMatch; local: unknown } | undefined {
  const shown = state.match && liveOf(state, state.match.view);
  return shown && { ...shown, local: state.match?.local };
}

export function withLocal(state: RoomState, { state: local, effects }: Step<unknown>): Step<RoomState> {
  return { state: { ...state, match: state.match && { ...state.match, local } }, effects };
}

const TOKENS_KEPT = 4;

/** A result is stored once. */
function recordEffects(state: RoomState, { result }: RoomView): Effect[] {
  if (!result || result.id === state.recorded) return [];
  const { game, mode, score } = result.outcome;
  const details = v.parse(gameOf(state, game).results.detailsSchema, result.outcome.details);
  return [{ type: 'record', game, id: `online-${result.id}`, outcome: { mode, score, details } }];
}

/** The protocol's own schemas leave each game's parts unchecked. */
function fitsItsGame({ games }: RoomState, { game, play, result }: RoomView): boolean {
  return (
    games.some(({ id, screen }) => id === game && (!play || v.is(screen.viewSchema, play.match))) &&
    (!result ||
      games.some(
        ({ id, results }) => id === result.outcome.game && v.is(results.detailsSchema, result.outcome.details),
      ))
  );
}

function afterRoomView(before: RoomState, room: RoomView): Step<RoomState> {
  if (!fitsItsGame(before, room)) return step(before, { type: 'back' }, { type: 'notice', text: NO_SENSE });
  const record = recordEffects(before, room);
  const hasBegun = Boolean(room.play) && before.room?.round !== room.round;
  const hasEnded = Boolean(before.room?.play) && !room.play;
  const closesOverlay = hasBegun || (isHostOverlay(before.overlay) && room.host !== room.you);
  const state: RoomState = {
    ...before,
    room,
    match: undefined,
    connection: 'up',
    recorded: room.result?.id ?? before.recorded,
    settling: hasEnded ? JUST_OPENED : before.settling,
    overlay: closesOverlay ? undefined : before.overlay,
    top: hasEnded || before.room?.evening.podium !== room.evening.podium ? 0 : before.top,
  };
  const shown = room.play && liveOf(state, v.parse(gameOf(state, room.game).screen.viewSchema, room.play.match));
  if (!shown) return step(state, ...record);
  const { screen, live } = shown;
  const { local } = before.match ?? {};
  const resent = before.match && !hasBegun && before.connection !== 'up' ? screen.resend?.(local, live) : undefined;
  const next = hasBegun || !before.match ? screen.open(live) : (resent ?? step(local));
  return step({ ...state, match: { view: live.match, local: next.state } }, ...record, ...(next.effects ?? []));
}

export function afterReply(state: RoomState, reply: OnlineReply, { profile, now }: Context): Step<RoomState> {
  const { room } = state;
  const notice = (text: string): Effect => ({ type: 'notice', text });
  switch (reply.type) {
    case 'hosting':
      return step({ ...state, server: reply.address });
    case 'seated': {
      const others = seatTokensOf(profile).filter(({ token }) => token !== reply.token);
      const tickets = [...others, { invite: `${state.server}/${reply.code}`, token: reply.token }].slice(-TOKENS_KEPT);
      return step(
        { ...state, code: reply.code, connection: 'resuming' },
        { type: 'remember', game: 'online', progress: { tickets } },
      );
    }
    case 'room':
      return afterRoomView(state, reply.room);
    case 'progress':
    case 'lanes': {
      if (!room?.play || room.round !== reply.round) return step(state);
      const lanes = reply.type === 'lanes' ? unpackLanes(room.play.lanes, reply.lanes) : reply.lanes;
      return step({ ...state, room: { ...room, play: { ...room.play, lanes } } });
    }
    case 'top':
      return step(room?.play ? state : { ...state, overlay: { kind: 'top', entries: reply.entries } });
    case 'history': {
      // Only the host's own key may write a file, whatever a server sends.
      if (state.csv !== '') return step(state);
      if (state.byQuestion && !reply.games.some(({ questions }) => questions))
        return step({ ...state, csv: undefined }, notice('No game that you ran here had questions.'));
      const csv = (state.byQuestion ? questionsCsv : historyCsv)(reply.games);
      const name = `riddle-express-${state.byQuestion ? 'answers' : 'room'}-${localDate(now)}`;
      return step({ ...state, csv }, request({ action: 'save-results', name, csv: forSpreadsheet(csv) }));
    }
    case 'saved':
      return step(state, notice(`Saved as ${reply.path}`));
    case 'not-saved': {
      const instead = notice(`${reply.problem ?? ''} The results will be printed when you quit the game.`.trim());
      const unsaved = { ...state.unsaved, [state.byQuestion ? 'questions' : 'games']: state.csv };
      return step({ ...state, unsaved }, instead, { type: 'farewell', text: Object.values(unsaved).join('\n\n') });
    }
    case 'refused': {
      const match = matchOf(state);
      return match?.screen.refused && !match.live.watching
        ? withLocal(state, match.screen.refused(match.local, reply.message))
        : step(state, notice(reply.message));
    }
    case 'lost':
      return step({ ...state, connection: 'lost' });
    case 'failed':
      if (!state.fromCommand || room) return step(state, { type: 'back' }, notice(reply.message));
      return step(state, {
        type: 'quit',
        failure: { message: reply.message, wrongUsage: reply.reason === 'bad-setup' },
      });
    case 'rooms':
      return step(state);
  }
}

/** A room to enter or to open. With no address, it is on the player's own server, or the one that they are logged in to. */
export type Destination = { address?: Address; watch: boolean; fromCommand?: boolean } & (
  | { kind: 'join'; code: string }
  | {
      kind: 'host';
      seating: Seating;
      setup: Setup;
      flags: FlagValues;
      listed: boolean;
      bind?: string;
      port?: number;
      seed?: string;
    }
);

function greetingFor(destination: Destination, { player: { name }, profile }: Context): OutgoingMessage {
  const { address, watch } = destination;
  if (destination.kind === 'host') {
    const { seating, setup, listed, seed } = destination;
    return { type: 'create', name, ...seating, setup, seed, watch, listed };
  }
  const { code } = destination;
  // A token goes only to the server that issued it.
  const isForRoom = (invite: string): boolean =>
    address ? invite === `${address.shown}/${code}` : invite.endsWith(`/${code}`);
  const tokens = seatTokensOf(profile).flatMap(({ invite, token }) => (isForRoom(invite) ? token : []));
  return { type: 'join', code, name, tokens, watch };
}

export function requestFor(destination: Destination, context: Context): OnlineRequest {
  const greeting = greetingFor(destination, context);
  if (destination.address) return { action: 'connect', address: destination.address, greeting };
  const { bind, port } = destination.kind === 'host' ? destination : {};
  return { action: 'host', bind, port, greeting };
}
