import { corpusOf, mirrorOf } from './corpus.ts';
import { GapFiller } from './gaps.ts';
import { type Search, Stems } from './stems.ts';

/** No token is longer, so this many lengths without a stem mean that there will be no more. */
const LONGEST_TOKEN = 7;

/**
 * Adds parts to the pool, shortest first: a head, one character or class, and a tail.
 * Yields, often, the length below which it has nothing more to add.
 */
export function* findParts(match: readonly string[], skip: readonly string[], search: Search): Generator<number> {
  const corpus = corpusOf(match, skip);
  const heads = new Stems(corpus, 'rightwards', search);
  yield 0;
  const tails = new Stems(mirrorOf(corpus), 'leftwards', search);
  const filler = new GapFiller(corpus, search);
  const { work } = search;
  for (let length = 0, longestStem = 0; length <= 2 * longestStem + LONGEST_TOKEN; length++) {
    for (const stems of [heads, tails]) {
      for (const _ of stems.grow()) yield length;
      if (stems.byLength[length]?.length) longestStem = length;
    }
    let lastYield = work.spent;
    for (const [headLength, sameLength] of heads.byLength.entries()) {
      for (const head of sameLength) {
        for (const tail of tails.byLength[length - headLength] ?? []) {
          if (head.repeats + tail.repeats <= search.mostRepeats) filler.fill(head, tail);
          if (work.spend(1) && work.spent < lastYield + 10_000) continue;
          lastYield = work.spent;
          yield length;
        }
      }
    }
    yield length + 1;
  }
}
