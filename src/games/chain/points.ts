import { sum } from '../../common/numbers.ts';
import { type ChainState, chainWords, hintsTaken } from './state.ts';
import { changeSeat } from './turns.ts';

const POINTS_FOR_A_LETTER = 5;
export const HINT_COST = 40;

export function pointsFor(state: ChainState, key: string): number {
  return POINTS_FOR_A_LETTER * [...key].length + chainWords(state).length;
}

/** Points stop at 0, and what a hint could not take then comes off later answers. */
export function withPointsCounted(state: ChainState, seat: number): ChainState {
  const earned = sum(state.history.map((entry) => (entry.kind === 'played' && entry.seat === seat ? entry.points : 0)));
  return changeSeat(state, seat, { points: Math.max(0, earned - HINT_COST * hintsTaken(state, seat)) });
}
