import { isMainThread, type MessagePort, parentPort, Worker, workerData } from 'node:worker_threads';
import { messageOf } from '../common/errors.ts';

/** Loads the code of each job, by the job's name. */
type JobLoaders = Readonly<Record<string, () => Promise<(request: never) => unknown>>>;

export interface ToWorker {
  request: object;
  /** Fields that are left out of the request, because they are the same as in the one before. */
  repeated: string[];
  limitMs: number;
}

export type FromWorker = 'ready' | { reply: unknown };

/** The pool stops a job at its limit. The worker stops it this much later, in case the pool's process is suspended. */
const MARGIN_MS = 2000;
const WATCH_MS = 20;

/** `process.exit` would wait for the job's thread, which may be stuck. */
function killSelf(): void {
  process.kill(process.pid, 'SIGKILL');
}

async function runJobs(load: JobLoaders[string], port: MessagePort): Promise<void> {
  const run = await load();
  let last: Record<string, unknown> = {};
  port.on('message', async ({ request, repeated }: ToWorker) => {
    last = { ...request, ...Object.fromEntries(repeated.map((field) => [field, last[field]])) };
    try {
      port.postMessage({ reply: await run(last as never) });
    } catch (error) {
      port.postMessage({ reply: { kind: 'failed', reason: messageOf(error) } });
    }
  });
  port.postMessage('ready');
}

/** Jobs run on a second thread, so that this one stays free to notice the parent's death. */
function supervise(program: string, job: string, memoryMb: number): void {
  const thread = new Worker(program, { workerData: job, resourceLimits: { maxOldGenerationSizeMb: memoryMb / 4 } });
  let watch: NodeJS.Timeout | undefined;
  thread.on('error', killSelf).on('exit', killSelf);
  thread.on('message', (message: FromWorker) => {
    clearInterval(watch);
    process.send?.(message, (error: Error | null) => error && killSelf());
  });
  process.on('message', (message: ToWorker) => {
    const deadline = performance.now() + message.limitMs + MARGIN_MS;
    // Buffers, and compiling a regex, take memory outside the heap.
    watch = setInterval(() => {
      if (performance.now() > deadline || process.memoryUsage.rss() > memoryMb * 2 ** 20) killSelf();
    }, WATCH_MS);
    thread.postMessage(message);
  });
  process.on('disconnect', killSelf);
  if (!process.connected) killSelf();
}

/** Makes this process a worker for the one job that the pool named in its arguments. */
export function serveJobs(loaders: JobLoaders): void {
  const [, program = '', job = '', memoryMb] = process.argv;
  const load = loaders[workerData];
  if (isMainThread) supervise(program, job, Number(memoryMb));
  else if (load && parentPort) void runJobs(load, parentPort);
}
