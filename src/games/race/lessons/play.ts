import { untilNextBeat } from '../../../common/numbers.ts';
import { pad } from '../../../common/text.ts';
import { type Binding, type Context, type Screen, type Step, step } from '../../../core/screen.ts';
import { bold, type Line, span } from '../../../ui/line.ts';
import { body, box, type Frame, inner, type Pane, type Rect, rows } from '../../../ui/pane.ts';
import { typeKeys } from '../composing.ts';
import { DISCARD_QUESTION, LEAVE, withExits } from '../discarding.ts';
import { keyboardTrouble } from '../keyboard-trouble.ts';
import { passagePane, passageRows } from '../passage-view.ts';
import { isStopped } from '../rules.ts';
import { runClockText } from '../track-view.ts';
import { typeEvent, typingKeys } from '../typing-input.ts';
import { type Attempt, readinessNow, runsBefore } from './attempt.ts';
import { fingeringOf, instructionFor } from './instructions.ts';
import { keyboardLines } from './keyboard-view.ts';
import { type Lesson, lessonAt, subjectOf, titleOf } from './plan.ts';
import { LEAST_HITS, RUNS_BEFORE_EASING } from './readiness.ts';
import { readinessLines } from './readiness-view.ts';

export const COURSE_RULES = [
  'Rest your fingers on the middle row, with an index finger on each ridged key, and watch the screen, not your hands. The key in brackets is next, and its finger is named above the keyboard. A wrong key does not move you on. The clock starts at your first key.',
  `The next keys open once you have typed each new one ${LEAST_HITS} times, fast and accurately enough. You set the target speed under Lessons; digits and keys that need Shift or AltGr ask for three quarters of it. After ${RUNS_BEFORE_EASING} runs of one lesson, its goal eases a little with each.`,
  'If you can type already, a placement run opens the lessons that you do not need.',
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
  return withExits(state, lesson?.keys.length && run.keystrokes.length === 0 ? [...typing, placement] : typing, [
    LEAVE,
  ]);
}

function introPane({ plan, lesson }: Attempt, rect: Rect): Pane {
  if (!lesson?.keys.length) {
    const lines = lesson
      ? ['You have every key. This text leans on the ones that you find hardest.']
      : [
          'Type at your usual pace, without looking down. Letters come first, then',
          'capitals, digits and symbols. You start at the first that needs practice.',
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

function keyboardPane({ run, plan, keyboard }: Attempt, rect: Rect): Pane {
  const { width, height } = inner(rect);
  const next = run.wrong.length > 0 ? undefined : run.target[run.done];
  const lines = keyboardLines(keyboard, next, width);
  const label = next ? fingeringOf(plan.layout, next) : 'Backspace: right little finger, at the top right';
  return box(rect, label, height > lines.length * 2 ? lines.flatMap((line) => ['', line]) : lines);
}

export function goalLabel(attempt: Attempt, lesson: Lesson): string {
  const next = lessonAt(attempt.plan, lesson.step + 1);
  if (lesson.step < attempt.standing.step) return 'How these keys stand';
  const eased = runsBefore(attempt) >= RUNS_BEFORE_EASING ? ' (the goal has eased)' : '';
  return `${next.keys.length > 0 ? `To open ${subjectOf(next)}` : 'To finish the course'}${eased}`;
}

function goalPane(state: Attempt, rect: Rect): Pane {
  const { run, lesson, elapsedMs, exit } = state;
  if (exit) return box(rect, '', [DISCARD_QUESTION]);
  if (lesson?.keys.length) return box(rect, goalLabel(state, lesson), readinessLines(readinessNow(state)));
  return box(rect, '', [runClockText(run, elapsedMs)]);
}

function view(state: Attempt, { size }: Context): Frame {
  const { run, lesson } = state;
  const area = body(size);
  const introHeight = lesson?.keys.length ? 6 : 4;
  const keyboardHeight = area.height >= 30 ? 13 : 7;
  const textHeight = Math.min(area.height - introHeight - keyboardHeight - 4, Math.max(3, passageRows(run, area)) + 4);
  const [, intro, text, keyboard, goal] = rows(area, ['rest', introHeight, textHeight, keyboardHeight, 4, 'rest']);
  const label = keyboardTrouble(run) ?? (isStopped(run) ? [bold('✗ Not that one: try again', 'bad')] : 'Type this');
  return {
    title: `TYPE RACE · ${lesson ? titleOf(lesson) : 'Placement'}`,
    panes: [
      introPane(state, intro),
      passagePane(run, text, label, true),
      keyboardPane(state, keyboard),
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
