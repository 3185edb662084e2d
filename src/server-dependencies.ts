import { join } from 'node:path';
import type { GameEntry } from './core/game.ts';
import { GAMES } from './game-list.ts';
import { MATCH } from './games/regex/matching.ts';
import { loadRoomGames } from './rooms/games.ts';
import { dealGame } from './rooms/room/dealing.ts';
import { type Dealer, threadedDealer } from './server/rooms/dealer.ts';
import type { ServerDependencies } from './server/rooms/dependencies.ts';
import { packageRoot } from './storage/folders.ts';
import { library } from './storage/library.ts';
import { openTopTen } from './storage/top-ten.ts';
import { newMatchRunner } from './workers/runner.ts';

/** Wires the edges into a server whose top ten is kept in `folder`. */
export async function serverDependencies(
  entries: readonly GameEntry[],
  folder: string,
  given: Pick<ServerDependencies, 'clock' | 'seed' | 'log'>,
): Promise<ServerDependencies> {
  const games = await loadRoomGames(entries);
  // The dealing thread loads the built-in games for itself, and cannot be handed any others.
  const dealer: Dealer =
    entries === GAMES
      ? threadedDealer(join(packageRoot, 'dist', 'js', 'dealer.js'))
      : { deal: async (request) => dealGame(games, library, request), close: () => {} };
  const topTen = openTopTen(folder, given.log);
  return { ...given, games, library, dealer, topTen, runners: { [MATCH.name]: newMatchRunner } };
}
