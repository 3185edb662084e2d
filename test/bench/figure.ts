export interface Figure {
  what: string;
  measured: string;
  target?: string;
  met?: boolean;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

export function atMost(what: string, value: number, limit: number, unit: string): Figure {
  return { what, measured: `${round(value)}${unit}`, target: `at most ${limit}${unit}`, met: value <= limit };
}

export function atLeast(what: string, value: number, limit: number, unit: string): Figure {
  return { what, measured: `${round(value)}${unit}`, target: `at least ${limit}${unit}`, met: value >= limit };
}

export function round(value: number): number {
  return Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1));
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);
