import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { defineGame, type Game, type Suspension } from '../../core/game.ts';
import { step } from '../../core/screen.ts';
import { caseOutcome, commandsCharged, startCase } from './case-rules.ts';
import { LEVELS } from './choices.ts';
import { itemAskedFor, shellCourse } from './course.ts';
import { freePlayPage } from './free-play.ts';
import { chaptersPage, lobby } from './lobby.ts';
import { checkPack } from './pack.ts';
import { layingOut, shellScreen } from './play.ts';
import { keyOf, learn, type Progress, progressSchema, shellProgress } from './progress.ts';
import { isCase, isTask, type ShellOptions, type ShellState, snapshotSchema } from './state.ts';
import { shellSummary } from './summary.ts';
import { startTask, taskOutcome } from './task-rules.ts';
import { restoredTerminal, savedTerminal } from './terminal.ts';

const asksForCase = (options: ShellOptions): boolean => options.case === true || options.level !== undefined;
const asksForTask = ({ chapter, task, pack }: ShellOptions): boolean => (chapter ?? task ?? pack) !== undefined;

function isAskedFor(state: ShellState, options: ShellOptions): boolean {
  if (isCase(state)) return !asksForTask(options) && (options.level ?? state.work.level) === state.work.level;
  if (!isTask(state) || asksForCase(options)) return false;
  const { chapter, place, number, name, solution } = state.work;
  const isSamePlace =
    options.chapter === undefined
      ? (options.task ?? number) === number
      : options.chapter === chapter && (options.task ?? place) === place;
  const isPlayedAgain = solution !== undefined && options.task !== undefined;
  return !asksForTask(options) || (options.pack === name.pack?.file && isSamePlace && !isPlayedAgain);
}

const suspension: Suspension<ShellState> = {
  snapshot: ({ work, terminal, commands, hints, remark, isOver }) => ({
    work,
    terminal: savedTerminal(terminal),
    commands,
    hints,
    remark,
    isOver,
  }),
  restore(snapshot, context) {
    const saved = v.parse(snapshotSchema, snapshot);
    const state = { ...saved, terminal: restoredTerminal(saved.terminal) };
    return state.terminal.worlds.length > 0 ? step(state) : layingOut(state, context);
  },
  label: ({ work }) =>
    work.kind !== 'task' ? 'a case' : work.chapter ? `task ${work.chapter}.${work.place}` : `task ${work.place}`,
  options({ work }) {
    if (work.kind !== 'task') return work.kind === 'case' ? { case: true, level: work.level } : {};
    return { task: work.number, pack: work.name.pack?.file, key: keyOf(work.task.id, work.name.pack) };
  },
  choiceFor(state, options) {
    if (isAskedFor(state, options)) return 'resume';
    const hasWork = isTask(state)
      ? state.work.solution === undefined && state.terminal.undo.length > 0
      : state.commands > 0;
    return hasWork || state.terminal.nano ? 'ask' : 'end';
  },
  abandon: (state) => (isCase(state) && commandsCharged(state) > 0 ? [caseOutcome(state)] : []),
};

export const shellGame: Game = defineGame<ShellState, ShellOptions, Progress>({
  progress: progressSchema,
  pages: { lobby, chapters: chaptersPage, free: freePlayPage },
  start(options, random, context) {
    if (asksForCase(options) && asksForTask(options))
      throw new InputError('Choose a case or a task: --case and --level go alone.');
    if (asksForCase(options)) {
      const level = LEVELS.find((each) => each === options.level) ?? shellProgress(context.profile).level;
      return startCase(level, `${random.fraction()}`, context);
    }
    const course = shellCourse(context.library, options.pack);
    const otherFiles = options.review ? random.int(0, 5) : undefined;
    return startTask(course, itemAskedFor(course, options, context.profile), context, { otherFiles });
  },
  play: shellScreen,
  outcomes(state) {
    if (!state.isOver) return undefined;
    if (isCase(state)) return [caseOutcome(state)];
    return isTask(state) && state.work.isReview ? [taskOutcome(state)] : [];
  },
  summary: shellSummary,
  learn,
  suspension,
  check: checkPack,
});
