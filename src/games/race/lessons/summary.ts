import { type Scene, type Screen, scene, step } from '../../../core/screen.ts';
import { JUST_OPENED, onceSettled, type Settling, settled, settlingWait } from '../../../ui/keys.ts';
import { bold, centred, type Line } from '../../../ui/line.ts';
import { type MenuItem, menuKeys, whatNextPane } from '../../../ui/menu.ts';
import { box, centredIn, columns, rows, unboxed, underBanner } from '../../../ui/pane.ts';
import { breakdownLines, disqualification } from '../figures.ts';
import { CLOSING_ITEMS, playItem } from '../summary.ts';
import { type Attempt, attemptOutcome, readinessNow } from './attempt.ts';
import { type LessonDetails, layoutProgressAfter } from './layout-progress.ts';
import { lessonAt, subjectOf, titleOf } from './plan.ts';
import { COURSE_RULES, goalLabel, readinessLines } from './play.ts';

interface Summary {
  attempt: Attempt;
  details: LessonDetails;
  selected: number;
  settling: Settling;
}

const hasMovedOn = ({ attempt: { progress }, details }: Summary): boolean =>
  !disqualification(details) && layoutProgressAfter(progress, details).step > progress.step;

function itemsFor(summary: Summary): MenuItem[] {
  const { options, lesson, run } = summary.attempt;
  const again = lesson ? { lesson: lesson.step, raceText: run.raceText } : { placement: true };
  const isNewLesson = hasMovedOn(summary) || (lesson?.step ?? 0) < summary.attempt.progress.step;
  return [
    playItem(isNewLesson ? '[N]ext lesson' : '[N]ext run', options),
    playItem('[A]gain', { ...options, ...again }),
    { label: '[L]essons, layout and target', effects: [{ type: 'visit', game: 'race', page: 'lessons' }] },
    ...CLOSING_ITEMS,
  ];
}

function verdict(summary: Summary): Line {
  const { attempt, details } = summary;
  const problem = disqualification(details);
  if (problem) return [bold(`✗ ${problem}`, 'bad')];
  const next = lessonAt(attempt.plan, layoutProgressAfter(attempt.progress, details).step);
  if (hasMovedOn(summary)) {
    if (next.keys.length === 0) return [bold('★ End of the line: you have every key of the course!', 'good')];
    return [
      bold(attempt.lesson ? `★ New keys are open: ${subjectOf(next)}` : `★ You skip to ${titleOf(next)}`, 'good'),
    ];
  }
  if (!attempt.lesson) return `You go on from ${titleOf(next)}`;
  const isDone = attempt.lesson.step < attempt.progress.step || next.keys.length === 0;
  return isDone ? 'Good practice.' : 'Keep going. Be right first, and speed will follow.';
}

const summaryScreen: Screen<Summary> = {
  help: () => COURSE_RULES,
  keys: (state) => onceSettled(state, menuKeys(itemsFor(state), state)),
  tickMs: ({ settling }) => settlingWait(settling),
  update: (state, event) => step({ ...state, settling: settled(state.settling, event) }),
  view(state, { size }) {
    const { attempt, details, selected } = state;
    const { lesson } = attempt;
    const readiness = readinessLines(readinessNow(attempt));
    const goalHeight = readiness.length > 0 ? readiness.length + 2 : 0;
    const [banner, rest] = underBanner('Arrived', size);
    const [top, goal, bottom] = rows(centredIn(rest, 80, goalHeight + 11), ['rest', goalHeight, 9]);
    const [figures, next] = columns(bottom, ['rest', 'rest']);
    return {
      title: `TYPE RACE · ${details.lesson.title}`,
      panes: [
        banner,
        unboxed(top, [centred(verdict(state), top.width)]),
        ...(goalHeight > 0 ? [box(goal, lesson ? goalLabel(attempt, lesson) : 'How you stand', readiness)] : []),
        box(figures, 'Your run', breakdownLines(details)),
        whatNextPane(next, itemsFor(state), selected),
      ],
    };
  },
};

export function lessonSummary(attempt: Attempt): Scene {
  return scene(summaryScreen, {
    attempt,
    details: attemptOutcome(attempt).details,
    selected: 0,
    settling: JUST_OPENED,
  });
}
