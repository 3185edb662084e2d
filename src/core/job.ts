import type { Service } from './screen.ts';

export type JobFailure =
  /** It was stopped for the time or the memory that it took. */
  { kind: 'slow' } | { kind: 'failed'; reason: string };

/** Slow or untrusted work, and its limits. It runs in a worker process, where `src/worker.ts` finds its code by name. */
export interface Job<Request, Reply> extends Service<Request, Reply | JobFailure> {
  /** Counted from when a worker, with the code loaded, is given the request. */
  limitMs(request: Request): number;
  /** For a worker's whole process. A quarter of this is for JavaScript's heap. */
  memoryMb: number;
  /** The most workers that do this job at once. */
  workers: number;
  /** How long a worker with nothing to do is kept. */
  idleMs: number;
  /** A request overtakes its owner's earlier ones, which may then get no reply. */
  keepsLatest?: boolean;
  /** Its workers give way to everything else on the machine. */
  isBackground?: boolean;
}
