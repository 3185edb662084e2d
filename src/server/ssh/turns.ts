import { setImmediate as nextRound, setTimeout as pause } from 'node:timers/promises';
import type { Turns } from '../../app/waiting.ts';

/** A guest keeps their turn for this long, so that a key and its paint usually share one. */
const TURN_MS = 4;
/** How long one round of the event loop goes on starting turns that answer no key. */
const ROUND_MS = 1;
/** A guest may take `BURST_MS` of the thread at once, and after that one part in `SHARES`. */
const [BURST_MS, SHARES] = [100, 10];

interface Account {
  /** When all the time that they have taken is earned back. */
  evenAt: number;
  /** How many have come since their last turn. */
  keys: number;
}

/** More keys at once are a paste or a flood, which can wait with the rest. */
const isTyping = ({ keys }: Account): boolean => keys > 0 && keys <= 4;

/**
 * Shares the server's thread among its guests. Each round of the event loop answers the keys that it has read, and then
 * does a little of the rest: animation, a game's start, the paint after a save.
 */
export class SharedThread {
  private readonly waiting: { account: Account; start(): void }[] = [];
  private current: { account: Account; since: number } | undefined;
  private running: Promise<void> | undefined;

  /** For one more guest. */
  turns(): Turns {
    const account: Account = { evenAt: 0, keys: 0 };
    return {
      hurry() {
        account.keys++;
      },
      take: async () => {
        if (this.current?.account === account && performance.now() - this.current.since < TURN_MS) return;
        const overdrawnMs = account.evenAt - performance.now() - BURST_MS * SHARES;
        if (overdrawnMs > 0) await pause(overdrawnMs);
        await new Promise<void>((start) => {
          this.waiting.push({ account, start });
          this.running ??= this.run();
        });
      },
    };
  }

  private async run(): Promise<void> {
    const firstTyping = (): number => this.waiting.findIndex(({ account }) => isTyping(account));
    while (this.waiting.length > 0) {
      await nextRound();
      while (firstTyping() >= 0) await this.giveTurn(firstTyping());
      const end = performance.now() + ROUND_MS;
      while (this.waiting.length > 0 && performance.now() < end) await this.giveTurn(0);
    }
    this.running = undefined;
  }

  private async giveTurn(place: number): Promise<void> {
    for (const { account, start } of this.waiting.splice(place, 1)) {
      const since = performance.now();
      account.keys = 0;
      this.current = { account, since };
      start();
      // A tick comes once no promise is left to settle, which is when the guest has done all that they can.
      await new Promise((resolve) => process.nextTick(resolve));
      this.current = undefined;
      account.evenAt = Math.max(account.evenAt, since) + (performance.now() - since) * SHARES;
    }
  }
}
