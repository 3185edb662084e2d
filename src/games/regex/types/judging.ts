import { toJavaScript } from '../explain/syntax.ts';

/** `[start, end)`, counted as JavaScript counts a string's length. */
export type TextRange = [number, number];

/** What a pattern did to one sample. It is plain data, as it comes from another process. */
export interface Finding {
  ranges: TextRange[];
  /** Null for a group that took no part in the match. */
  groups?: (TextRange | null)[];
  /** The sample after replacing. */
  output?: string;
}

/** What goes with a pattern. */
export interface RunOptions {
  /** Any of i, m, s and u. */
  flags?: string;
  replacement?: string;
}

export interface Tally {
  right: number;
  total: number;
  solved: boolean;
}

export interface Judge<Samples, Assessment extends Tally = Tally> {
  /** One finding for each sample. `regex` is global. */
  find(regex: RegExp, samples: Samples, replacement: string): Finding[];
  /** A sample with no finding has not matched. */
  assess(samples: Samples, found: readonly Finding[]): Assessment;
}

/** Throws on bad syntax and may never return, so a player's pattern belongs in a child process. */
export function findWith<Samples>(
  judge: Judge<Samples>,
  pattern: string,
  samples: Samples,
  { flags = '', replacement = '' }: RunOptions = {},
): Finding[] {
  return judge.find(new RegExp(toJavaScript(pattern), `g${flags}`), samples, replacement);
}

/** For trusted patterns only: see `findWith`. */
export function solvesWith<Samples>(
  judge: Judge<Samples>,
  pattern: string,
  samples: Samples,
  options?: RunOptions,
): boolean {
  return judge.assess(samples, findWith(judge, pattern, samples, options)).solved;
}

export function rangeOf(match: RegExpExecArray): TextRange {
  return [match.index, match.index + match[0].length];
}

export function firstMatch(regex: RegExp, text: string): RegExpExecArray | undefined {
  const match = regex.exec(text);
  regex.lastIndex = 0;
  return match ?? undefined;
}

/** The same regex, whose matches also say where their groups are. */
export function withGroupPlaces(regex: RegExp): RegExp {
  return new RegExp(regex, `${regex.flags}d`);
}

export function nonEmptyMatches(regex: RegExp, text: string): RegExpExecArray[] {
  return Array.from(text.matchAll(regex)).filter(([matched]) => matched !== '');
}

export function tally(right: number, total: number): Tally {
  return { right, total, solved: right === total };
}
