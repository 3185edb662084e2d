import { TokenBucket } from './rooms/token-bucket.ts';

/** Allows each key, such as an address, `most` events in `periodMs`. */
export class RateLimit {
  private readonly buckets = new Map<string, TokenBucket>();

  constructor(
    private readonly most: number,
    private readonly periodMs: number,
  ) {}

  allows(key: string): boolean {
    return (this.buckets.get(key)?.available(performance.now()) ?? this.most) >= 1;
  }

  /** Counts one event. A negative `count` takes it back. */
  count(key: string, count = 1): void {
    const now = performance.now();
    for (const [other, bucket] of this.buckets) if (bucket.available(now) >= this.most) this.buckets.delete(other);
    const bucket = this.buckets.get(key) ?? new TokenBucket((1000 * this.most) / this.periodMs, this.most, now);
    this.buckets.set(key, bucket);
    bucket.take(now, count);
  }
}
