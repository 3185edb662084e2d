import {
  type Finding,
  type Judge,
  nonEmptyMatches,
  rangeOf,
  type Tally,
  type TextRange,
  tally,
  withGroupPlaces,
} from '../judging.ts';

export type MarkedText = { text: string; spans: TextRange[] };

/** Each of `moreTexts` is searched on its own, as the first text is. */
export type TextSamples = MarkedText & { type: 'select'; moreTexts?: MarkedText[] };

export type Marking = Record<'hit' | 'missed' | 'extra', TextRange[]>;
export type TextAssessment = Tally & Marking & { type: 'select' };

export function markedTextsOf({ text, spans, moreTexts = [] }: TextSamples): MarkedText[] {
  return [{ text, spans }, ...moreTexts];
}

export function markingOf({ spans }: MarkedText, finding: Finding | undefined): Marking {
  const found = finding?.ranges ?? [];
  const wanted = new Set(spans.map(String));
  const got = new Set(found.map(String));
  return {
    hit: spans.filter((span) => got.has(String(span))),
    missed: spans.filter((span) => !got.has(String(span))),
    extra: found.filter((span) => !wanted.has(String(span))),
  };
}

/** A finding's `groups` holds the first group of each match. Each extra match adds one to the total. */
export const selectJudge: Judge<TextSamples, TextAssessment> = {
  find(regex, samples) {
    const placing = regex.source.includes('(') ? withGroupPlaces(regex) : regex;
    return markedTextsOf(samples).map(({ text }) => {
      const matches = nonEmptyMatches(placing, text);
      return { ranges: matches.map(rangeOf), groups: matches.map(({ indices }) => indices?.[1] ?? null) };
    });
  },
  assess(samples, found) {
    const markings = markedTextsOf(samples).map((text, index) => markingOf(text, found[index]));
    const all = (sort: keyof Marking): TextRange[] => markings.flatMap((marking) => marking[sort]);
    const [hit, missed, extra] = [all('hit'), all('missed'), all('extra')];
    return { type: 'select', hit, missed, extra, ...tally(hit.length, hit.length + missed.length + extra.length) };
  },
};
