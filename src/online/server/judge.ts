import type { MatchReply, MatchRequest } from '../../games/regex/matching.ts';

/** A process that runs patterns, and is killed when one is slow. */
export interface PatternRunner {
  match(request: MatchRequest): Promise<MatchReply | undefined>;
  close(): void;
}

interface Job {
  request: MatchRequest;
  answer(reply: MatchReply | undefined): void;
}

interface Bench {
  free: PatternRunner[];
  /** One job for each player, their latest, in order of arrival. */
  waiting: Map<object, Job>;
}

const RUNNERS = { usual: 4, slow: 1 };

/** Runs every room's patterns on a few processes. Whoever has sent a slow one queues apart from then on. */
export class Judge {
  private readonly runners: PatternRunner[] = [];
  private readonly usual: Bench;
  private readonly slow: Bench;
  private readonly slowPlayers = new WeakSet<object>();
  private readonly beingJudged = new Set<object>();

  constructor(newRunner: () => PatternRunner) {
    const bench = (count: number): Bench => {
      const free = Array.from({ length: count }, newRunner);
      this.runners.push(...free);
      return { free, waiting: new Map() };
    };
    this.usual = bench(RUNNERS.usual);
    this.slow = bench(RUNNERS.slow);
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
    for (const bench of [this.usual, this.slow]) {
      for (const [player, job] of bench.waiting) {
        // The last one freed goes first, so a quiet server starts only one process.
        const runner = this.beingJudged.has(player) ? undefined : bench.free.pop();
        if (!runner) continue;
        bench.waiting.delete(player);
        void this.run(player, job, runner, bench);
      }
    }
  }

  private async run(player: object, job: Job, runner: PatternRunner, bench: Bench): Promise<void> {
    this.beingJudged.add(player);
    const reply = await runner.match(job.request);
    this.beingJudged.delete(player);
    bench.free.push(runner);
    if (reply?.kind === 'slow') {
      this.slowPlayers.add(player);
      const next = this.usual.waiting.get(player);
      if (next && this.usual.waiting.delete(player)) this.slow.waiting.set(player, next);
    }
    job.answer(reply);
    this.work();
  }
}
