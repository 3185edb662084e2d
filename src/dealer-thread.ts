import { constants, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { GAMES } from './game-list.ts';
import { loadRoomGames } from './rooms/games.ts';
import { type DealRequest, dealGame } from './rooms/room/dealing.ts';
import { library } from './storage/library.ts';

// On Linux a priority belongs to one thread, so rooms in play come first. Elsewhere it would slow the whole server.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // The server already runs at a lower priority than that.
  }
}

void loadRoomGames(GAMES).then((games) =>
  parentPort?.on('message', (request: DealRequest) => parentPort?.postMessage(dealGame(games, library, request))),
);
