import { golf } from '../golf/solver.ts';
import { solvesWith } from '../types/judging.ts';
import { selectJudge, type TextSamples } from '../types/select/judge.ts';
import { type WordSamples, wordsJudge } from '../types/words/judge.ts';
import { asFull } from './forms.ts';
import { compile, shortenings } from './variants.ts';

const FRAGMENT_STEPS = 40_000;
const GOLF_STEPS = 140_000;

type Samples = WordSamples | TextSamples;

function solves(pattern: string, samples: Samples): boolean {
  return samples.type === 'select'
    ? solvesWith(selectJudge, pattern, samples)
    : solvesWith(wordsJudge, pattern, samples);
}

function shorter(first: string, second: string): string {
  return second.length < first.length ? second : first;
}

/** Trims a solution for as long as it still solves the samples. */
export function simplify(pattern: string, samples: Samples): string {
  const trimmed = shortenings(pattern).find((variant) => compile(variant) && solves(variant, samples));
  return trimmed === undefined ? pattern : simplify(trimmed, samples);
}

function inFormOf({ type }: WordSamples, searchPattern: string): string {
  return type === 'full' ? asFull(searchPattern) : searchPattern;
}

/** Longest first, so that a span is not cut short by another that begins it. */
function spansSpeltOut({ text, spans }: TextSamples): string {
  const texts = new Set(spans.map(([start, end]) => text.slice(start, end)));
  return [...texts].sort((a, b) => b.length - a.length).join('|');
}

/** The shortest solution found that is only plain fragments joined by `|`, if there is one. */
export function fragmentSolution(samples: Samples): string | undefined {
  if (samples.type !== 'select') {
    return inFormOf(samples, golf(samples.match, samples.skip, { steps: FRAGMENT_STEPS }, { literalsOnly: true }));
  }
  const speltOut = spansSpeltOut(samples);
  return solves(speltOut, samples) ? speltOut : undefined;
}

/** The shorter of a known solution and the golf solver's, which has no way to aim at spans. */
export function golfedPar(known: string, samples: Samples): string {
  if (samples.type === 'select') return known;
  const golfed = golf(samples.match, samples.skip, { steps: GOLF_STEPS }, { gameEscapes: true });
  return shorter(known, inFormOf(samples, golfed));
}
