import { firstMatch, type Judge, nonEmptyMatches, rangeOf, type Tally, type TextRange, tally } from '../judging.ts';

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
