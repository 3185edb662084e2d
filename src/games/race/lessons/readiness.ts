import { mean } from '../../../common/numbers.ts';
import { combinedTally, type KeyTally, keyAccuracy, keyWpm } from '../figures.ts';
import { type Layout, strokesOf } from './layout.ts';
import type { CourseKey } from './plan.ts';

/** A reach to the digits, or with a second key held, is slower for everyone. */
const FAR_KEY_SHARE = 0.75;

interface Goal {
  wpm: number;
  accuracy: number;
  hits: number;
}

export interface Readiness {
  name: string;
  tally: KeyTally;
  goal: Goal;
  /** What is still short, or nothing once the keys are ready. */
  lacking: ('hits' | 'speed' | 'accuracy')[];
}

function speedShare(layout: Layout, { characters: [character = ''] }: CourseKey): number {
  const stroke = strokesOf(layout).get(character);
  return stroke?.level === 'plain' && stroke.row > 0 && !stroke.isDead ? 1 : FAR_KEY_SHARE;
}

/** How some keys stand, taken together. `wanted` holds the speed for keys that are in easy reach. */
export function keysReadiness(
  layout: Layout,
  name: string,
  keys: readonly CourseKey[],
  tallies: readonly KeyTally[],
  wanted: Goal,
): Readiness {
  const tally = combinedTally(
    '',
    tallies.filter(([key]) => keys.some((each) => each.name === key)),
  );
  const goal = { ...wanted, wpm: Math.round(wanted.wpm * mean(keys.map((key) => speedShare(layout, key)))) };
  const checks = [
    ['hits', tally[1] >= goal.hits],
    ['speed', Math.round(keyWpm(tally)) >= goal.wpm],
    ['accuracy', Math.round(keyAccuracy(tally)) >= goal.accuracy],
  ] as const;
  return { name, tally, goal, lacking: checks.filter(([, isMet]) => !isMet).map(([what]) => what) };
}
