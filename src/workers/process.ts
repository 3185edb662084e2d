import { type ChildProcess, fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import type { Job, JobFailure } from '../core/ports.ts';
import type { FromWorker, ToWorker } from './child.ts';

const START_LIMIT_MS = 20_000;
const NO_START: JobFailure = { kind: 'failed', reason: 'The worker process would not start' };

/** An unwanted job may run for this share of its limit, as letting it end is often cheaper than a new process. */
const GRACE_SHARE = 0.2;
const LONGEST_GRACE_MS = 500;

interface Task {
  request: object;
  /** When it was sent to the process. */
  sentAt?: number;
  settle(ending: Ending): void;
}

interface Ending {
  reply: unknown;
  /** The job did not end by itself. */
  wasKilled?: boolean;
  tookMs?: number;
}

/**
 * A child process that does one kind of job, one request at a time. It starts when needed, and again when killed.
 * A thread would not do: neither `node:vm` nor ending a thread stops a regex that is slow to compile.
 */
export class WorkerProcess {
  private child: ChildProcess | undefined;
  private isReady = false;
  private task: Task | undefined;
  private lastRequest: Record<string, unknown> = {};
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly program: string,
    private readonly job: Job<object, unknown>,
  ) {}

  get isRunning(): boolean {
    return this.child !== undefined;
  }

  /** Never rejects. */
  run(request: object): Promise<Ending> {
    return new Promise((settle) => {
      this.task = { request, settle };
      if (!this.child) this.start();
      else if (this.isReady) this.advance();
    });
  }

  /** The reply is no longer needed, so the job must end soon or be killed. */
  cutShort(): void {
    if (!this.task) return;
    const { request, sentAt } = this.task;
    const graceMs = Math.min(this.job.limitMs(request) * GRACE_SHARE, LONGEST_GRACE_MS);
    if (sentAt === undefined) this.finish({ reply: undefined });
    else this.setDeadline(sentAt + graceMs - performance.now());
  }

  close(): void {
    this.kill();
    this.finish({ reply: undefined });
  }

  private start(): void {
    try {
      const child = fork(this.program, [this.job.name, String(this.job.memoryMb)], {
        execArgv: [],
        env: {},
        stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
        serialization: 'advanced',
      });
      this.watch(child);
    } catch {
      this.handleLoss();
    }
  }

  private watch(child: ChildProcess): void {
    this.child = child;
    const lost = (): void => void (child === this.child && this.handleLoss());
    child.on('error', lost).on('exit', lost);
    child.on('message', (message: FromWorker) => child === this.child && this.receive(message));
    // Only a deadline keeps the parent alive.
    child.unref();
    child.channel?.unref();
    this.setDeadline(START_LIMIT_MS);
    try {
      if (this.job.isBackground && child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // It has inherited a lower priority than that.
    }
  }

  private receive(message: FromWorker): void {
    if (message === 'ready') this.isReady = true;
    else this.finish({ ...message, tookMs: performance.now() - (this.task?.sentAt ?? 0) });
    this.advance();
  }

  private advance(): void {
    this.stopTimer();
    if (!this.task) {
      this.timer = setTimeout(() => this.kill(), this.job.idleMs).unref();
      return;
    }
    const message = this.messageFor(this.task.request);
    this.task.sentAt = performance.now();
    this.child?.send(message);
    this.setDeadline(message.limitMs);
  }

  /** Text that the worker already has is left out, as sending a large one with every key would hold up the keys. */
  private messageFor(request: object): ToWorker {
    const fields = Object.entries(request);
    const repeated = fields.flatMap(([name, value]) =>
      typeof value === 'string' && value === this.lastRequest[name] ? name : [],
    );
    this.lastRequest = { ...request };
    return {
      request: Object.fromEntries(fields.filter(([name]) => !repeated.includes(name))),
      repeated,
      limitMs: this.job.limitMs(request),
    };
  }

  private finish(ending: Ending): void {
    this.task?.settle(ending);
    this.task = undefined;
  }

  /** The process died, or has run out of time. */
  private handleLoss(): void {
    const { isReady, task } = this;
    this.kill();
    if (!isReady) this.finish({ reply: NO_START });
    else if (task) {
      this.finish({ reply: { kind: 'slow' } satisfies JobFailure, wasKilled: true });
      this.start();
    }
  }

  private setDeadline(ms: number): void {
    this.stopTimer();
    // If it was this process that was held up, the reply is already in the pipe: read that first.
    const timer = setTimeout(() => setImmediate(() => timer === this.timer && this.handleLoss()), Math.max(0, ms));
    this.timer = timer;
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private kill(): void {
    this.stopTimer();
    // A child that never started has no id, and `kill` would then aim at the whole process group.
    if (this.child?.pid !== undefined) this.child.kill('SIGKILL');
    this.child = undefined;
    this.isReady = false;
    this.lastRequest = {};
  }
}
