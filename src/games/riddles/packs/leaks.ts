import { withAnswerHidden } from '../matching.ts';
import type { Riddle } from '../riddle.ts';
import { madeUpName, madeUpTips } from './made-up.ts';

const MAY_LEAK = ['name', 'tip1', 'tip2'] as const;

/** The fields in which the author gave the answer away. What was made up is safe, and blanking it would tell. */
export function leakingFields(riddle: Riddle): (typeof MAY_LEAK)[number][] {
  const madeUp = [madeUpName(riddle.riddle), ...madeUpTips(riddle)];
  return MAY_LEAK.filter(
    (field) => !madeUp.includes(riddle[field]) && withAnswerHidden(riddle[field], riddle) !== riddle[field],
  );
}

export function withLeaksHidden(riddle: Riddle): Riddle {
  const hidden = leakingFields(riddle).map((field) => [field, withAnswerHidden(riddle[field], riddle)]);
  return { ...riddle, ...Object.fromEntries(hidden) };
}
