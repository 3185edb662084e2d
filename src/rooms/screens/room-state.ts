import * as v from 'valibot';
import type { Live, MatchScreen } from '../../core/online/screen.ts';
import type { TopEntry } from '../../core/ports.ts';
import { type Profile, progressOf } from '../../core/profile.ts';
import type { Step } from '../../core/screen.ts';
import type { Form } from '../../ui/form.ts';
import type { Settling } from '../../ui/keys.ts';
import type { RoomEntry, RoomGame } from '../games.ts';
import type { RoomView } from '../protocol/server-messages.ts';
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
  /** Opened by `host` or `join`, which end with an error if no seat is had. */
  fromCommand: boolean;
  /** While `resuming`, the connection is back but the room has not been told again. */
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
  /** The results that are being saved: empty from the key until they have come. */
  csv?: string;
}

/** Lets a player who restarts the game reclaim their seat. Several are kept, as two terminals may share a profile. */
const seatTokensSchema = v.object({
  tickets: v.fallback(v.array(v.object({ invite: v.string(), token: v.string() })), []),
});

export function seatTokensOf(profile: Profile): { invite: string; token: string }[] {
  return progressOf(profile, 'online', seatTokensSchema).tickets;
}

export const inviteOf = ({ server, code }: RoomState): string => `${server}/${code}`;

/** A room whose game is not in the list is left at once, so every other caller finds it. */
export function gameOf<Game extends RoomEntry>({ games }: { games: readonly Game[] }, id: string): Game {
  return games.find((game) => game.id === id) as Game;
}

export function titleOf(state: { games: readonly RoomEntry[] }, id: string): string {
  return gameOf(state, id).title;
}

export function isSeated({ members, you }: RoomView): boolean {
  return members.some(({ id }) => id === you);
}

export function liveOf(state: RoomState, view: object): { screen: MatchScreen; live: Live } | undefined {
  const { room } = state;
  if (!room?.play) return undefined;
  const game = gameOf(state, room.game);
  return {
    screen: game.screen,
    live: { ...room.play, title: game.title, room, match: view, watching: !isSeated(room) },
  };
}

export function matchOf(state: RoomState): { screen: MatchScreen; live: Live; local: unknown } | undefined {
  const shown = state.match && liveOf(state, state.match.view);
  return shown && { ...shown, local: state.match?.local };
}

export function withLocal(state: RoomState, { state: local, effects }: Step<unknown>): Step<RoomState> {
  return { state: { ...state, match: state.match && { ...state.match, local } }, effects };
}
