import { cycle } from '../../../common/numbers.ts';
import { capitalised } from '../../../common/text.ts';
import { type Course, type CourseItem, type CourseReader, type Try, WHOLE_COURSE } from '../../../core/course.ts';
import { type Profile, progressOf } from '../../../core/profile.ts';
import type { Result } from '../../../core/result.ts';
import { readable } from '../../../core/score-sheet.ts';
import type { Context, Effect, Scene } from '../../../core/screen.ts';
import { courseListScene, type ListKey } from '../../../course/list-screen.ts';
import { bold, clickable, type Line, type Span, span } from '../../../ui/line.ts';
import { box, inner, type Pane, type Rect, rows } from '../../../ui/pane.ts';
import { LAYOUT_NAMES, type LayoutName } from '../choices.ts';
import type { RaceOptions } from '../options.ts';
import { type Progress, progressSchema, remember } from '../progress.ts';
import { keyboardLines } from './keyboard-view.ts';
import { LAYOUTS } from './layout.ts';
import { BEGINNER, lessonDetailsSchema, showsPassed } from './layout-progress.ts';
import { type Lesson, type LessonPlan, planOf, subjectOf, titleOf } from './plan.ts';
import { COURSE_RULES } from './play.ts';

/** In words per minute. */
const TARGETS = [5, 10, 15, 20, 25, 30, 35, 40, 50, 60, 80];

/** As a percentage: a review that is typed less accurately comes back the next day. */
const REVIEW_ACCURACY = 90;
/** A few runs that fall short are how every lesson is learnt. */
const MANY_RUNS = 5;

const raceProgress = (profile: Profile): Progress => progressOf(profile, 'race', progressSchema);
const playEffect = (options: RaceOptions): Effect => ({ type: 'play', game: 'race', options });
const idsOf = (lessons: readonly Lesson[]): Set<string> => new Set(lessons.map(({ step }) => `${step}`));

function lessonsLeft(plan: LessonPlan, layout: LayoutName, profile: Profile): Lesson[] {
  const { step, passedAhead } = raceProgress(profile).layouts[layout] ?? BEGINNER;
  return plan.lessons.filter((lesson) => lesson.step >= step && !passedAhead.includes(lesson.step));
}

/** A run that opens a lesson also completes all that come before it, with no try. That is how a placement run counts. */
function triesIn(results: readonly Result[], layout: LayoutName, { lessons, review }: LessonPlan): Try[] {
  let left = lessons;
  return readable(lessonDetailsSchema, results).flatMap(({ details, finishedAt: at }): Try[] => {
    const { lesson, wpm, accuracy } = details;
    if (lesson.layout !== layout) return [];
    const passed = left.filter(({ step }) => showsPassed(lesson, step));
    left = left.filter((each) => !passed.includes(each));
    const opened = passed.map(({ step }) => ({ item: `${step}`, at, done: true, count: 0, hints: 0 }));
    const run = {
      at,
      count: 1,
      hints: 0,
      figure: wpm,
      answer: `${Math.round(wpm)} wpm, ${Math.round(accuracy)}% right`,
    };
    if (lesson.placement) return passed.length > 0 ? [...opened, { ...run, item: WHOLE_COURSE, done: true }] : [];
    if (lesson.review || lesson.step === review.step)
      return [...opened, { ...run, item: WHOLE_COURSE, done: accuracy >= REVIEW_ACCURACY }];
    return [...opened, { ...run, item: `${lesson.step}`, done: lesson.passed }];
  });
}

function typingCourse(layout: LayoutName, ascii = false): Course {
  const plan = planOf(LAYOUTS[layout], ascii);
  return {
    title: `Touch typing (${layout})`,
    version: layout,
    items: plan.lessons.map((lesson) => ({
      id: `${lesson.step}`,
      number: lesson.step,
      title: titleOf(lesson),
      shortTitle: subjectOf(lesson),
      chapter: capitalised(lesson.stage),
    })),
    best: { meaning: 'words per minute', is: 'highest' },
    triesIn: (results) => triesIn(results, layout, plan),
    isTrouble: ({ failures }) => failures >= MANY_RUNS,
    progressOf(profile) {
      const left = lessonsLeft(plan, layout, profile);
      return { done: idsOf(plan.lessons.filter((lesson) => !left.includes(lesson))), locked: idsOf(left.slice(1)) };
    },
    play: ({ number }) => playEffect({ learn: true, layout, lesson: number }),
    isChosen: (profile) => raceProgress(profile).layout === layout,
    review: { seconds: 60, asOne: 'Your weakest keys', options: () => ({ learn: true, layout, review: true }) },
  };
}

/** Each layout has its own lessons and its own progress. */
export const typingCourses: CourseReader = ({ ascii }) => LAYOUT_NAMES.map((layout) => typingCourse(layout, ascii));

function hasFinished({ profile, settings }: Context): boolean {
  const { layout } = raceProgress(profile);
  const plan = planOf(LAYOUTS[layout], settings.ascii);
  return lessonsLeft(plan, layout, profile).length === 0;
}

function listKeys(context: Context): ListKey[] {
  const { layout, target } = raceProgress(context.profile);
  const nextLayout = LAYOUT_NAMES[cycle(LAYOUT_NAMES.indexOf(layout), 1, LAYOUT_NAMES.length)];
  const lower = TARGETS.findLast((each) => each < target) ?? target;
  const higher = TARGETS.find((each) => each > target) ?? target;
  return [
    { keys: ['p'], label: 'placement', effects: [playEffect({ placement: true })] },
    ...(hasFinished(context) ? [{ keys: ['r'], label: 'review', effects: [playEffect({ learn: true })] }] : []),
    { keys: ['l'], label: 'layout', quiet: true, effects: remember({ layout: nextLayout }) },
    { keys: ['-'], label: 'lower the target', quiet: true, effects: remember({ target: lower }) },
    { keys: ['+', '='], label: 'raise the target', quiet: true, effects: remember({ target: higher }) },
  ];
}

function settingsLines(context: Context): Line[] {
  const { layout, target } = raceProgress(context.profile);
  const button = (key: string): Span[] => clickable([bold(`[${key.toUpperCase()}]`, 'key')], [key]);
  const advice = hasFinished(context)
    ? 'You have every key. R reviews them all.'
    : 'Can you type already? P starts a placement run of two minutes.';
  return [
    [...button('l'), 'ayout  ', span(LAYOUTS[layout].title, 'accent'), span('  as your computer is set', 'dim')],
    [
      'Target    ',
      ...button('-'),
      span(` ${target} wpm `, 'accent'),
      ...button('+'),
      span('  opens new keys; lower it if you are stuck', 'dim'),
    ],
    [span(advice, 'dim')],
  ];
}

function settingsAndKeyboard({ number }: CourseItem, rect: Rect, context: Context): Pane[] {
  const { ascii } = context.settings;
  const plan = planOf(LAYOUTS[raceProgress(context.profile).layout], ascii);
  const [settings, keyboard] = rows(rect, [5, 'rest']);
  const lines = keyboardLines(plan, number, { width: inner(keyboard).width, ascii });
  return [box(settings, 'Your course', settingsLines(context)), box(keyboard, `Keys of lesson ${number}`, lines)];
}

export function lessonsPage({ library, settings }: Context): Scene {
  return courseListScene({
    title: 'TYPE RACE · Touch typing',
    versions: typingCourses({ library, ascii: settings.ascii }),
    help: COURSE_RULES,
    legend: ['✓ passed'],
    keys: listKeys,
    below: { height: 12, panes: settingsAndKeyboard },
  });
}
