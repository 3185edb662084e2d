import type { Turns } from '../../app/waiting.ts';

/** A guest keeps their turn for this long, so that a key and its paint usually share one. */
const TURN_MS = 4;
/** A turn that answers a key goes ahead of others that have waited less than this. */
const KEY_LEAD_MS = 250;
/** A guest may take `BURST_MS` of the thread at once, and after that one part in `SHARES`. */
const [BURST_MS, SHARES] = [100, 10];

interface Account {
  /** When all the time that they have taken is earned back. */
  evenAt: number;
  hasKey: boolean;
}

interface Waiter {
  account: Account;
  since: number;
  start(): void;
}

const rankOf = ({ since, account }: Waiter): number => since - (account.hasKey ? KEY_LEAD_MS : 0);

/** Shares the server's thread among its guests. One turn runs in each round of the event loop, so keys are read between any two. */
export class SharedThread {
  private readonly waiting: Waiter[] = [];
  private current: { account: Account; since: number } | undefined;
  private isRunning = false;

  /** For one more guest. */
  turns(): Turns {
    const account: Account = { evenAt: 0, hasKey: false };
    return {
      hurry() {
        account.hasKey = true;
      },
      take: async () => {
        if (this.current?.account === account && performance.now() - this.current.since < TURN_MS) return;
        const overdrawnMs = account.evenAt - performance.now() - BURST_MS * SHARES;
        if (overdrawnMs > 0) await new Promise((resolve) => setTimeout(resolve, overdrawnMs));
        await new Promise<void>((start) => {
          this.waiting.push({ account, since: performance.now(), start });
          this.schedule();
        });
      },
    };
  }

  /** Promises settle between two immediates, so all that the guest does without waiting lies between these. */
  private schedule(): void {
    if (this.isRunning || this.waiting.length === 0) return;
    this.isRunning = true;
    setImmediate(() => this.begin());
    setImmediate(() => this.end());
  }

  private begin(): void {
    const next = this.waiting.reduce((one, other) => (rankOf(other) < rankOf(one) ? other : one));
    this.waiting.splice(this.waiting.indexOf(next), 1);
    next.account.hasKey = false;
    this.current = { account: next.account, since: performance.now() };
    next.start();
  }

  private end(): void {
    if (this.current) {
      const { account, since } = this.current;
      account.evenAt = Math.max(account.evenAt, since) + (performance.now() - since) * SHARES;
    }
    this.current = undefined;
    this.isRunning = false;
    this.schedule();
  }
}
