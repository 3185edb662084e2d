import { solves } from '../../src/games/regex/judge.ts';
import type { Samples } from '../../src/games/regex/puzzle.ts';
import { toJavaScript } from '../../src/games/regex/syntax.ts';

const PRINTABLE = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
/** Any other character is in no sample and means nothing special in so short a pattern, just like `#`. */
const CHARACTERS = PRINTABLE.filter((character) => /[a-z\\^$.*+?|()[\] BDSW1#]/.test(character));

function everyPattern(): string[] {
  const optional = ['', ...CHARACTERS];
  return [...new Set(CHARACTERS.flatMap((a) => optional.flatMap((b) => optional.map((c) => a + b + c))))];
}

/** Makes a test of whether any pattern of up to three characters solves samples drawn from `words`. */
export function shortPatternTest(words: readonly string[]): (samples: Samples) => boolean {
  const everything = `${words.join('\n')}\n${words.join(' ')}`;
  const patterns = everyPattern().flatMap((pattern) => {
    try {
      const source = toJavaScript(pattern);
      if (!new RegExp(source, 'm').test(everything) && !pattern.includes(' ')) return [];
      return [{ pattern, search: new RegExp(source), full: new RegExp(`^(?:${source})$`) }];
    } catch {
      return [];
    }
  });
  return (samples) =>
    patterns.some((candidate) => {
      if (samples.type !== 'select') {
        const regex = candidate[samples.type];
        return samples.match.every((word) => regex.test(word)) && !samples.skip.some((word) => regex.test(word));
      }
      const first = candidate.search.exec(samples.text);
      const hopeful = first && (first[0] === '' || first.index + first[0].length === samples.spans[0]?.[1]);
      return hopeful && solves(candidate.pattern, samples);
    });
}
