import { Worker } from 'node:worker_threads';
import type { DealReply, DealRequest } from '../../rooms/room/dealing.ts';

export interface Dealer {
  /** Rejects only for a fault of the server's. */
  deal(request: DealRequest): Promise<DealReply>;
  close(): void;
}

/** A setup longer than this carries a host's own content. */
const LIGHT_SETUP_LENGTH = 2000;
/** A thread holds tens of megabytes, and most deals are made a whole game ahead, so an idle one is ended. */
const IDLE_MS = 2000;
const LONGEST_MS = 30_000;

interface Job {
  request: DealRequest;
  resolve(reply: DealReply): void;
  reject(error: unknown): void;
}

/** Deals on a worker thread, one request at a time. */
class DealingThread implements Dealer {
  private worker: Worker | undefined;
  private readonly jobs: Job[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly program: string) {}

  deal(request: DealRequest): Promise<DealReply> {
    return new Promise((resolve, reject) => {
      if (this.jobs.push({ request, resolve, reject }) === 1) this.advance();
    });
  }

  close(): void {
    this.stop();
    for (const { resolve } of this.jobs.splice(0)) resolve({ reason: 'busy', message: 'The server has closed.' });
  }

  private advance(): void {
    clearTimeout(this.timer);
    const [job] = this.jobs;
    if (!job) {
      this.timer = setTimeout(() => this.stop(), IDLE_MS);
      return;
    }
    this.timer = setTimeout(() => this.fail(new Error('a deal took too long')), LONGEST_MS);
    this.worker ??= this.start();
    this.worker.postMessage(job.request);
  }

  private start(): Worker {
    const worker = new Worker(this.program, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 4 } });
    worker.on('error', (error) => worker === this.worker && this.fail(error));
    worker.on('message', (reply: DealReply) => {
      if (worker !== this.worker) return;
      this.jobs.shift()?.resolve(reply);
      this.advance();
    });
    return worker;
  }

  private fail(error: unknown): void {
    this.stop();
    this.jobs.shift()?.reject(error);
    this.advance();
  }

  private stop(): void {
    clearTimeout(this.timer);
    void this.worker?.terminate();
    this.worker = undefined;
  }
}

/** Hosts' own content has a thread to itself, so that no room on built-in content queues behind it. */
export function threadedDealer(program: string): Dealer {
  const [light, heavy] = [new DealingThread(program), new DealingThread(program)];
  return {
    deal: (request) => (request.setup.length > LIGHT_SETUP_LENGTH ? heavy : light).deal(request),
    close() {
      light.close();
      heavy.close();
    },
  };
}
