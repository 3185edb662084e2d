/** Runs asynchronous jobs one after another. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<Value>(job: () => Promise<Value>): Promise<Value> {
    const result = this.last.then(job);
    this.last = result.catch(() => {});
    return result;
  }
}

/** Runs `job` at most once at a time. All calls made before a run starts share that run. */
export function coalesced<Value>(job: () => Promise<Value>): () => Promise<Value> {
  const turns = new Turns();
  let next: Promise<Value> | undefined;
  return () => {
    next ??= turns.take(() => {
      next = undefined;
      return job();
    });
    return next;
  };
}
