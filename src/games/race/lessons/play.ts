import { InputError } from '../../../common/errors.ts';
import { untilNextBeat } from '../../../common/numbers.ts';
import type { Random } from '../../../common/random.ts';
import { pad } from '../../../common/text.ts';
import { progressOf } from '../../../core/profile.ts';
import type { Outcome } from '../../../core/result.ts';
import { type Binding, type Context, type Screen, type Step, step } from '../../../core/screen.ts';
import { bold, type Line, span } from '../../../ui/line.ts';
import { body, box, type Frame, inner, type Pane, type Rect, rows } from '../../../ui/pane.ts';
import { disqualification, keyAccuracy, keyWpm } from '../figures.ts';
import type { RaceOptions } from '../options.ts';
import { progressSchema, remember } from '../progress.ts';
import { finishTime, isStopped, newRun, type RaceText, typeKeys } from '../rules.ts';
import { DISCARD_QUESTION, keyboardTrouble, LEAVE, typeEvent, typingKeys, withExits } from '../typing.ts';
import { passagePane, passageRows, runClockText } from '../view.ts';
import { type Attempt, attemptOutcome, LEAST_HITS, RUNS_BEFORE_EASING, readinessNow, runsBefore } from './attempt.ts';
import { fingeringOf, instructionFor, keyboardLines } from './keyboard-view.ts';
import { LAYOUTS } from './layout.ts';
import { BEGINNER } from './layout-progress.ts';
import { lessonText, placementText, wordsFor } from './lesson-text.ts';
import { type Lesson, lessonAt, lessonToLearn, planOf, subjectOf, titleOf } from './plan.ts';
import type { Readiness } from './readiness.ts';

const BAR_WIDTH = 10;

/** A line for each: how it stands against its goal, and what is still needed. */
export function readinessLines(all: readonly Readiness[]): Line[] {
  const nameWidth = Math.max(...all.map(({ name }) => name.length)) + 2;
  return all.map(({ name, tally, goal, lacking }) => {
    const [wpm, accuracy] = [Math.round(keyWpm(tally)), Math.round(keyAccuracy(tally))];
    const share = Math.min(wpm / goal.wpm, accuracy / goal.accuracy, lacking.length > 0 ? 0.9 : 1);
    const filled = Math.floor(share * BAR_WIDTH);
    const isUntried = tally[1] + tally[2] === 0;
    const needs = [
      ...(lacking.includes('speed') ? [`${goal.wpm} wpm`] : []),
      ...(lacking.includes('accuracy') ? [`${goal.accuracy}% accuracy`] : []),
    ];
    const verdict = `needs ${needs.join(' and ') || 'a little more practice'}`;
    return [
      bold(pad(name, nameWidth), 'key'),
      span('█'.repeat(filled), lacking.length > 0 ? 'accent' : 'good'),
      span('░'.repeat(BAR_WIDTH - filled), 'dim'),
      (isUntried ? '' : `${wpm} wpm`).padStart(9),
      (isUntried ? '' : `${accuracy}%   `).padStart(9),
      lacking.length > 0 ? span(verdict, isUntried ? 'dim' : 'warn') : bold('✓ ready', 'good'),
    ];
  });
}

export const COURSE_RULES = [
  'Rest your fingers on the middle row, with an index finger on each ridged key, and watch the screen, not your hands. The key in brackets is next, and its finger is named above the keyboard. A wrong key does not move you on. The clock starts at your first key.',
  `The next keys open once you have typed each new one ${LEAST_HITS} times, fast and accurately enough. You set the target speed under Lessons; digits and keys that need Shift or AltGr ask for three quarters of it. After ${RUNS_BEFORE_EASING} runs of one lesson, its goal eases a little with each.`,
  'If you can type already, a placement run passes the lessons that you do not need, and raises the target to suit your speed.',
];

function applyKeys(state: Attempt, keys: readonly string[]): Step<Attempt> {
  return step({ ...state, exit: undefined, run: typeKeys(state.run, keys, state.elapsedMs).run });
}

function keys(state: Attempt): Binding<Attempt>[] {
  const { run, lesson, options } = state;
  const typing = typingKeys(run, (pressed) => applyKeys(state, pressed));
  const placement: Binding<Attempt> = {
    keys: ['f3'],
    label: 'I can type: skip ahead',
    run: () => step(state, { type: 'play', game: 'race', options: { ...options, placement: true } }),
  };
  const showsKeyboard = !state.showsKeyboard;
  const keyboard: Binding<Attempt> = {
    keys: ['f2'],
    label: `${showsKeyboard ? 'show' : 'hide'} keyboard`,
    run: () => step({ ...state, showsKeyboard }, ...remember({ showsKeyboard })),
  };
  const offersPlacement = lesson?.keys.length && run.keystrokes.length === 0;
  return withExits(state, [...typing, ...(offersPlacement ? [placement] : []), keyboard], [LEAVE]);
}

function introPane({ plan, lesson }: Attempt, rect: Rect): Pane {
  if (!lesson?.keys.length) {
    const lines = lesson
      ? ['Of the keys that you have learnt, this text leans on your weakest.']
      : [
          'Type at your usual pace, without looking down. Letters come first, then',
          'capitals, digits and symbols. You will be taught only your weak keys.',
        ];
    return box(rect, plan.layout.title, lines);
  }
  const width = Math.max(...lesson.keys.map(({ name }) => name.length)) + 2;
  const lines = lesson.keys.flatMap((key): Line[] => {
    const [first, second] = instructionFor(plan.layout, key);
    return [
      [bold(pad(key.name, width), 'key'), first],
      [' '.repeat(width), span(second, 'dim')],
    ];
  });
  return box(rect, `New on ${plan.layout.title}`, lines);
}

function keyboardPane({ run, plan, lesson }: Attempt, rect: Rect, ascii: boolean): Pane {
  const { width, height } = inner(rect);
  const next = run.wrong.length > 0 ? undefined : run.target[run.done];
  const lines = keyboardLines(plan, (lesson ?? plan.review).step, { next, width, ascii });
  const label = next ? fingeringOf(plan.layout, next) : 'Backspace: right little finger, at the top right';
  return box(rect, label, height > lines.length * 2 ? lines.flatMap((line) => ['', line]) : lines);
}

export function goalLabel(attempt: Attempt, lesson: Lesson): string {
  const next = lessonToLearn(attempt.plan, lesson.step + 1);
  if (lesson.step !== attempt.progress.step) return 'How these keys stand';
  const eased = runsBefore(attempt) >= RUNS_BEFORE_EASING ? ' (the goal has eased)' : '';
  return `${next.keys.length > 0 ? `To open ${subjectOf(next)}` : 'To finish the course'}${eased}`;
}

function goalPane(state: Attempt, rect: Rect): Pane {
  const { run, lesson, elapsedMs, exit } = state;
  if (exit) return box(rect, '', [DISCARD_QUESTION]);
  if (lesson?.keys.length) return box(rect, goalLabel(state, lesson), readinessLines(readinessNow(state)));
  return box(rect, '', [runClockText(run, elapsedMs)]);
}

function view(state: Attempt, { size, settings }: Context): Frame {
  const { run, lesson, showsKeyboard } = state;
  const area = body(size);
  const introHeight = lesson?.keys.length ? 6 : 4;
  const keyboardHeight = showsKeyboard ? (area.height >= 30 ? 13 : 7) : 0;
  const textHeight = Math.min(area.height - introHeight - keyboardHeight - 4, Math.max(3, passageRows(run, area)) + 4);
  const [, intro, text, keyboard, goal] = rows(area, ['rest', introHeight, textHeight, keyboardHeight, 4, 'rest']);
  const label = keyboardTrouble(run) ?? (isStopped(run) ? [bold('✗ Not that one: try again', 'bad')] : 'Type this');
  return {
    title: `TYPE RACE · ${lesson ? titleOf(lesson) : 'Placement'}`,
    panes: [
      introPane(state, intro),
      passagePane(run, text, label, true),
      ...(showsKeyboard ? [keyboardPane(state, keyboard, settings.ascii)] : []),
      goalPane(state, goal),
    ],
  };
}

export const lessonScreen: Screen<Attempt> = {
  keys,
  view,
  help: () => COURSE_RULES,
  tickMs: ({ run, elapsedMs }) => (run.keystrokes.length > 0 ? untilNextBeat(elapsedMs) : undefined),
  update: (state, event) =>
    event.type === 'tick'
      ? step({ ...state, elapsedMs: state.elapsedMs + event.ms })
      : typeEvent(state, event, (pressed) => applyKeys(state, pressed)),
};

const PLACEMENT_SECONDS = 120;

export function startLesson(
  asked: RaceOptions,
  random: Random,
  { profile, library, settings }: Context,
): Step<Attempt> {
  const known = progressOf(profile, 'race', progressSchema);
  const { layout: layoutName = known.layout, target = known.target, errors = 'stop' } = asked;
  const progress = known.layouts[layoutName] ?? BEGINNER;
  const plan = planOf(LAYOUTS[layoutName], settings.ascii, progress.passedAhead);
  const furthest = lessonToLearn(plan, progress.step).step;
  if (asked.lesson && asked.lesson > furthest && !plan.passedAhead.includes(asked.lesson))
    throw new InputError(`Lesson ${asked.lesson} is not open: you are at lesson ${furthest}. --placement skips ahead.`);

  const chosen = asked.review ? { ...plan.review, step: furthest } : lessonAt(plan, asked.lesson ?? furthest);
  const lesson = asked.placement ? undefined : chosen;
  const words = wordsFor(plan.layout, library);
  const variant = `${layoutName}${errors === 'stop' ? '' : ` +${errors}`}`;
  const raceText: RaceText = lesson
    ? { mode: `lesson ${variant}`, errors, text: lessonText(plan, lesson, progress.keys, words, random) }
    : { mode: `placement ${variant}`, errors, text: placementText(plan, words, random), seconds: PLACEMENT_SECONDS };
  const attempt: Attempt = {
    run: newRun(asked.raceText ?? raceText),
    elapsedMs: 0,
    layoutName,
    plan,
    lesson,
    progress: { ...progress, step: furthest },
    target,
    isTargetNamed: asked.target !== undefined,
    showsKeyboard: known.showsKeyboard,
    options: { learn: true, errors },
  };
  const isChanged = layoutName !== known.layout || target !== known.target;
  return isChanged ? step(attempt, ...remember({ layout: layoutName, target })) : step(attempt);
}

export function lessonOutcomes(attempt: Attempt): Outcome[] | undefined {
  if (finishTime(attempt.run, attempt.elapsedMs) === undefined) return undefined;
  return [attemptOutcome(attempt)].filter(({ details }) => !disqualification(details));
}
