import { serveJobs } from './workers/child.ts';

// The program of every worker process. Each job's code is loaded only by the workers that do that job.
serveJobs({
  match: async () => (await import('./games/regex/job.ts')).runPattern,

  async shell() {
    const [{ shellWorker }, { library }] = await Promise.all([
      import('./games/shell/machine/answer.ts'),
      import('./storage/library.ts'),
    ]);
    return shellWorker(library);
  },

  async deal() {
    const [{ GAMES }, { loadRoomGames }, { dealGame }, { library }] = await Promise.all([
      import('./game-list.ts'),
      import('./rooms/entry.ts'),
      import('./rooms/room/dealing.ts'),
      import('./storage/library.ts'),
    ]);
    const games = await loadRoomGames(GAMES);
    return (request) => dealGame(games, library, request);
  },
});
