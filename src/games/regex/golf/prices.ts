import type { WorkCounter } from './budget.ts';
import { type Part, worthOf } from './pool.ts';

/** Prices each line at its share of the part that covers it most cheaply. */
export function setOpeningPrices(parts: readonly Part[], prices: Float64Array): void {
  prices.fill(Number.POSITIVE_INFINITY);
  for (const { cost, lines } of parts) {
    for (const line of lines) prices[line] = Math.min(prices[line] as number, cost / lines.length);
  }
}

/**
 * Lagrangian relaxation: raises the price of lines that no underpriced part covers and lowers that of lines
 * covered twice. Returns a cost that no cover from these parts can go below.
 */
export function adjustPrices(
  parts: readonly Part[],
  prices: Float64Array,
  { bestCost, turns }: { bestCost: number; turns: number },
  work: WorkCounter,
): number {
  const trial = prices.slice();
  const shortfall = new Float64Array(prices.length);
  const size = parts.reduce((sum, part) => sum + part.lines.length + 2, prices.length);
  let bestBound = Number.NEGATIVE_INFINITY;
  for (let turn = 0; turn < turns && bestBound <= bestCost - 1 && work.spend(size); turn++) {
    let bound = trial.reduce((sum, price) => sum + price, 0);
    shortfall.fill(1);
    for (const { cost, lines } of parts) {
      const margin = cost - worthOf(lines, trial);
      if (margin >= 0) continue;
      bound += margin;
      for (const line of lines) (shortfall[line] as number)--;
    }
    if (bound > bestBound) {
      bestBound = bound;
      prices.set(trial);
    }
    const norm = shortfall.reduce((sum, gap) => sum + gap * gap, 0);
    if (norm === 0) break;
    const stride = (0.02 ** (turn / turns) * (bestCost - bound)) / norm;
    for (let line = 0; line < trial.length; line++) {
      trial[line] = Math.max(0, (trial[line] as number) + stride * (shortfall[line] as number));
    }
  }
  return bestBound;
}

/** For each line, the few parts that cover it at the best value. */
export function bestValue(parts: readonly Part[], prices: Float64Array, perLine: number): Part[] {
  const taken = new Int32Array(prices.length);
  return parts
    .map((part) => ({ part, margin: part.cost - worthOf(part.lines, prices) }))
    .sort((a, b) => a.margin - b.margin)
    .map(({ part }) => part)
    .filter(({ lines }) => {
      if (lines.every((line) => (taken[line] as number) >= perLine)) return false;
      for (const line of lines) (taken[line] as number)++;
      return true;
    });
}
