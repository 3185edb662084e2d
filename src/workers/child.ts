import { isMainThread, type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { messageOf } from '../common/errors.ts';
import { findMatches } from '../games/regex/judge.ts';
import { scanText } from '../games/regex/sandbox/scan.ts';
import type { Message, Reply } from './jobs.ts';

const HEAP_MB = 32;
/** Compiling a pattern takes memory outside the heap, so the whole process is watched too. */
const MOST_BYTES = 128 * 2 ** 20;
/** The parent stops a pattern long before this, unless the parent is itself suspended. */
const LONGEST_MS = 2000;
const WATCH_MS = 20;

/** `process.exit` would wait for the worker, which may be stuck. */
function killSelf(): void {
  process.kill(process.pid, 'SIGKILL');
}

let lastText = '';

function replyFor(message: Message): Reply {
  try {
    if ('samples' in message) return { kind: 'found', found: findMatches(message.pattern, message.samples, message) };
    lastText = message.text ?? lastText;
    return { kind: 'scanned', ...scanText({ ...message, text: lastText }) };
  } catch (error) {
    return { kind: 'failed', reason: messageOf(error).split(': ').at(-1) ?? '' };
  }
}

function runPatterns(port: MessagePort): void {
  port.on('message', (request: Message) => port.postMessage(replyFor(request)));
  port.postMessage('ready');
}

/** Patterns run in a worker so that this thread stays free to notice the parent's death. */
function superviseWorker(): void {
  const worker = new Worker(new URL(import.meta.url), { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
  let watch: NodeJS.Timeout | undefined;
  worker.on('error', killSelf);
  worker.on('message', (message: Reply | 'ready') => {
    clearInterval(watch);
    process.send?.(message, (error: Error | null) => error && killSelf());
  });
  process.on('message', (request: Message) => {
    const deadline = performance.now() + LONGEST_MS;
    watch = setInterval(() => {
      if (performance.now() > deadline || process.memoryUsage.rss() > MOST_BYTES) killSelf();
    }, WATCH_MS);
    worker.postMessage(request);
  });
  process.on('disconnect', killSelf);
  if (!process.connected) killSelf();
}

if (isMainThread) superviseWorker();
else if (parentPort) runPatterns(parentPort);
