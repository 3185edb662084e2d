import type { Random } from '../../../common/random.ts';
import { literalPattern } from '../../../common/text.ts';
import type { ComputerLevel } from '../../../core/online.ts';
import { PATTERN_LIMIT } from '../matching.ts';
import type { DuelDeal, RegexMove } from './wire.ts';

/** What a computer will send, and when. Its patterns are judged like anyone's. */
export type ComputerPlan = readonly { atMs: number; move: RegexMove }[];

const SECONDS: Record<ComputerLevel, [least: number, most: number]> = {
  easy: [90, 140],
  normal: [50, 85],
  hard: [20, 40],
};
const SECONDS_PER_LEVEL = 4;
const RETRY_MS = 10_000;

/** Easy lists the samples, Normal is a few characters over par, and Hard finds par. Any that fails tries the next. */
function answersOf(
  { challenge: { samples, tool }, par: { pattern: par }, key }: DuelDeal,
  level: ComputerLevel,
): string[] {
  const listing = 'match' in samples ? samples.match.map(literalPattern).join('|') : '';
  // grep and sed have no (?: group, so there the padding is x{0}, which also changes nothing.
  const padded = (pattern: string): string =>
    tool ? pattern + (tool.endsWith('-E') ? 'x{0}' : 'x\\{0\\}') : `(?:${pattern})`;
  const overPar = key && key.length > par.length ? key : padded(par);
  const answers = { easy: [listing, padded(overPar)], normal: [overPar], hard: [] }[level];
  return [...answers.filter(({ length }) => length > par.length && length <= PATTERN_LIMIT), par];
}

export function planFor(deal: DuelDeal, level: ComputerLevel, random: Random): ComputerPlan {
  const readyMs = (random.int(...SECONDS[level]) + SECONDS_PER_LEVEL * (deal.difficulty ?? 0)) * 1000;
  const answers = answersOf(deal, level);
  const [first = ''] = answers;
  return [
    {
      atMs: readyMs / 2,
      move: { ...deal.par, type: 'pattern', pattern: first.slice(0, first.length >> 1), final: false },
    },
    ...answers.map((pattern, index) => ({
      atMs: readyMs + index * RETRY_MS,
      move: { ...deal.par, type: 'pattern' as const, pattern, final: true },
    })),
  ];
}
