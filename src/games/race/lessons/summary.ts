import { counted } from '../../../common/text.ts';
import type { Summary } from '../../../core/game.ts';
import type { Context } from '../../../core/screen.ts';
import { arrivalPicture } from '../../../ui/art.ts';
import { bold, type Line } from '../../../ui/line.ts';
import type { MenuItem } from '../../../ui/menu.ts';
import { breakdownLines, disqualification } from '../figures.ts';
import { CLOSING_ITEMS, playItem } from '../summary.ts';
import { type Attempt, attemptOutcome, readinessNow } from './attempt.ts';
import { type LessonDetails, layoutProgressAfter, showsPassed } from './layout-progress.ts';
import { lessonToLearn, subjectOf, titleOf } from './plan.ts';
import { COURSE_RULES, goalLabel, readinessLines } from './play.ts';

const hasMovedOn = ({ progress }: Attempt, details: LessonDetails): boolean =>
  !disqualification(details) && layoutProgressAfter(progress, details).step > progress.step;

function itemsFor(attempt: Attempt, details: LessonDetails): MenuItem[] {
  const { options, lesson, run } = attempt;
  const again = lesson ? { lesson: lesson.step, raceText: run.raceText } : { placement: true };
  const isNewLesson = hasMovedOn(attempt, details) || lesson?.step !== attempt.progress.step;
  return [
    playItem(isNewLesson ? '[N]ext lesson' : '[N]ext run', options),
    playItem('[A]gain', { ...options, ...again }),
    { label: '[L]essons, layout and target', effects: [{ type: 'visit', game: 'race', page: 'lessons' }] },
    ...CLOSING_ITEMS,
  ];
}

function verdict(attempt: Attempt, details: LessonDetails): Line {
  const problem = disqualification(details);
  if (problem) return [bold(`✗ ${problem}`, 'bad')];
  const next = lessonToLearn(attempt.plan, layoutProgressAfter(attempt.progress, details).step);
  if (hasMovedOn(attempt, details)) {
    if (next.keys.length === 0) return [bold('★ End of the line: you have every key of the course!', 'good')];
    return [
      bold(attempt.lesson ? `★ New keys are open: ${subjectOf(next)}` : `★ You skip to ${titleOf(next)}`, 'good'),
    ];
  }
  if (!attempt.lesson) return `You go on from ${titleOf(next)}`;
  const isDone = attempt.lesson.step !== attempt.progress.step || attempt.lesson.keys.length === 0;
  return isDone ? 'Good practice.' : 'Keep going. Be right first, and speed will follow.';
}

/** What a placement run leaves to do. */
function placementLines({ plan, target }: Attempt, { lesson }: LessonDetails): Line[] {
  const left = plan.lessons.filter(({ step }) => !showsPassed(lesson, step)).length;
  const speed = lesson.target ? `is now ${lesson.target} wpm, to suit this run` : `stays at ${target} wpm`;
  return [`${counted(left, 'lesson')} of ${plan.lessons.length} to learn. Your target ${speed}.`];
}

export function lessonSummary(attempt: Attempt, context: Context): Summary {
  const { details } = attemptOutcome(attempt);
  const readiness = readinessLines(readinessNow(attempt));
  const isPlaced = !attempt.lesson && !disqualification(details);
  const label = attempt.lesson ? goalLabel(attempt, attempt.lesson) : 'How you stand';
  return {
    title: `TYPE RACE · ${details.lesson.title}`,
    picture: arrivalPicture(context.library, 'plain'),
    headline: [verdict(attempt, details), ...(isPlaced ? placementLines(attempt, details) : [])],
    widePanel: readiness.length > 0 ? { label, lines: () => readiness } : undefined,
    panels: [{ label: 'Your run', lines: () => breakdownLines(details) }],
    next: itemsFor(attempt, details),
    help: COURSE_RULES,
    interruptsTyping: true,
  };
}
