// The limits of rooms and the games that they can play. The command line loads this at every start, so it stays small.
import type { Flag } from '../core/flags.ts';
import type { GameEntry } from '../core/game.ts';
import type { OnlineGame } from '../core/online.ts';

export const SEATS = { fewest: 2, most: 40 } as const;
export const MOST_WATCHERS = 100;
/** How many games' results a room keeps, and how many names in an evening's totals. */
export const GAMES_KEPT = 100;
export const TOTALS_KEPT = 200;
export const DEFAULT_PORT = 4468;

/** A game that rooms can play, as far as its entry tells. */
export interface RoomEntry {
  id: string;
  title: string;
  /** Its room options, by flag name. */
  flags: Readonly<Record<string, Flag>>;
  load(): Promise<OnlineGame>;
}

export type RoomGame = RoomEntry & OnlineGame;

export function roomEntries(games: readonly GameEntry[]): RoomEntry[] {
  return games
    .flatMap(({ id, flags, online }) => (online ? { id, soloFlags: flags, ...online } : []))
    .sort((one, other) => one.order - other.order)
    .map(({ id, title, soloFlags, flags, load }) => {
      const options = Object.entries({ ...soloFlags, ...flags }).filter(([, { room }]) => room);
      return { id, title, flags: Object.fromEntries(options), load };
    });
}

export function loadRoomGames(games: readonly GameEntry[]): Promise<RoomGame[]> {
  return Promise.all(roomEntries(games).map(async (entry) => ({ ...entry, ...(await entry.load()) })));
}
