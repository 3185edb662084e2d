import type { Limits } from '../../rooms/protocol/limits.ts';
import { isLoopback } from '../addresses.ts';
import { TokenBucket } from './token-bucket.ts';

/** Keeps the limits that hold for a whole address or a whole server. */
export class ConnectionLimits {
  private total = 0;
  private readonly connections = new Map<string, number>();
  private readonly wrongCodes = new Map<string, TokenBucket>();

  constructor(private readonly limits: Limits) {}

  /** Why another connection cannot come in, if it cannot. */
  refusalFor(address: string): string | undefined {
    if (this.total >= this.limits.connections) return 'That server is full. Try again later.';
    const crowded = (this.connections.get(address) ?? 0) >= this.limits.connectionsPerAddress && !isLoopback(address);
    return crowded ? 'That server already has too many connections from your address.' : undefined;
  }

  count(address: string, change: 1 | -1): void {
    const count = (this.connections.get(address) ?? 0) + change;
    this.total += change;
    if (count > 0) this.connections.set(address, count);
    else this.connections.delete(address);
  }

  noteWrongCode(address: string, now: number): void {
    const { wrongCodesPerAddress: most } = this.limits;
    const bucket = this.wrongCodes.get(address) ?? new TokenBucket(most / 60, most, now);
    this.wrongCodes.set(address, bucket);
    bucket.take(now);
  }

  /** Right codes wait too, or a quick silence would tell a guesser to move on. Nobody is locked out by a neighbour. */
  delayFor(address: string, now: number): number {
    return (this.wrongCodes.get(address)?.available(now) ?? 1) < 1 ? this.limits.lateAnswerMs : 0;
  }

  forgetOldCodes(now: number): void {
    for (const [address, bucket] of this.wrongCodes) {
      if (bucket.available(now) >= this.limits.wrongCodesPerAddress) this.wrongCodes.delete(address);
    }
  }
}
