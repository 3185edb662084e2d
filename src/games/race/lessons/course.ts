import { InputError } from '../../../common/errors.ts';
import type { Random } from '../../../common/random.ts';
import { progressOf } from '../../../core/profile.ts';
import type { Outcome } from '../../../core/result.ts';
import { type Context, type Step, step } from '../../../core/screen.ts';
import { disqualification } from '../figures.ts';
import type { RaceOptions } from '../options.ts';
import { progressSchema, remember } from '../progress.ts';
import type { RaceText } from '../race-text.ts';
import { finishTime, newRun } from '../rules.ts';
import { type Attempt, attemptOutcome } from './attempt.ts';
import { keyboardAt } from './keyboard-view.ts';
import { LAYOUTS } from './layout.ts';
import { lessonText, placementText, wordsFor } from './lesson-text.ts';
import { lessonAt, planOf } from './plan.ts';
import { BEGINNER } from './standing.ts';

const PLACEMENT_SECONDS = 120;

export function startLesson(
  asked: RaceOptions,
  random: Random,
  { profile, library, settings }: Context,
): Step<Attempt> {
  const known = progressOf(profile, 'race', progressSchema);
  const { layout: layoutName = known.layout, target = known.target, errors = 'stop' } = asked;
  const plan = planOf(LAYOUTS[layoutName], settings.ascii);
  const standing = known.standings[layoutName] ?? BEGINNER;
  const furthest = lessonAt(plan, standing.step).step;
  if ((asked.lesson ?? 0) > furthest)
    throw new InputError(`Lesson ${asked.lesson} is not open: you are at lesson ${furthest}. --placement skips ahead.`);

  const lesson = asked.placement ? undefined : lessonAt(plan, asked.lesson ?? furthest);
  const words = wordsFor(plan.layout, library);
  const variant = `${layoutName}${errors === 'stop' ? '' : ` +${errors}`}`;
  const raceText: RaceText = lesson
    ? { mode: `lesson ${variant}`, errors, text: lessonText(plan, lesson, standing.keys, words, random) }
    : { mode: `placement ${variant}`, errors, text: placementText(plan, words, random), seconds: PLACEMENT_SECONDS };
  const attempt: Attempt = {
    run: newRun(asked.raceText ?? raceText),
    elapsedMs: 0,
    layoutName,
    plan,
    keyboard: keyboardAt(plan, (lesson ?? plan.review).step, settings.ascii),
    lesson,
    standing: { ...standing, step: furthest },
    target,
    options: { learn: true, errors },
  };
  const isChanged = layoutName !== known.layout || target !== known.target;
  return isChanged ? step(attempt, ...remember({ layout: layoutName, target })) : step(attempt);
}

export function lessonOutcomes(attempt: Attempt): Outcome[] | undefined {
  if (finishTime(attempt.run, attempt.elapsedMs) === undefined) return undefined;
  return [attemptOutcome(attempt)].filter(({ details }) => !disqualification(details));
}
