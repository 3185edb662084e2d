import { clamp } from '../../common/numbers.ts';
import { truncate, wrap } from '../../common/text.ts';
import type { Context } from '../../core/screen.ts';
import { giveUpQuestion } from '../../ui/keys.ts';
import { type Line, paragraph } from '../../ui/line.ts';
import { body, box, type Frame, inner, type Rect, rows } from '../../ui/pane.ts';
import { CASE_ADVICE, commandsCharged } from './case-rules.ts';
import { terminalPane } from './prompt.ts';
import { isCase, isTask, type Remark, type ShellState } from './state.ts';
import { firstExamPlace } from './task-rules.ts';
import { widthIn } from './terminal.ts';

const REMARK_ROWS = 2;

/** What the header and the top box say. */
interface Brief {
  heading: string;
  label: string;
  text: string;
}

function briefOf(state: ShellState): Brief {
  if (isTask(state)) {
    const { heading, place, count, task, isReview, solution } = state.work;
    const label = solution === undefined ? task.title : `✓ ${task.title}`;
    return {
      heading: isReview ? 'Review' : `${truncate(heading, 27)} · task ${place} of ${count}`,
      label,
      text: task.task,
    };
  }
  if (!isCase(state)) return { heading: 'Free play', label: '', text: '' };
  const { level, case: dealt } = state.work;
  return {
    heading: `Case, level ${level}${dealt ? ` · commands ${commandsCharged(state)} · par ${dealt.par}` : ''}`,
    label: dealt?.title ?? '',
    text: dealt ? `${dealt.story}\nFollow the clues, then type: accuse NAME` : 'A messenger is on the way.\n',
  };
}

function usualRemark(state: ShellState): string {
  const question = state.terminal.line?.question;
  if (question?.kind === 'more')
    return 'The line is not finished: a quote, a | or a loop is still open. Type the rest, or press Ctrl-C to drop it.';
  if (question?.kind === 'lines') {
    return `${question.command} has no file, so it is reading what you type. If you named one, check your quotes. Ctrl-D ends the input, and Ctrl-C stops it.`;
  }
  if (question?.kind === 'sleep') return 'It is sleeping. Ctrl-C stops a command that is taking too long.';
  if (isCase(state)) return CASE_ADVICE;
  if (!isTask(state)) return 'Nothing is scored here, and your files are kept. man intro is a good start.';
  const { work } = state;
  if (work.solution !== undefined) return 'Solved. Look around some more, or press Enter to go on.';
  if (work.chapter === undefined || work.isReview) return 'Look around as much as you like: it costs nothing.';
  if (work.place >= firstExamPlace(work))
    return "The last three tasks pass the chapter. Look around as much as you like. F3 shows the chapter's commands.";
  const skip =
    work.place === 1 ? ' Know this chapter? F6 skips to the three tasks that pass it.' : ' F3 shows the notes.';
  return `Look around as much as you like: it costs nothing.${skip}`;
}

function remarkLines(state: ShellState, width: number): Line[] {
  if (state.asking === 'restart') return [giveUpQuestion('puts back every file', 'Start again?')];
  if (state.asking)
    return [giveUpQuestion(isTask(state) ? 'shows it, and it earns no tick' : 'ends the case', 'Show the answer?')];
  const isWaiting = ['more', 'lines', 'sleep'].includes(state.terminal.line?.question?.kind ?? '');
  const { text, tone }: Remark = (!isWaiting && state.remark) || {
    text: usualRemark(state),
    tone: isWaiting ? 'plain' : 'dim',
  };
  return paragraph(text, width, tone);
}

/** The pager and the editor take the remark's rows too. */
export function layoutOf(state: ShellState, context: Context): Record<'brief' | 'terminal' | 'remark', Rect> {
  const { text } = briefOf(state);
  const width = widthIn(context);
  const briefHeight = text === '' ? 0 : Math.min(wrap(text, width).length, 8) + 2;
  const isCovered = state.terminal.pager || state.terminal.nano;
  const remarkHeight = isCovered ? 0 : clamp(remarkLines(state, width).length, REMARK_ROWS, 4) + 2;
  const [brief, terminal, remark] = rows(body(context.size), [briefHeight, 'rest', remarkHeight]);
  return { brief, terminal, remark };
}

export function shellView(state: ShellState, context: Context): Frame {
  const { heading, label, text } = briefOf(state);
  const { brief, terminal, remark } = layoutOf(state, context);
  const width = widthIn(context);
  return {
    title: `ENGINE SHED · ${heading}`,
    panes: [
      ...(brief.height > 0 ? [box(brief, label, paragraph(text, width).slice(0, inner(brief).height))] : []),
      terminalPane(state.terminal, terminal),
      ...(remark.height > 0 ? [box(remark, '', remarkLines(state, width).slice(0, inner(remark).height))] : []),
    ],
  };
}
