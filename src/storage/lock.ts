import { existsSync, mkdirSync, statSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorCode } from './file-errors.ts';

const PATIENCE_MS = 5000;

// A write past the file size limit raises this. Node ignores it, but proper-lockfile's listener, if alone, ends the process.
process.on('SIGXFSZ', () => {});

/** Runs `work` under the lock of `path`. A lock older than `staleMs` is a killed process's, and is taken over. */
export function withLock<Value>(path: string, staleMs: number, work: () => Value): Value {
  mkdirSync(dirname(path), { recursive: true });
  const release = acquire(path, staleMs);
  try {
    return work();
  } finally {
    release();
  }
}

export function isLocked(path: string): boolean {
  return existsSync(`${path}.lock`);
}

/** After the clock is put back, a killed process's lock would otherwise stay fresh until the clock caught up. */
function redateIfInFuture(path: string, staleMs: number): void {
  const lock = `${path}.lock`;
  const madeAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (madeAt > Date.now() + staleMs) utimesSync(lock, new Date(), new Date());
}

function acquire(path: string, staleMs: number): () => void {
  // Loaded at the first write, which keeps it out of the time to the first frame.
  const { lockSync } = require('proper-lockfile') as typeof import('proper-lockfile');
  const deadline = performance.now() + staleMs + PATIENCE_MS;
  for (;;) {
    try {
      return lockSync(path, { realpath: false, stale: staleMs });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED' || performance.now() > deadline) throw error;
      redateIfInFuture(path, staleMs);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 8);
    }
  }
}
