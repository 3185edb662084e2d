import { type Finding, firstMatch, type Judge, rangeOf, type Tally, tally, withGroupPlaces } from '../judging.ts';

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
