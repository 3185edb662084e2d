/** A token bucket: `burst` at once, refilled at `perSecond`. */
export class TokenBucket {
  private left: number;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    private filledAt: number,
  ) {
    this.left = burst;
  }

  available(now: number): number {
    this.left = Math.min(this.burst, this.left + ((now - this.filledAt) * this.perSecond) / 1000);
    this.filledAt = now;
    return this.left;
  }

  take(now: number, cost = 1): boolean {
    if (this.available(now) < cost) return false;
    this.left -= cost;
    return true;
  }
}
