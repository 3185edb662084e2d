import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import type { MatchReply, MatchRequest } from '../games/regex/matching.ts';
import type { ScanReply, ScanRequest } from '../games/regex/sandbox/scan.ts';
import { packageRoot } from '../storage/folders.ts';
import type { Message, Reply, Request } from './jobs.ts';

const PROGRAM = join(packageRoot, 'dist', 'js', 'matcher.js');

/** These two and a fresh start together stay under half a second. */
const LIMIT_MS = 300;
const OVERTAKEN_LIMIT_MS = 60;
/** A scan has both limits once more for each so many characters. */
const CHARACTERS_PER_LIMIT = 400_000;
const START_LIMIT_MS = 20_000;
const NO_START: MatchReply = { kind: 'failed', reason: 'The process that runs patterns would not start' };

interface Job {
  request: Request;
  settle(reply: Reply | undefined): void;
}

function scaled(limitMs: number, request: Request): number {
  return 'text' in request ? limitMs * (1 + request.text.length / CHARACTERS_PER_LIMIT) : limitMs;
}

/**
 * Runs one player's patterns in a child process, which is kept warm and killed when it is slow.
 * Nothing less will do: neither `node:vm` nor ending a worker stops a pattern that is slow to compile.
 */
export class Matcher {
  private child: ChildProcess | undefined;
  private ready = false;
  private running: (Job & { since: number }) | undefined;
  private waiting: Job | undefined;
  /** The text that the child holds from the last scan. */
  private sentText: string | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly program: string = PROGRAM) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Never rejects. Resolves with nothing if a newer request overtakes this one, or on `close`. */
  match(request: MatchRequest): Promise<MatchReply | undefined>;
  match(request: ScanRequest): Promise<ScanReply | undefined>;
  match(request: Request): Promise<Reply | undefined>;
  match(request: Request): Promise<Reply | undefined> {
    return new Promise((settle) => {
      this.waiting?.settle(undefined);
      this.waiting = { request, settle };
      if (this.running)
        this.setDeadline(this.running.since + scaled(OVERTAKEN_LIMIT_MS, this.running.request) - performance.now());
      else this.advance();
    });
  }

  /** Ends the process. A later request starts another. */
  close(): void {
    this.kill();
    this.running?.settle(undefined);
    this.waiting?.settle(undefined);
    this.running = this.waiting = undefined;
  }

  private advance(): void {
    if (!this.child) this.start();
    else if (this.ready && this.waiting) {
      this.running = { ...this.waiting, since: performance.now() };
      this.waiting = undefined;
      this.child.send(this.messageFor(this.running.request));
      this.setDeadline(scaled(LIMIT_MS, this.running.request));
    }
  }

  /** Sending a large text with every key would hold up the keys. */
  private messageFor(request: Request): Message {
    if (!('text' in request)) return request;
    const isKnown = request.text === this.sentText;
    this.sentText = request.text;
    return isKnown ? { ...request, text: undefined } : request;
  }

  private start(): void {
    let child: ChildProcess;
    try {
      // An empty environment starts faster, and keeps NODE_OPTIONS out.
      child = fork(this.program, { execArgv: [], env: {}, stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    } catch {
      this.handleLoss();
      return;
    }
    this.child = child;
    const lost = (): void => void (child === this.child && this.handleLoss());
    child.on('error', lost).on('exit', lost);
    child.on('message', (message: Reply | 'ready') => child === this.child && this.receive(message));
    // Only the timer of a request in hand keeps this process alive.
    child.unref();
    child.channel?.unref();
    this.setDeadline(START_LIMIT_MS);
  }

  private receive(message: Reply | 'ready'): void {
    this.stopTimer();
    if (message === 'ready') this.ready = true;
    else this.running?.settle(message);
    this.running = undefined;
    this.advance();
  }

  /** The process died, or has run out of time. */
  private handleLoss(): void {
    const { ready, running, waiting } = this;
    this.kill();
    this.running = undefined;
    if (!ready) {
      this.waiting = undefined;
      waiting?.settle(NO_START);
    } else if (running) {
      running.settle(waiting ? undefined : { kind: 'slow' });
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
    this.ready = false;
    this.sentText = undefined;
  }
}
