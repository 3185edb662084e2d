// A task as a station of the Grand Tour.
import * as v from 'valibot';
import { sum } from '../../common/numbers.ts';
import { counted } from '../../common/text.ts';
import { defineTourStop, type StopGame } from '../../core/game.ts';
import { withoutGiveUp } from '../../ui/keys.ts';
import { shellGame } from './game.ts';
import { layingOut } from './play.ts';
import { isTask, type ShellState } from './state.ts';
import { taskSchema } from './task.ts';
import { openingRows } from './task-rules.ts';
import { newTerminal, widthIn } from './terminal.ts';

/** A line that does part of the work, or defines a short way to it. */
const DOES_WORK = /\b(alias|function|rm|mv|cp)\b|\w=|\(\s*\)|>/;

function answerLength(state: ShellState): number {
  const solution = (isTask(state) && state.work.solution) || '';
  const { history } = state.terminal;
  const earlier = history.slice(0, Math.max(0, history.lastIndexOf(solution))).filter((line) => DOES_WORK.test(line));
  return sum([...earlier, solution].map((line) => line.trim().length));
}

/** Counts a line that has just solved the task, and keeps the shortest. */
function measured(before: ShellState, state: ShellState): ShellState {
  if (
    !isTask(before) ||
    !isTask(state) ||
    state.remark?.tone !== 'good' ||
    state.work.attempts === before.work.attempts
  )
    return state;
  const length = answerLength(state);
  const shortest = Math.min(length, state.work.shortest || length);
  const comment = before.work.shortest ? `Your best is ${shortest}.` : (state.work.task.after ?? '');
  const text = `✓ Solved in ${counted(length, 'character')}. ${comment} Try again, or press Enter to finish.`;
  return { ...state, work: { ...state.work, shortest }, remark: { text, tone: 'good' } };
}

const { play, outcomes, suspension } = shellGame as StopGame<ShellState>;

/** The setup is a task, as a pack holds it. */
export const shellTourStop = defineTourStop<unknown, ShellState>((setup) => ({
  game: {
    outcomes,
    suspension,
    play: {
      ...play,
      // The last hint is a whole answer, so there is none to be shown.
      keys: (state, context) => withoutGiveUp(play.keys(state, context)),
      update(state, event, context) {
        const next = play.update?.(state, event, context) ?? { state };
        return { ...next, state: measured(state, next.state) };
      },
      help: () => [
        "This is a live bash, on files that exist only in the game. Each line is also tried on another day's files, so let the command do the finding. Looking around and hints are free, and the last hint is a whole answer.",
        'The length of your answer includes any earlier line that changed a file or defined a name.',
      ],
    },
  },
  start(_, context) {
    const task = v.parse(taskSchema, setup);
    const place = { number: 1, place: 1, count: 1, heading: '' };
    const work = {
      kind: 'task',
      task,
      name: { course: 'shell', item: task.id },
      ...place,
      attempts: 0,
      shortest: 0,
    } as const;
    const terminal = newTerminal(openingRows(task, undefined, widthIn(context)));
    return layingOut({ work, terminal, commands: 0, hints: 0 }, context);
  },
  judge(state) {
    const length = (isTask(state) && state.work.shortest) || 0;
    return { figures: { solved: Number(length > 0), length }, remark: `Solved in ${counted(length, 'character')}.` };
  },
}));
