import type { Random } from '../../../common/random.ts';

/** A step is about one turn of an inner loop, so the same steps give the same answer everywhere. */
export type Budget = { steps: number } | { shouldStop: () => boolean };

const STEPS_BETWEEN_ASKING = 20_000;

/** Counts work against a budget. */
export class WorkCounter {
  spent = 0;
  stopped = false;
  private nextAsking = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Records work, and says whether more may be done. */
  spend(steps: number): boolean {
    this.spent += steps;
    if (this.spent >= this.nextAsking && !this.stopped) {
      this.nextAsking = this.spent + STEPS_BETWEEN_ASKING;
      this.ask();
    }
    return !this.stopped;
  }

  /** A counter for a side search. It stops after `most` steps, or sooner if the whole budget is smaller or spent. */
  aside(most: number): WorkCounter {
    const limit = 'steps' in this.budget ? Math.min(most, this.budget.steps) : most;
    const side: WorkCounter = new WorkCounter({ shouldStop: () => side.spent >= limit || this.ask() });
    return side;
  }

  private ask(): boolean {
    this.stopped ||= 'steps' in this.budget ? this.spent >= this.budget.steps : this.budget.shouldStop();
    return this.stopped;
  }
}

/** One alternative of an answer. It matches no skip line. */
export interface Part {
  source: string;
  /** Its length, and one for the `|` that joins it on. */
  cost: number;
  /** The match lines that it covers, by index. */
  lines: readonly number[];
}

/** How far a part may cost more than its lines are worth, and still be kept. */
export const SLACK = 2;

export function partOf(source: string, lines: readonly number[]): Part {
  return { source, cost: source.length + 1, lines };
}

export function costOf(parts: readonly Part[]): number {
  return parts.reduce((sum, part) => sum + part.cost, 0);
}

export function worthOf(lines: readonly number[], prices: Float64Array): number {
  let worth = 0;
  for (let at = 0; at < lines.length; at++) worth += prices[lines[at] as number] as number;
  return worth;
}

/** Two lists that collide cost the search one candidate; they never make an answer wrong. */
export function hashOf(numbers: readonly number[]): number {
  let hash = 17;
  for (let at = 0; at < numbers.length; at++) {
    hash = Math.imul(hash ^ (numbers[at] as number), 0x9e3779b1) + 1;
    hash ^= hash >>> 15;
  }
  return hash >> 1;
}

/** The cheapest part known for each set of lines. */
export class Pool {
  /** What covering each match line is thought to cost, in characters. */
  readonly prices: Float64Array;
  private readonly byLines = new Map<number, Part>();

  constructor(lineCount: number) {
    this.prices = new Float64Array(lineCount);
  }

  /** `lines` must be in order. */
  add(source: string, lines: readonly number[]): void {
    const hash = hashOf(lines);
    const known = this.byLines.get(hash);
    if (!known || source.length < known.source.length) this.byLines.set(hash, partOf(source, lines));
  }

  addIfWorthwhile(source: string, lines: readonly number[]): void {
    if (worthOf(lines, this.prices) + SLACK > source.length + 1) this.add(source, lines);
  }

  parts(): Part[] {
    return [...this.byLines.values()];
  }

  keepOnly(parts: readonly Part[]): void {
    this.byLines.clear();
    for (const part of parts) this.byLines.set(hashOf(part.lines), part);
  }
}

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

interface Candidate {
  part: Part;
  /** The turn on which it last came or went. */
  movedOn: number;
}

/** A set of parts being changed, with a weight on each line that grows while it lies uncovered. */
class Draft {
  readonly chosen = new Set<Candidate>();
  readonly uncovered = new Set<number>();
  readonly weights: Float64Array;
  cost = 0;
  /** Lines looked at since this was last reset. */
  work = 0;
  private readonly coverers: Int32Array;

  constructor(lineCount: number) {
    this.weights = new Float64Array(lineCount).fill(1);
    this.coverers = new Int32Array(lineCount);
    for (let line = 0; line < lineCount; line++) this.uncovered.add(line);
  }

  add(candidate: Candidate, turn: number): void {
    this.chosen.add(candidate);
    this.cost += candidate.part.cost;
    candidate.movedOn = turn;
    for (const line of candidate.part.lines) if ((this.coverers[line] as number)++ === 0) this.uncovered.delete(line);
  }

  remove(candidate: Candidate, turn: number): void {
    this.chosen.delete(candidate);
    this.cost -= candidate.part.cost;
    candidate.movedOn = turn;
    for (const line of candidate.part.lines) if (--(this.coverers[line] as number) === 0) this.uncovered.add(line);
  }

  /** The weight, for each character, of a part's lines that have this many coverers. */
  value({ lines, cost }: Part, coverers: number): number {
    let weight = 0;
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at] as number;
      if (this.coverers[line] === coverers) weight += this.weights[line] as number;
    }
    this.work += lines.length + 2;
    return weight / cost;
  }

  /** The best to add (`sign` 1) or to drop (-1). One that has just moved is a last resort. */
  choose(candidates: Iterable<Candidate>, sign: 1 | -1, turn: number): Candidate {
    let best: Candidate | undefined;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (const candidate of candidates) {
      const resting = turn - candidate.movedOn < (sign === 1 ? 3 : 1);
      const score = sign * this.value(candidate.part, sign === 1 ? 0 : 1) - (resting ? 1e9 : 0);
      if (!best || score > bestScore || (score === bestScore && candidate.movedOn < best.movedOn)) {
        best = candidate;
        bestScore = score;
      }
    }
    return best as Candidate;
  }
}

interface CoverLimits {
  /** No cover costs less, so reaching this ends the search. */
  floor: number;
  turns: number;
  work: WorkCounter;
  random: Random;
}

/** Weighted set cover by local search: returns `known`, or a cheaper cover if it finds one. */
export function improveCover(
  parts: readonly Part[],
  known: readonly Part[],
  lineCount: number,
  { floor, turns, work, random }: CoverLimits,
): readonly Part[] {
  const byLine: Candidate[][] = Array.from({ length: lineCount }, () => []);
  for (const part of new Set([...known, ...parts])) {
    const candidate = { part, movedOn: -9 };
    for (const line of part.lines) byLine[line]?.push(candidate);
  }
  const draft = new Draft(lineCount);
  const coverLine = (line: number, turn: number): void =>
    draft.add(draft.choose(byLine[line] as Candidate[], 1, turn), turn);
  let best = known;
  let bestCost = costOf(known);
  // One quick pass, outside the budget, so that parts already paid for are never wasted.
  for (const line of draft.uncovered) coverLine(line, -9);
  for (let turn = 0; ; turn++) {
    if (draft.uncovered.size === 0 && draft.cost < bestCost) {
      best = [...draft.chosen].map(({ part }) => part);
      bestCost = draft.cost;
    }
    if (turn >= turns || bestCost <= floor || !work.spend(draft.work + 50)) return best;
    draft.work = 0;
    if (draft.uncovered.size > 0) coverLine(random.pick([...draft.uncovered]), turn);
    while (draft.cost >= bestCost && work.spend(draft.chosen.size)) {
      draft.remove(draft.choose(draft.chosen, -1, turn), turn);
    }
    for (const line of draft.uncovered) (draft.weights[line] as number)++;
  }
}
