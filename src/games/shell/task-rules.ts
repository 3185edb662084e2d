// Playing a task: setting it, hints, the verdict on each line, and going on to the next.
import { InputError } from '../../common/errors.ts';
import { fingerprint } from '../../common/text.ts';
import type { CourseItem } from '../../core/course.ts';
import type { Outcome } from '../../core/result.ts';
import { type Context, type Effect, type Step, step, withEffects } from '../../core/screen.ts';
import { pendingEffort } from '../../course/records.ts';
import { EXAM_TASKS } from './choices.ts';
import { chapterTitle, itemsBeside, type ShellCourse, shellCourse } from './course.ts';
import type { Row } from './job.ts';
import { textRows } from './output.ts';
import { keyOf, type ShellDetails, shellProgress } from './progress.ts';
import { isJudging, type Remark, type ShellState, type TaskWork } from './state.ts';
import { onOtherFiles, type Task } from './task.ts';
import { type Ended, newTerminal, printed, remarkRows, request, type Terminal, widthIn } from './terminal.ts';

type TaskState = ShellState<TaskWork>;

const FULL_SCORE = 100;
const HINT_COST = 25;

export function openingRows({ note, warning }: Task, intro: string | undefined, width: number): Row[] {
  return [
    ...(intro ? remarkRows(intro, width, 'title') : []),
    ...(note ? remarkRows(note, width, 'accent') : []),
    ...(warning ? remarkRows(`Careful: ${warning}`, width, 'warn') : []),
  ];
}

/** `earlier` is the terminal of the task before, whose history carries on. */
export function startTask(
  course: ShellCourse,
  item: CourseItem,
  context: Context,
  { earlier, otherFiles }: { earlier?: Terminal; otherFiles?: number } = {},
): Step<TaskState> {
  const [own, chapter, beside] = [course.taskOf(item), course.chapterOf(item), itemsBeside(course, item)];
  const isReview = otherFiles !== undefined;
  const task = isReview ? onOtherFiles(own, otherFiles % Math.max(1, own.hidden.length)) : own;
  const { number, title, id } = item;
  const pack = course.pack && { ...course.pack, number, title, size: course.items.length, file: course.path };
  const work: TaskWork = {
    kind: 'task',
    task,
    name: { course: 'shell', item: id, pack },
    number,
    place: beside.indexOf(item) + 1,
    count: beside.length,
    heading: chapter ? chapterTitle(chapter) : course.title,
    chapter: chapter?.number,
    isReview,
    attempts: 0,
  };
  const rows = isReview ? [] : openingRows(task, work.place === 1 ? chapter?.intro : undefined, widthIn(context));
  const blank = { ...newTerminal(rows, earlier?.history), asked: earlier?.asked ?? 0 };
  const { state: terminal, effects } = request(blank, { kind: 'open', task, now: context.now });
  // Having been shown the answer counts as a hint, until a review finds that it is known.
  const wasShown = !isReview && shellProgress(context.profile).shown.includes(keyOf(id, pack));
  const hints = Math.max(pendingEffort(context.profile, work.name).hints, Number(wasShown));
  return { state: { work, terminal, commands: 0, hints }, effects };
}

/** Moves to another task of the same chapter or pack. Past the last, the game is over. */
export function movedTo(state: TaskState, place: number, context: Context): Step<TaskState> {
  const { work, terminal } = state;
  if (place > work.count || work.isReview) return step({ ...state, isOver: true });
  try {
    const course = shellCourse(context.library, work.name.pack?.file);
    const item = course.items[work.number - work.place + place - 1];
    if (!item) return step({ ...state, isOver: true });
    return withEffects(startTask(course, item, context, { earlier: terminal }), { type: 'save' });
  } catch (error) {
    // The pack has been moved or spoilt since the game began.
    if (error instanceof InputError) return step({ ...state, isOver: true }, { type: 'notice', text: error.message });
    throw error;
  }
}

export const firstExamPlace = ({ count }: TaskWork): number => count - EXAM_TASKS + 1;

export function taskOutcome({ work, commands, hints }: TaskState): Outcome<ShellDetails> {
  const { task, number, chapter, attempts, solution, name } = work;
  const solved = !work.isShown;
  const pack = name.pack && { id: name.pack.id, name: name.pack.name, digest: name.pack.digest, size: work.count };
  const passes = chapter !== undefined && work.place >= firstExamPlace(work);
  return {
    mode: `${work.isReview ? 'review' : 'task'} ${number}`,
    score: solved ? Math.max(HINT_COST, FULL_SCORE - hints * HINT_COST) : 0,
    details: {
      title: task.title,
      solved,
      commands,
      hints,
      task: task.id,
      number,
      attempts,
      solution,
      ...(pack ? { pack } : { chapter, passes }),
    },
  };
}

/** A task's result is stored as soon as it is solved, while its output is still on screen. */
function recorded(state: TaskState, { player, profile, now }: Context): Effect[] {
  if (state.work.isReview) return [];
  const id = `${now.toString(36)}-${fingerprint(`${player.id} ${state.work.task.id} ${profile.finished.at(-1)}`)}`;
  return [{ type: 'record', game: 'shell', id, outcome: taskOutcome(state) }];
}

export function afterTaskLine(state: TaskState, { text, reply }: Ended, context: Context): Step<TaskState> {
  const { verdict } = reply;
  const { work } = state;
  if (!verdict || verdict.intent === 'look' || !isJudging(work)) return step(state);
  if (verdict.intent === 'step' && !reply.damage) {
    return step({ ...state, remark: { text: `So far, so good. ${verdict.remark ?? ''}`, tone: 'dim' } });
  }
  const attempt: Effect = { type: 'attempt', on: work.name, text };
  const tried = { ...work, attempts: work.attempts + 1 };
  if (!verdict.isSolved) {
    const advice = Object.keys(reply.changes[0]?.files ?? {}).length > 0 ? ' F4 takes the line back.' : '';
    const remark: Remark | undefined = verdict.remark ? { text: verdict.remark + advice, tone: 'warn' } : undefined;
    return step({ ...state, work: tried, remark: reply.damage ? state.remark : remark }, attempt);
  }
  const praise = work.isShown
    ? 'That is the way. Come back later and solve it unseen, to earn its tick.'
    : (work.task.after ?? '');
  const solved: TaskState = {
    ...state,
    work: { ...tried, solution: text },
    terminal: { ...state.terminal, queued: [] },
    remark: { text: `✓ ${work.isShown ? '' : 'Solved. '}${praise}`, tone: 'good' },
  };
  return step(solved, attempt, ...recorded(solved, context));
}

/** After the last hint, it says them again in turn, at no cost. */
export function withTaskHint(state: TaskState): Step<TaskState> {
  const { hint } = state.work.task;
  const textOf = (index: number): string => `Hint ${index + 1}: ${hint[index]}`;
  const isNew = state.hints < hint.length;
  const next = isNew
    ? state.hints
    : (hint.findIndex((_, index) => textOf(index) === state.remark?.text) + 1) % hint.length;
  const hinted = {
    ...state,
    hints: state.hints + Number(isNew),
    remark: { text: textOf(next), tone: 'plain' } as const,
  };
  return isNew ? step(hinted, { type: 'hint', on: state.work.name }, { type: 'save' }) : step(hinted);
}

export function withAnswerShown(state: TaskState, context: Context): Step<TaskState> {
  const { work, terminal } = state;
  const rows = textRows(work.task.answer, widthIn(context) - 2).map(
    (row): Row => [
      ['# ', 'dim'],
      [row, 'good'],
    ],
  );
  const advice = terminal.undo.length > 0 ? ' If you have changed the files, F5 puts them back first.' : '';
  const remark = { text: `One way is shown above. Type it, and see what it does.${advice}`, tone: 'plain' } as const;
  const shown = { ...state, work: { ...work, isShown: true }, terminal: printed(terminal, rows), remark };
  // Counted as a hint, so that leaving now and solving it afresh is not taken for unaided.
  return work.isShown
    ? step(shown)
    : step({ ...shown, hints: state.hints + 1 }, { type: 'hint', on: work.name }, { type: 'save' });
}
