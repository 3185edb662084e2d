import { type Judge, rangeOf, type Tally, tally } from '../judging.ts';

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
