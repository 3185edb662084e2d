import type { Job } from './core/ports.ts';
import type { ServiceCall } from './core/screen.ts';
import { serveJobs } from './workers/child.ts';

const gamesAndLibrary = async () => ({
  ...(await import('./game-list.ts')),
  ...(await import('./storage/library.ts')),
});

// The program of every worker process. Each job's code is loaded only by the workers that do that job.
serveJobs({
  match: async () => (await import('./games/regex/job.ts')).runPattern,

  async shell() {
    const [{ shellWorker }, { library }] = await Promise.all([
      import('./games/shell/machine/worker.ts'),
      import('./storage/library.ts'),
    ]);
    return shellWorker(library);
  },

  async deal() {
    const { GAMES, library } = await gamesAndLibrary();
    const { dealGame } = await import('./rooms/room/dealing.ts');
    const games = await (await import('./rooms/entry.ts')).loadRoomGames(GAMES);
    return (request) => dealGame(games, library, request);
  },

  async slow() {
    const { GAMES, library } = await gamesAndLibrary();
    // Loading a game's code is what makes its slow functions known.
    await Promise.all(GAMES.flatMap(({ load, online }) => [load(), online?.load()]));
    return (await import('./server/guest-library.ts')).slowWorker(library);
  },

  async scores() {
    const { GAMES, library } = await gamesAndLibrary();
    return (await import('./server/guest-scores.ts')).scoresWorker(GAMES, library);
  },

  async check() {
    const { GAMES, library } = await gamesAndLibrary();
    const { checkFile } = await import('./server/content-check.ts');
    const { WorkerPool } = await import('./workers/pool.ts');
    const jobs = [(await import('./games/regex/job.ts')).MATCH_JOB, (await import('./games/shell/job.ts')).SHELL_JOB];
    // A pack's patterns and commands may never end, so they run in workers of this worker.
    const workers = new WorkerPool((await import('./storage/folders.ts')).WORKER_PROGRAM);
    const call: ServiceCall = (service, request) =>
      workers.run(jobs.find(({ name }) => name === service.name) as Job<object, never>, request as object, {
        owner: workers,
      }) as Promise<never>;
    return (request) => checkFile(request, GAMES, library, call);
  },
});
