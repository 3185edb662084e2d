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
