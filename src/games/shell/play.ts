// The screen of a task, a case or free play: the terminal's keys, and the game's own around them.
import { clamp, highest } from '../../common/numbers.ts';
import { pad, plainText, wrap } from '../../common/text.ts';
import {
  andThen,
  type Binding,
  type Context,
  replyTo,
  type Screen,
  type ScreenEvent,
  type Step,
  step,
  withEffects,
} from '../../core/screen.ts';
import { confirmKeys, GIVE_UP_KEY, mapBindings } from '../../ui/keys.ts';
import { editorText } from '../../ui/line-editor.ts';
import { afterCaseLine, COSTS, clueLines, clueRows, givenUp, hintLines, withCaseHint } from './case-rules.ts';
import { freePlayTask, readChapters } from './chapters.ts';
import { failureReason, SHELL_JOB, type ShellRequest } from './job.ts';
import { terminalKeys, typedInto } from './prompt.ts';
import { isCase, isJudging, isTask, type ShellState } from './state.ts';
import { afterTaskLine, firstExamPlace, movedTo, withAnswerShown, withTaskHint } from './task-rules.ts';
import {
  type Ended,
  isBusy,
  printed,
  received,
  remarkRows,
  request,
  type Setting,
  sleepLeft,
  slept,
  type Terminal,
  undone,
  widthIn,
  withQueueEntered,
} from './terminal.ts';
import { layoutOf, shellView } from './view.ts';
import { LIMITS } from './world.ts';

export const SHELL_RULES = [
  'This is a live bash, on files that exist only in the game. Type man intro to begin, and man NAME for any command.',
  "A task is done when the output and the files are what it asks for, by any way that works. Each line is also tried on another day's files, which you never see, so let the command do the counting and the finding. Looking around is free. A hint costs the task's star, and being shown the answer its tick.",
  'The last three tasks of a chapter pass it, with or without the others.',
  `In a case, each command counts towards par; a pipeline is one command. A hint costs ${COSTS.hint} and a wrong name ${COSTS.wrongName}, and a second wrong name loses.`,
  `A line is stopped, and changes nothing, past ${LIMITS.seconds} seconds, ${LIMITS.outputBytes / 1000} KB of output, or ${LIMITS.worldBytes / 1000} KB in ${LIMITS.files} files.`,
];

/** Each sleep runs its line again, so a loop of short ones is slowed. */
const SHORTEST_SLEEP_MS = 100;

const settingOf = (state: ShellState, context: Context): Setting => ({
  context,
  task: isTask(state) && isJudging(state.work) ? state.work.task : undefined,
});

const withTerminal = (state: ShellState, { state: terminal, effects }: Step<Terminal>): Step<ShellState> => ({
  state: { ...state, terminal },
  effects,
});

/** Asks the worker for the files as they are at the start. */
export function layingOut(state: ShellState, { now, library }: Context): Step<ShellState> {
  const { work } = state;
  const asking: ShellRequest =
    work.kind === 'case'
      ? { kind: 'deal', seed: work.seed, level: work.level, now }
      : { kind: 'open', task: work.kind === 'task' ? work.task : freePlayTask(library), now };
  return withTerminal(state, request({ ...state.terminal, worlds: [], undo: [] }, asking));
}

function notesOf(state: ShellState, context: Context): string[] {
  if (isCase(state) && state.work.case) {
    return [...clueLines(state.work.case), '', ...hintLines(state.work.case).slice(0, state.hints)];
  }
  if (!isTask(state)) return [];
  const { task, chapter = 0 } = state.work;
  const shows = readChapters(context.library)[chapter - 1]?.shows ?? [];
  const width = highest(shows.map(([command]) => command.length)) + 2;
  const own = [task.note, task.warning && `Careful: ${task.warning}`].flatMap((text) => (text ? [text, ''] : []));
  return [...own, ...shows.map(([command, purpose]) => pad(command, width) + purpose)];
}

function undo(state: ShellState, context: Context): Step<ShellState> {
  const terminal = undone(state.terminal, context);
  if (!terminal) return step(state, { type: 'notice', text: 'Nothing has changed, so there is nothing to undo.' });
  return step({ ...state, terminal, remark: undefined }, { type: 'save' });
}

function confirmed(asked: ShellState, context: Context): Step<ShellState> {
  const state = { ...asked, asking: undefined };
  if (asked.asking === 'show')
    return isTask(state) ? withAnswerShown(state, context) : step(isCase(state) ? givenUp(state) : state);
  const terminal = printed(
    state.terminal,
    remarkRows('Every file is as it was at the start.', widthIn(context), 'good'),
  );
  return layingOut({ ...state, terminal, remark: undefined }, context);
}

function taskKeys(state: ShellState, context: Context): Binding<ShellState>[] {
  if (!isTask(state)) return [];
  const { work, terminal } = state;
  const moving = (place: number) => (): Step<ShellState> => movedTo(state, place, context);
  if (work.solution !== undefined) {
    const label = work.place < work.count && !work.isReview ? 'next task' : 'finish';
    return editorText(terminal.editor).trim() === '' ? [{ keys: ['enter'], label, run: moving(work.place + 1) }] : [];
  }
  const exam = firstExamPlace(work);
  const skips: Binding<ShellState>[] = [
    { keys: ['ctrl-n'], label: 'skip this task', quiet: !state.isBroken, run: moving(work.place + 1) },
    ...(work.chapter && work.place < exam
      ? [{ keys: ['f6'], label: 'skip to the last three tasks', quiet: true, run: moving(exam) }]
      : []),
  ];
  return work.isReview ? [] : skips.map((binding) => ({ ...binding, solo: true }));
}

/** Offered only at an idle prompt. */
function gameKeys(state: ShellState, context: Context): Binding<ShellState>[] {
  const isOpen = isCase(state) || (isTask(state) && isJudging(state.work));
  const hasHints = isOpen && (!isTask(state) || state.work.task.hint.length > 0);
  const notes = notesOf(state, context);
  const title = isCase(state) ? 'Clues' : 'Notes';
  const showNotes = (): Step<ShellState> => {
    const lines = notes.flatMap((line) => wrap(line, widthIn(context)));
    return step({ ...state, terminal: { ...state.terminal, pager: { title, lines, top: 0 } } });
  };
  const hint = (): Step<ShellState> =>
    isTask(state) ? withTaskHint(state) : isCase(state) ? withCaseHint(state) : step(state);
  const offered: (Binding<ShellState> | false)[] = [
    hasHints && { keys: ['f2'], label: 'hint', run: hint },
    notes.length > 0 && { keys: ['f3'], label: title.toLowerCase(), quiet: !isCase(state), run: showNotes },
    { keys: ['f4'], label: 'undo', quiet: isCase(state), run: () => undo(state, context) },
    {
      keys: ['f5'],
      label: 'start again',
      quiet: state.work.kind !== 'free',
      run: () => step({ ...state, asking: 'restart' }),
    },
    isOpen && { keys: [GIVE_UP_KEY], label: 'show me', run: () => step({ ...state, asking: 'show' }) },
  ];
  return offered.filter((binding) => binding !== false);
}

function keys(state: ShellState, context: Context): Binding<ShellState>[] {
  const { terminal, asking } = state;
  if (asking) {
    const carryOn = { label: 'carry on', run: () => step({ ...state, asking: undefined }) };
    const yes = { label: asking === 'show' ? 'show me' : 'start again', run: () => confirmed(state, context) };
    return confirmKeys<ShellState>(yes, carryOn, asking === 'show' ? GIVE_UP_KEY : 'f5');
  }
  const own = mapBindings(
    terminalKeys(terminal, settingOf(state, context), layoutOf(state, context).terminal),
    (next) => withTerminal(state, next),
  );
  if (terminal.pager || terminal.nano) return own;
  const leave: Binding<ShellState> = { keys: ['escape'], label: 'leave', run: () => step(state, { type: 'back' }) };
  if (state.isBroken) return [...taskKeys(state, context), leave];
  if (terminal.line?.question) return [...own, leave];
  // While a line runs they stay in the footer, which would otherwise flicker.
  const idle = (binding: Binding<ShellState>): Binding<ShellState> =>
    terminal.line ? { ...binding, run: () => step(state) } : binding;
  const first = terminal.line ? [] : taskKeys(state, context);
  const rest = own.filter(({ keys: [key = ''] }) => !first.some((binding) => binding.keys.includes(key)));
  return [...first, ...rest, ...gameKeys(state, context).map(idle), leave];
}

function afterLine(before: ShellState, ended: Ended, context: Context): Step<ShellState> {
  const { damage, commands } = ended.reply;
  // A hint stays until there is something new to say.
  const kept = before.remark?.tone === 'plain' || before.remark?.tone === 'good' ? before.remark : undefined;
  const remark = damage ? ({ text: `${damage} F4 undoes it.`, tone: 'bad' } as const) : kept;
  const state = { ...before, remark, commands: before.commands + commands };
  if (isTask(state)) return afterTaskLine(state, ended, context);
  return isCase(state) ? afterCaseLine(state, ended) : step(state);
}

/** Takes the files from the worker. */
function laidOut(state: ShellState, event: ScreenEvent, context: Context): Step<ShellState> {
  const { terminal, work } = state;
  const reply = replyTo(SHELL_JOB, terminal.asked, event);
  if (!reply) return step(state);
  if (reply.kind === 'opened') return step({ ...state, terminal: { ...terminal, worlds: reply.worlds } });
  if (reply.kind === 'dealt' && work.kind === 'case') {
    const dealt = printed({ ...terminal, worlds: [reply.world] }, clueRows(reply.case, context));
    return step({ ...state, work: { ...work, case: reply.case }, terminal: dealt });
  }
  return step({
    ...state,
    isBroken: true,
    remark: { text: plainText(`This cannot be played: ${failureReason(reply)}`), tone: 'bad' },
  });
}

function update(state: ShellState, event: ScreenEvent, context: Context): Step<ShellState> {
  if (event.type === 'key' || event.type === 'paste') {
    if (state.asking || state.isBroken) return step(state);
    return withTerminal(
      state,
      typedInto(state.terminal, event, settingOf(state, context), layoutOf(state, context).terminal),
    );
  }
  if (event.type === 'tick') return withTerminal(state, slept(state.terminal, event.ms, settingOf(state, context)));
  const [terminal, ended] = received(state.terminal, event, context);
  const heard = { ...state, terminal };
  const after =
    terminal.worlds.length === 0
      ? laidOut(heard, event, context)
      : ended
        ? afterLine(heard, ended, context)
        : step(heard);
  if (isBusy(after.state.terminal) || after.state.isOver) return after;
  const next = andThen(after, (now) => withTerminal(now, withQueueEntered(now.terminal, settingOf(now, context))));
  return withEffects(next, { type: 'save' });
}

export const shellScreen: Screen<ShellState> = {
  view: shellView,
  keys,
  update,
  help: () => SHELL_RULES,
  tickMs({ terminal }) {
    const left = sleepLeft(terminal);
    return left === undefined ? undefined : clamp(left, SHORTEST_SLEEP_MS, 60_000);
  },
};
