import type { Job, JobFailure } from '../core/ports.ts';
import type { ServiceHandler } from '../core/screen.ts';
import { WorkerProcess } from './process.ts';

interface RunOptions {
  /** Any object that stands for whoever asks. An owner's requests run one at a time, and owners take turns. */
  owner: object;
  signal?: AbortSignal;
}

interface Task {
  request: object;
  worker?: WorkerProcess;
  /** It was cancelled or overtaken while it ran. */
  isCutShort?: boolean;
  settle(reply: unknown): void;
}

/** After a job that took longer than `LONG_MS`, its owner counts as slow for `SLOW_FOR` times as long. */
const [LONG_MS, SLOW_FOR] = [250, 60];
const CROWD = 4;

/** The workers of one kind of job, and the owners who wait for them. */
class Queue {
  /** Used from the end, so that a quiet server keeps only one process running. */
  private readonly free: WorkerProcess[];
  /** In the order of the owners' turns. */
  private readonly waiting = new Map<object, Task[]>();
  private readonly running = new Map<object, Task>();
  /** Owners who have had a job killed, or a long one lately. All of them together get one worker at a time. */
  private readonly slowUntil = new WeakMap<object, number>();
  /** In a crowd, every other turn goes to the last in line, who would otherwise wait for all the crowd's slow jobs. */
  private takesLast = false;

  constructor(
    program: string,
    private readonly job: Job<object, unknown>,
  ) {
    this.free = Array.from({ length: job.workers }, () => new WorkerProcess(program, job));
  }

  add(owner: object, task: Task): void {
    const tasks = this.waiting.get(owner) ?? [];
    if (this.job.keepsLatest) {
      for (const overtaken of tasks.splice(0)) overtaken.settle(undefined);
      this.cutShort(owner);
    }
    this.waiting.set(owner, [...tasks, task]);
    this.startWaiting();
  }

  cancel(owner: object, task: Task): void {
    task.settle(undefined);
    if (this.running.get(owner) === task) this.cutShort(owner);
    const others = this.waiting.get(owner)?.filter((each) => each !== task) ?? [];
    if (others.length > 0) this.waiting.set(owner, others);
    else this.waiting.delete(owner);
  }

  close(): void {
    for (const task of [...this.waiting.values()].flat()) task.settle(undefined);
    this.waiting.clear();
    for (const worker of this.free) worker.close();
    for (const { worker } of this.running.values()) worker?.close();
  }

  private cutShort(owner: object): void {
    const task = this.running.get(owner);
    if (!task) return;
    task.isCutShort = true;
    task.worker?.cutShort();
  }

  private startWaiting(): void {
    const isSlow = (owner: object): boolean => (this.slowUntil.get(owner) ?? 0) > performance.now();
    while (this.free.length > 0) {
      const runsSlow = [...this.running.keys()].some(isSlow);
      const ready = [...this.waiting].filter(([owner]) => !this.running.has(owner) && !(runsSlow && isSlow(owner)));
      const next = (this.takesLast && ready.findLast(([owner]) => !isSlow(owner))) || ready[0];
      if (!next) return;
      const [owner, tasks] = next;
      this.takesLast = ready.length > CROWD && !this.takesLast;
      void this.run(owner, tasks.shift() as Task, this.takeWorker(isSlow(owner)));
      if (tasks.length === 0) this.waiting.delete(owner);
    }
  }

  /** A slow owner gets the running process that was used longest ago, which leaves the others warm. */
  private takeWorker(isSlow: boolean): WorkerProcess {
    const oldest = isSlow ? this.free.findIndex((worker) => worker.isRunning) : -1;
    return this.free.splice(oldest, 1)[0] as WorkerProcess;
  }

  private async run(owner: object, task: Task, worker: WorkerProcess): Promise<void> {
    task.worker = worker;
    this.running.set(owner, task);
    const { reply, wasKilled, tookMs = 0 } = await worker.run(task.request);
    this.running.delete(owner);
    this.free.push(worker);
    const slowForMs = wasKilled ? Number.POSITIVE_INFINITY : tookMs * SLOW_FOR;
    if (wasKilled || tookMs > LONG_MS)
      this.slowUntil.set(owner, Math.max(this.slowUntil.get(owner) ?? 0, performance.now() + slowForMs));
    task.settle(wasKilled && task.isCutShort ? undefined : reply);
    // Having had a turn, the owner goes to the back.
    const rest = this.waiting.get(owner);
    if (rest && this.waiting.delete(owner)) this.waiting.set(owner, rest);
    this.startWaiting();
  }
}

/** Runs jobs in processes that can be killed. Each kind of job has its own, so none can hold up or read another. */
export class WorkerPool {
  private readonly queues = new Map<string, Queue>();
  private isClosed = false;

  /** `program` is a script that calls `serveJobs`. */
  constructor(private readonly program: string) {}

  /** Never rejects. Resolves with nothing if the request is cancelled or overtaken, or the pool is closed. */
  run<Request extends object, Reply>(
    job: Job<Request, Reply>,
    request: Request,
    { owner, signal }: RunOptions,
  ): Promise<Reply | JobFailure | undefined> {
    if (this.isClosed || signal?.aborted) return Promise.resolve(undefined);
    const queue = this.queues.get(job.name) ?? new Queue(this.program, job);
    this.queues.set(job.name, queue);
    return new Promise((resolve) => {
      const cancel = (): void => queue.cancel(owner, task);
      const task: Task = {
        request,
        settle(reply) {
          signal?.removeEventListener('abort', cancel);
          resolve(reply as Reply);
        },
      };
      signal?.addEventListener('abort', cancel);
      queue.add(owner, task);
    });
  }

  /** The job as a service for screens. With no owner given, each screen is one, as its requests share a signal. */
  service<Request extends object, Reply>(
    job: Job<Request, Reply>,
    owner?: object,
  ): ServiceHandler<Request, Reply | JobFailure> {
    return async (request, reply, signal) => {
      const answer = await this.run(job, request, { owner: owner ?? signal, signal });
      if (answer !== undefined) reply(answer);
    };
  }

  close(): void {
    this.isClosed = true;
    for (const queue of this.queues.values()) queue.close();
  }
}
