import type { Samples, TextRange, TextSamples, WordSamples } from './puzzle.ts';
import { toJavaScript } from './syntax.ts';

export type WordVerdict = {
  word: string;
  /** The part to light up. In a `full` puzzle it may be a partial match, which does not count. */
  lit: TextRange[];
  matched: boolean;
  /** Whether the word did what its column asks. */
  good: boolean;
};

export type Assessment = { right: number; total: number; solved: boolean } & (
  | { type: 'search' | 'full'; match: WordVerdict[]; skip: WordVerdict[] }
  | { type: 'select'; hit: TextRange[]; missed: TextRange[]; extra: TextRange[] }
);

/**
 * Runs a pattern: one list of spans for each word (match words, then skip words), or one list for
 * a text. It throws on bad syntax and may never return, so a player's pattern belongs in a child
 * process.
 */
export function findMatches(pattern: string, samples: Samples): TextRange[][] {
  const source = toJavaScript(pattern);
  // Compiled alone first, or `a)(b` would pass once wrapped.
  const everywhere = new RegExp(source, 'g');
  if (samples.type === 'select') return [nonEmptyMatches(everywhere, samples.text)];

  const words = [...samples.match, ...samples.skip];
  if (samples.type === 'search') {
    const anywhere = new RegExp(source);
    return words.map((word) => {
      const match = anywhere.exec(word);
      return match ? [spanOf(match)] : [];
    });
  }
  const whole = new RegExp(`^(?:${source})$`);
  return words.map((word) => (whole.test(word) ? [[0, word.length]] : nonEmptyMatches(everywhere, word).slice(0, 1)));
}

/** Marks what `findMatches` found. In a text, each extra span adds one to the total. */
export function assess(samples: Samples, found: TextRange[][]): Assessment {
  return samples.type === 'select' ? assessText(samples, found[0] ?? []) : assessWords(samples, found);
}

/** For trusted patterns only: see `findMatches`. */
export function solves(pattern: string, samples: Samples): boolean {
  return assess(samples, findMatches(pattern, samples)).solved;
}

function spanOf(match: RegExpExecArray): TextRange {
  return [match.index, match.index + match[0].length];
}

function nonEmptyMatches(everywhere: RegExp, text: string): TextRange[] {
  return Array.from(text.matchAll(everywhere), spanOf).filter(([start, end]) => end > start);
}

function assessWords({ type, match, skip }: WordSamples, found: TextRange[][]): Assessment {
  const verdicts = [...match, ...skip].map((word, index): WordVerdict => {
    const lit = found[index] ?? [];
    const matched = lit.some(([start, end]) => type === 'search' || end - start === word.length);
    const wanted = index < match.length;
    return { word, lit, matched, good: matched === wanted };
  });
  return {
    type,
    match: verdicts.slice(0, match.length),
    skip: verdicts.slice(match.length),
    ...tally(verdicts.filter(({ good }) => good).length, verdicts.length),
  };
}

function assessText({ type, spans }: TextSamples, found: TextRange[]): Assessment {
  const wanted = new Set(spans.map(String));
  const got = new Set(found.map(String));
  const hit = spans.filter((span) => got.has(String(span)));
  const missed = spans.filter((span) => !got.has(String(span)));
  const extra = found.filter((span) => !wanted.has(String(span)));
  return { type, hit, missed, extra, ...tally(hit.length, spans.length + extra.length) };
}

function tally(right: number, total: number): Pick<Assessment, 'right' | 'total' | 'solved'> {
  return { right, total, solved: right === total };
}
