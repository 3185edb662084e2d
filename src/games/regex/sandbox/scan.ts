import type { JobFailure } from '../../../core/ports.ts';
import type { Service } from '../../../core/screen.ts';
import type { Answer } from '../answer.ts';
import { toJavaScript } from '../explain/syntax.ts';
import { MATCH } from '../matching.ts';
import { firstMatch, rangeOf, type TextRange, withGroupPlaces } from '../types/judging.ts';

/** The most characters that the sandbox takes. */
export const TEXT_LIMIT = 2_000_000;

/** A group's text and a replacement are cut here, as no more fits a screen. */
const LONGEST_PART = 500;

export interface ScanRequest extends Answer {
  text: string;
  /** All matches are counted, but only those that touch this part are described. */
  window: TextRange;
}

export interface ScannedMatch {
  /** From 1, in the whole text. */
  number: number;
  range: TextRange;
  groups: { name?: string; range: TextRange | null }[];
  replaced: string;
}

export interface Scan {
  count: number;
  matches: ScannedMatch[];
  /** Where the nearest match on each side of the window starts. */
  before?: number;
  after?: number;
}

export type ScanReply = ({ kind: 'scanned' } & Scan) | JobFailure;

/** The job that answers `MATCH` takes these requests too. */
export const SCAN: Service<ScanRequest, ScanReply> = { name: MATCH.name };

/** What `replace` would put in place of this one match. Asking `replace` itself would copy the whole text each time. */
function expand(replacement: string, match: RegExpExecArray): string {
  const [start, end] = rangeOf(match);
  const cut = (text = ''): string => text.slice(0, LONGEST_PART);
  const fixed: Record<string, string> = {
    $: '$',
    '&': match[0],
    '`': match.input.slice(0, start),
    "'": match.input.slice(end),
  };
  const isGroup = (digits: string): boolean => Number(digits) >= 1 && Number(digits) < match.length;
  const tokens = match.groups ? /\$(?:([$&`'])|(\d\d?)|<([^>]*)>)/g : /\$(?:([$&`'])|(\d\d?)|(?!)())/g;
  const expanded = replacement.replace(tokens, (token, symbol?: string, digits?: string, name = '') => {
    if (symbol) return cut(fixed[symbol]);
    if (!digits) return cut(match.groups?.[name]);
    if (isGroup(digits)) return cut(match[Number(digits)]);
    return isGroup(digits.charAt(0)) ? cut(match[Number(digits.charAt(0))]) + digits.slice(1) : token;
  });
  return cut(expanded);
}

function describe(placing: RegExp, text: string, index: number, replacement: string): Omit<ScannedMatch, 'number'> {
  placing.lastIndex = index;
  const match = firstMatch(placing, text) as RegExpExecArray;
  // A named group has the same range object as its numbered form.
  const names = Object.entries(match.indices?.groups ?? {});
  const groups = (match.indices ?? []).slice(1).map((range) => ({
    name: range && names.find(([, named]) => named === range)?.[0],
    range: range ?? null,
  }));
  return { range: rangeOf(match), groups, replaced: expand(replacement, match) };
}

/** One pass over the text. It may never return, so it belongs in a child process. */
export function scanText({ pattern, flags, replacement, text, window: [from, to] }: ScanRequest): Scan {
  const regex = new RegExp(toJavaScript(pattern), `g${flags}`);
  const placing = withGroupPlaces(regex);
  const scan: Scan = { count: 0, matches: [] };
  for (const { 0: matched, index } of text.matchAll(regex)) {
    scan.count++;
    if (index > to) scan.after ??= index;
    else if (index < from && index + matched.length <= from) scan.before = index;
    else scan.matches.push({ number: scan.count, ...describe(placing, text, index, replacement) });
  }
  return scan;
}
