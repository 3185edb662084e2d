import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { SHARES, startShareTicker } from '../../src/server/rooms/hub.ts';

afterEach(() => vi.useRealTimers());

/** The shares ticked at each firing of the timer, when the firings are so many milliseconds apart. */
function ticksAfter(gaps) {
  vi.useFakeTimers();
  let now = 0;
  const shares = [];
  const stop = startShareTicker(
    (share) => shares.push(share),
    () => now,
  );
  const firings = gaps.map((gap) => {
    now += gap;
    vi.advanceTimersToNextTimer();
    return shares.splice(0);
  });
  stop();
  return firings;
}

test('each room has its turn ten times a second, however late a busy server fires its timer', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 100 })), (gaps) => {
      const length = Math.floor(gaps.reduce((total, gap) => total + gap, 0) / 10);
      expect(ticksAfter(gaps).flat()).toEqual(Array.from({ length }, (_, index) => index % SHARES));
    }),
  );
});

test('after a long stall each room has one turn, and not all that it missed', () => {
  const [afterStall, next] = ticksAfter([60_000, 10]);
  expect(afterStall.toSorted()).toEqual([...Array(SHARES).keys()]);
  expect(next).toHaveLength(1);
});
