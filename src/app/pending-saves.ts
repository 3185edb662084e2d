import { InputError } from '../common/errors.ts';
import type { Clock } from '../core/ports.ts';

const SLOW_MS = 300;

/** The writes that one player is waiting for. */
export class PendingSaves {
  /** Whether they have taken long enough for the player to be told. */
  isSlow = false;
  private readonly pending = new Set<Promise<unknown>>();
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly listeners: { slow(): void; done(): void; failed(error: unknown): void },
  ) {}

  get isBusy(): boolean {
    return this.pending.size > 0;
  }

  track<Value>(write: Promise<Value>): Promise<Value> {
    if (!this.isBusy) {
      this.cancelTimer = this.clock.after(SLOW_MS, () => {
        this.isSlow = true;
        this.listeners.slow();
      });
    }
    const tracked = write.finally(() => {
      this.pending.delete(tracked);
      if (this.isBusy) return;
      this.cancelTimer?.();
      this.isSlow = false;
      this.listeners.done();
    });
    this.pending.add(tracked);
    // A refusal is for whoever awaits the write to show.
    tracked.catch((error) => error instanceof InputError || this.listeners.failed(error));
    return tracked;
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.pending);
  }
}
