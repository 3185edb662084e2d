import type { Clock } from '../../core/ports.ts';

const MS_PER_TIMER = 4;
const LONGEST_STRETCH_MS = 500;

/**
 * A clock for many guests, whose short timers grow longer as more of them are set. So a full server draws its
 * animations at fewer frames a second, and keeps its time for keys. Ticks carry true durations, so no game is changed.
 */
export function pacedClock(clock: Clock): Clock {
  const waiting = new Set<object>();
  return {
    ...clock,
    after(ms, action) {
      const timer = {};
      waiting.add(timer);
      const cancel = clock.after(Math.max(ms, Math.min(LONGEST_STRETCH_MS, waiting.size * MS_PER_TIMER)), () => {
        waiting.delete(timer);
        action();
      });
      return () => {
        waiting.delete(timer);
        cancel();
      };
    },
  };
}
