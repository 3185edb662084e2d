export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** Unlike `Math.max(...values)`, this takes any number of them. */
export function highest(values: readonly number[]): number {
  return values.reduce((best, value) => Math.max(best, value), 0);
}

export function roundTo(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/** Steps through `length` places in a ring. */
export function cycle(index: number, step: number, length: number): number {
  return (((index + step) % length) + length) % length;
}

/** At most `count` values: the means of equal stretches. */
export function condensed(values: readonly number[], count: number): number[] {
  if (values.length <= count) return [...values];
  const edge = (index: number): number => Math.floor((index * values.length) / count);
  return Array.from({ length: count }, (_, index) => mean(values.slice(edge(index), edge(index + 1))));
}

/** How long until `ms` is next a whole number of beats, for a screen's `tickMs`. */
export function untilNextBeat(ms: number, beat = 1000): number {
  return beat - cycle(ms, 0, beat);
}

/** A whole number as 10,000. The first call of `toLocaleString` is slow enough to delay a start. */
export function withCommas(value: number): string {
  return `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');
}

export const twoDigits = (value: number): string => `${value}`.padStart(2, '0');
