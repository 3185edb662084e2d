import { type Judge, nonEmptyMatches, rangeOf, type Tally, type TextRange, tally } from '../judging.ts';

export type TextSamples = { type: 'select'; text: string; spans: TextRange[] };

export type Marking = Record<'hit' | 'missed' | 'extra', TextRange[]>;
export type TextAssessment = Tally & Marking & { type: 'select' };

/** Each extra match adds one to the total. */
export const selectJudge: Judge<TextSamples, TextAssessment> = {
  find: (regex, { text }) => [{ ranges: nonEmptyMatches(regex, text).map(rangeOf) }],
  assess({ type, spans }, [finding]) {
    const found = finding?.ranges ?? [];
    const wanted = new Set(spans.map(String));
    const got = new Set(found.map(String));
    const hit = spans.filter((span) => got.has(String(span)));
    const missed = spans.filter((span) => !got.has(String(span)));
    const extra = found.filter((span) => !wanted.has(String(span)));
    return { type, hit, missed, extra, ...tally(hit.length, spans.length + extra.length) };
  },
};
