import type { GameEntry } from './core/game.ts';
import { GAMES } from './game-list.ts';
import { MATCH_JOB } from './games/regex/job.ts';
import { SHELL_JOB } from './games/shell/job.ts';
import { loadRoomGames } from './rooms/entry.ts';
import { dealGame } from './rooms/room/dealing.ts';
import type { ServerDependencies } from './server/dependencies.ts';
import { type Dealer, workerDealer } from './server/rooms/dealer.ts';
import { WORKER_PROGRAM } from './storage/folders.ts';
import { library } from './storage/library.ts';
import { openTopTen } from './storage/top-ten.ts';
import { WorkerPool } from './workers/pool.ts';

/** Wires the edges into a server. */
export async function serverDependencies(
  entries: readonly GameEntry[],
  given: Pick<ServerDependencies, 'clock' | 'store' | 'savesFolder' | 'seed' | 'log'>,
): Promise<ServerDependencies> {
  const games = await loadRoomGames(entries);
  const workers = new WorkerPool(WORKER_PROGRAM);
  // A worker loads the built-in games for itself, and cannot be handed any others.
  const dealer: Dealer =
    entries === GAMES ? workerDealer(workers) : { deal: async (request) => dealGame(games, library, request) };
  const topTen = openTopTen(given.savesFolder, given.log.fault);
  return { ...given, games, library, dealer, topTen, workers, jobs: [MATCH_JOB, SHELL_JOB] };
}
