// Waiting for one's turn, and for a worker, where players share a thread.
import { untilReady } from '../common/errors.ts';
import type { Clock } from '../core/ports.ts';

/** One player's share of a thread. */
export interface Turns {
  /** Resolves when this player may go on. */
  take(): Promise<void>;
  /** Told of each key, which may make the next turn urgent. */
  hurry(): void;
}

const NOTICE_AFTER_MS = 200;

/** Runs a screen's or a game's code for one player. It is pure, so it is simply run again once what it lacked has come. */
export class Waiting {
  /** Whether a worker has taken long enough for the player to be told. */
  isLong = false;
  private readonly leaving = new AbortController();
  /** Aborts when the player leaves. A wait then fails with its `reason`. */
  readonly signal: AbortSignal = this.leaving.signal;

  constructor(
    private readonly options: { clock: Clock; turns?: Turns },
    private readonly onLong: () => void,
  ) {}

  run<Value>(attempt: () => Value | Promise<Value>): Promise<Value> {
    const inTurn = async (): Promise<Value> => {
      await this.options.turns?.take();
      return attempt();
    };
    return untilReady(inTurn, ({ fetch }) => this.waitFor(fetch));
  }

  leave(): void {
    this.leaving.abort();
  }

  private waitFor(fetch: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this;
    signal.throwIfAborted();
    const cancelTimer = this.options.clock.after(NOTICE_AFTER_MS, () => {
      this.isLong = true;
      this.onLong();
    });
    return new Promise<void>((resolve, reject) => {
      const giveUp = (): void => reject(signal.reason);
      signal.addEventListener('abort', giveUp);
      fetch(signal)
        .finally(() => signal.removeEventListener('abort', giveUp))
        .then(resolve, reject);
    }).finally(() => {
      cancelTimer();
      this.isLong = false;
    });
  }
}
