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

function nonEmptyMatches(regex: RegExp, text: string): RegExpExecArray[] {
  return Array.from(text.matchAll(regex)).filter(([matched]) => matched !== '');
}

function tally(right: number, total: number): Tally {
  return { right, total, solved: right === total };
}

export type WordSamples = { type: 'search' | 'full'; match: string[]; skip: string[] };

export type WordVerdict = {
  word: string;
  /** The part to light up. In a `full` puzzle it may be a partial match, which does not count. */
  lit: TextRange[];
  matched: boolean;
  /** Whether the word did what its column asks. */
  good: boolean;
};

export type WordsAssessment = Tally & { type: WordSamples['type']; match: WordVerdict[]; skip: WordVerdict[] };

export const wordsOf = ({ match, skip }: WordSamples): string[] => [...match, ...skip];

export const wordsJudge: Judge<WordSamples, WordsAssessment> = {
  find(regex, samples) {
    if (samples.type === 'search') {
      return wordsOf(samples).map((word) => {
        const match = firstMatch(regex, word);
        return { ranges: match ? [rangeOf(match)] : [] };
      });
    }
    const whole = new RegExp(`^(?:${regex.source})$`, regex.flags.replace('g', ''));
    return wordsOf(samples).map((word) => ({
      ranges: whole.test(word) ? [[0, word.length]] : nonEmptyMatches(regex, word).slice(0, 1).map(rangeOf),
    }));
  },
  assess(samples, found) {
    const { type, match } = samples;
    const verdicts = wordsOf(samples).map((word, index): WordVerdict => {
      const lit = found[index]?.ranges ?? [];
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
  },
};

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

export type ReplaceSamples = { type: 'replace'; pairs: [before: string, after: string][] };

/** A result this much longer than the wanted one is cut, as it is wrong however it goes on. */
const MOST_EXCESS = 200;

/** Every match is replaced, as by JavaScript's `replace` with the g flag. */
export const replaceJudge: Judge<ReplaceSamples, Tally & { type: 'replace' }> = {
  find: (regex, { pairs }, replacement) =>
    pairs.map(([before, after]) => ({
      ranges: Array.from(before.matchAll(regex), rangeOf),
      output: before.replace(regex, replacement).slice(0, after.length + MOST_EXCESS),
    })),
  assess: ({ type, pairs }, found) => ({
    type,
    ...tally(pairs.filter(([, after], index) => found[index]?.output === after).length, pairs.length),
  }),
};

/** A line with no groups must not match. */
export type ExtractSamples = { type: 'extract'; pairs: [line: string, groups: string[]][] };

/** What each group caught, or nothing if the line did not match. A group that took no part caught "". */
export function caughtIn(line: string, finding: Finding | undefined): string[] | undefined {
  return finding?.ranges.length
    ? (finding.groups ?? []).map((range) => (range ? line.slice(...range) : ''))
    : undefined;
}

export function isRight([line, wanted]: ExtractSamples['pairs'][number], finding: Finding | undefined): boolean {
  const caught = caughtIn(line, finding);
  if (!caught || wanted.length === 0) return !caught && wanted.length === 0;
  return caught.length === wanted.length && caught.every((text, index) => text === wanted[index]);
}

/** Only the first match in a line counts. */
export const extractJudge: Judge<ExtractSamples, Tally & { type: 'extract' }> = {
  find(regex, { pairs }) {
    const placing = withGroupPlaces(regex);
    return pairs.map(([line]) => {
      const match = firstMatch(placing, line);
      return match
        ? { ranges: [rangeOf(match)], groups: match.indices?.slice(1).map((range) => range ?? null) }
        : { ranges: [] };
    });
  },
  assess: ({ type, pairs }, found) => ({
    type,
    ...tally(pairs.filter((pair, index) => isRight(pair, found[index])).length, pairs.length),
  }),
};
