/** Wrong usage or a bad input file. The message is shown to the player as it stands. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A file with nothing in it, which a few readers can make use of. */
export class EmptyFileError extends InputError {}

/** What was asked for has to be fetched from a worker. Whoever catches this awaits `fetch`, and tries again. */
export class NotReady extends Error {
  constructor(readonly fetch: (signal: AbortSignal) => Promise<void>) {
    super('It has not come from the worker yet.');
  }
}

/** `attempt` must change nothing until it succeeds. */
export async function untilReady<Value>(
  attempt: () => Value | Promise<Value>,
  wait: (lack: NotReady) => Promise<void> = ({ fetch }) => fetch(new AbortController().signal),
): Promise<Value> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof NotReady)) throw error;
      await wait(error);
    }
  }
}
