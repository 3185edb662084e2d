/** Does one service's requests, one at a time, away from the server's thread. */
export interface Runner {
  /** Never rejects. A reply of the kind `slow` says that the request was stopped for the time that it took. */
  run(request: unknown): Promise<{ kind: string } | undefined>;
  close(): void;
}

interface Job {
  request: unknown;
  answer(reply: unknown): void;
}

interface Pool {
  free: Runner[];
  /** One job for each player, their latest, in order of arrival. */
  waiting: Map<object, Job>;
}

const RUNNERS = { usual: 4, slow: 1 };

/** Runs every room's requests to one service on a few runners. Whoever has sent a slow one queues apart from then on. */
export class JobQueue {
  private readonly runners: Runner[] = [];
  private readonly usual: Pool;
  private readonly slow: Pool;
  private readonly slowPlayers = new WeakSet<object>();
  private readonly beingServed = new Set<object>();

  constructor(newRunner: () => Runner) {
    const pool = (count: number): Pool => {
      const free = Array.from({ length: count }, newRunner);
      this.runners.push(...free);
      return { free, waiting: new Map() };
    };
    this.usual = pool(RUNNERS.usual);
    this.slow = pool(RUNNERS.slow);
  }

  /** A job that is still waiting when the same player's next one comes is dropped unanswered. */
  submit(player: object, job: Job): void {
    (this.slowPlayers.has(player) ? this.slow : this.usual).waiting.set(player, job);
    this.work();
  }

  close(): void {
    for (const { waiting } of [this.usual, this.slow]) waiting.clear();
    for (const runner of this.runners) runner.close();
  }

  private work(): void {
    for (const pool of [this.usual, this.slow]) {
      for (const [player, job] of pool.waiting) {
        // The last one freed goes first, so a quiet server keeps only one busy.
        const runner = this.beingServed.has(player) ? undefined : pool.free.pop();
        if (!runner) continue;
        pool.waiting.delete(player);
        void this.run(player, job, runner, pool);
      }
    }
  }

  private async run(player: object, job: Job, runner: Runner, pool: Pool): Promise<void> {
    this.beingServed.add(player);
    const reply = await runner.run(job.request);
    this.beingServed.delete(player);
    pool.free.push(runner);
    if (reply?.kind === 'slow') {
      this.slowPlayers.add(player);
      const next = this.usual.waiting.get(player);
      if (next && this.usual.waiting.delete(player)) this.slow.waiting.set(player, next);
    }
    job.answer(reply);
    this.work();
  }
}
