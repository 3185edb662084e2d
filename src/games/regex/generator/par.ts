import { golf } from '../golf/solver.ts';
import { spellText } from '../golf/spelling.ts';
import { rangeOf } from '../types/judging.ts';
import type { TextSamples } from '../types/select/judge.ts';
import type { WordSamples } from '../types/words/judge.ts';
import { asFull } from './forms.ts';
import { trimmed } from './variants.ts';

const FRAGMENT_STEPS = 40_000;
const GOLF_STEPS = 140_000;
/** The full search is most of a deal's time. Below this level it changes under two deals in a hundred, so only fragments are tried. */
const FIRST_LEVEL_WITH_FULL_SEARCH = 4;

type Samples = WordSamples | TextSamples;

function findsSpans(regex: RegExp, { text, spans }: TextSamples): boolean {
  let next = 0;
  for (const match of text.matchAll(new RegExp(regex, 'g'))) {
    if (match[0] !== '' && String(rangeOf(match)) !== String(spans[next++])) return false;
  }
  return next === spans.length;
}

/** Gives the judges' verdict, but stops at the first fault: most trimmings fail, and some would then run away. */
function solves(regex: RegExp, samples: Samples): boolean {
  if (samples.type === 'select') return findsSpans(regex, samples);
  const asked = samples.type === 'full' ? new RegExp(`^(?:${regex.source})$`) : regex;
  return samples.match.every((line) => asked.test(line)) && !samples.skip.some((line) => asked.test(line));
}

function shorter(first: string, second: string): string {
  return second.length < first.length ? second : first;
}

/** Trims a solution for as long as it still solves the samples. */
export function simplify(pattern: string, samples: Samples): string {
  return trimmed(pattern, (regex) => solves(regex, samples));
}

function inFormOf({ type }: WordSamples, searchPattern: string): string {
  return type === 'full' ? asFull(searchPattern) : searchPattern;
}

/** Longest first, so that a span is not cut short by another that begins it. */
function spansSpeltOut({ text, spans }: TextSamples): string {
  const texts = new Set(spans.map(([start, end]) => text.slice(start, end)));
  return [...texts]
    .sort((a, b) => b.length - a.length)
    .map(spellText)
    .join('|');
}

/** The shortest solution found that is only plain fragments joined by `|`, if there is one. */
export function fragmentSolution(samples: Samples): string | undefined {
  if (samples.type !== 'select') {
    return inFormOf(samples, golf(samples.match, samples.skip, { steps: FRAGMENT_STEPS }, { literalsOnly: true }));
  }
  const speltOut = spansSpeltOut(samples);
  return solves(new RegExp(speltOut), samples) ? speltOut : undefined;
}

/** The shorter of a known solution and the golf solver's, which has no way to aim at spans. */
export function golfedPar(known: string, samples: Samples, difficulty: number): string {
  if (samples.type === 'select') return known;
  const literalsOnly = difficulty < FIRST_LEVEL_WITH_FULL_SEARCH;
  const golfed = golf(samples.match, samples.skip, { steps: GOLF_STEPS }, { gameEscapes: true, literalsOnly });
  return shorter(known, inFormOf(samples, golfed));
}
