import { withAnswerHidden } from '../matching.ts';
import { nameRepeatsText, type Riddle } from '../riddle.ts';

const MAY_LEAK = ['name', 'tip1', 'tip2'] as const;

/** The fields in which the author gave the answer away. A made-up name is on show in the riddle, so blanks would tell. */
export function leakingFields(riddle: Riddle): (typeof MAY_LEAK)[number][] {
  const ownName = !nameRepeatsText(riddle);
  return MAY_LEAK.filter(
    (field) =>
      riddle[field] !== '' &&
      (field !== 'name' || ownName) &&
      withAnswerHidden(riddle[field], riddle) !== riddle[field],
  );
}

export function withLeaksHidden(riddle: Riddle): Riddle {
  const hidden = leakingFields(riddle).map((field) => [field, withAnswerHidden(riddle[field], riddle)]);
  return { ...riddle, ...Object.fromEntries(hidden) };
}
