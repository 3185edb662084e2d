import type { Clock } from '../core/ports.ts';
import type { Context } from '../core/screen.ts';
import type { Layer, Navigator } from './navigator.ts';

/** Keeps each layer's clock, and one timer for the soonest tick. */
export class Ticker {
  /** In steady time. */
  private nextTickAt = Number.POSITIVE_INFINITY;
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly navigator: Navigator,
    private readonly clock: Clock,
  ) {}

  /** Tells each running layer how much time has passed. */
  async deliver(now: number): Promise<void> {
    for (const layer of [...this.navigator.layers]) {
      if (layer.tickedUntil === undefined || now <= layer.tickedUntil) continue;
      const ms = now - layer.tickedUntil;
      layer.tickedUntil = now;
      await this.navigator.deliver(layer, { type: 'tick', ms });
    }
  }

  /** Starts or stops each layer's clock. */
  setClocks(isVisible: (layer: Layer) => boolean): void {
    const context = this.navigator.context();
    this.nextTickAt = Number.POSITIVE_INFINITY;
    for (const layer of this.navigator.layers) {
      const wait = wantedTick(layer, isVisible(layer), context);
      layer.tickedUntil = wait === undefined ? undefined : (layer.tickedUntil ?? this.clock.steady());
      if (wait !== undefined) this.nextTickAt = Math.min(this.nextTickAt, (layer.tickedUntil ?? 0) + wait);
    }
  }

  setTimer(onTick: () => void): void {
    this.stop();
    if (!Number.isFinite(this.nextTickAt)) return;
    this.cancelTimer = this.clock.after(Math.max(1, Math.ceil(this.nextTickAt - this.clock.steady())), onTick);
  }

  stop(): void {
    this.cancelTimer?.();
  }
}

/** How soon a layer wants a tick, or nothing while it is paused. */
function wantedTick(layer: Layer, isVisible: boolean, context: Context): number | undefined {
  return isVisible || layer.screen.neverPauses ? layer.screen.tickMs?.(layer.state, context) : undefined;
}
