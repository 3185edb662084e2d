import { takeColumns } from '../../../common/text.ts';
import type { Context } from '../../../core/screen.ts';
import { giveUpQuestion } from '../../../ui/keys.ts';
import { bold, hanging, type Line, paragraph, span, spansOf } from '../../../ui/line.ts';
import { editorLine } from '../../../ui/line-editor.ts';
import { body, box, type Frame, inner, rows } from '../../../ui/pane.ts';
import type { Run } from '../rules.ts';
import { keyboardTrouble } from '../typing.ts';
import { type Command, outputParts, titleOf } from './chapters.ts';
import { outlineOf } from './judge.ts';
import { type Answer, passMark } from './standing.ts';
import { commandsDone, dueCommand, lineStart, stageOf, type Visit } from './visit.ts';

const PROMPT = bold('$ ', 'key');
const GUIDE_HEIGHT = 8;
const RECALL_INTRO = 'The files are back as they were when the chapter began. Now do it all again, from memory.';

const remarkLines = (text: string, width: number): Line[] =>
  paragraph(text, width - 2, 'accent').map((line) => [span('# ', 'accent'), ...spansOf(line)]);

/** A command that has been entered, with all that stands under it. */
export function enteredLines({ command, output, varies, remark }: Command, width: number): Line[] {
  return [
    [PROMPT, bold(command)],
    ...output.map((line) =>
      outputParts(line).map((part, index) => span(part, 'plain', { underline: index % 2 === 1 })),
    ),
    ...(varies ? remarkLines(`Varies by machine: ${varies}.`, width) : []),
    ...(remark ? remarkLines(remark, width) : []),
  ];
}

function copyLine(run: Run, width: number): Line {
  const { target, done, wrong } = run;
  const right = target.slice(lineStart(run), done).join('');
  const ahead = target.slice(done + wrong.length, target.indexOf('\n', done)).join('');
  return [
    PROMPT,
    bold(right, 'good'),
    span(takeColumns(wrong.join(''), width - right.length - 3), 'bad', { underline: true }),
    span(ahead, 'dim', { cursor: true }),
  ];
}

function promptLine(visit: Visit, width: number): Line {
  const stage = stageOf(visit);
  if (stage === 'copying') return copyLine(visit.run, width);
  return stage === 'recalling' ? [PROMPT, ...spansOf(editorLine(visit.editor, width)).slice(1)] : '';
}

/** Filled from the bottom, so that the prompt stays beside the guide. */
function terminalLines(visit: Visit, width: number, height: number): Line[] {
  const { chapter, question } = visit;
  const lines = [
    ...remarkLines(question ? RECALL_INTRO : chapter.intro, width),
    ...chapter.commands.slice(0, commandsDone(visit)).flatMap((command) => enteredLines(command, width)),
    promptLine(visit, width),
  ];
  return [...Array<Line>(height).fill(''), ...lines].slice(-height);
}

export function lessonLines({ purpose, command, note, danger }: Command, width: number): Line[] {
  return [
    [bold(purpose, 'title')],
    ['Type  ', bold(command, 'key')],
    ...paragraph(note, width),
    ...(danger ? hanging(bold('Danger: ', 'warn'), danger, width, 'warn') : []),
  ];
}

function questionLines(command: Command, { hints, shown }: Answer, width: number): Line[] {
  return [
    [bold(command.purpose, 'title')],
    shown ? ['Type  ', bold(command.command, 'key')] : hints > 0 ? ['Hint  ', bold(outlineOf(command), 'key')] : '',
    ...(shown || hints > 1 ? paragraph(command.note, width) : []),
  ];
}

function verdictLine({ verdict, isGivingUp }: Visit): Line {
  if (isGivingUp) return giveUpQuestion('shows the command', 'Give up this one?');
  if (!verdict) return '';
  return [verdict.isRight ? bold(`✓ ${verdict.text}`, 'good') : bold(`✗ ${verdict.text}`, 'bad')];
}

function guideLines(visit: Visit, width: number): Line[] {
  const { chapter, question } = visit;
  const command = dueCommand(visit);
  if (question) {
    const next = command
      ? questionLines(command, question, width)
      : ['That was the last. Press Enter for your result.'];
    return [verdictLine(visit), ...next];
  }
  if (command) return lessonLines(command, width);
  const { length } = chapter.commands;
  const rule = `You will be given each purpose, and you type the command. Recall ${passMark(length)} of the ${length} to pass. Wrong tries cost nothing, and F2 gives a hint.`;
  return [[bold('Now from memory.', 'title')], ...paragraph(rule, width), '', 'Press Enter when you are ready.'];
}

function guideLabel(visit: Visit): Line {
  const { chapter, question, run } = visit;
  if (!dueCommand(visit)) return '';
  const count = `${commandsDone(visit) + 1} of ${chapter.commands.length}`;
  return question ? `From memory: ${count}` : (keyboardTrouble(run) ?? `Command ${count}`);
}

export function visitView(visit: Visit, { size }: Context): Frame {
  const [terminal, guide] = rows(body(size), ['rest', GUIDE_HEIGHT]);
  const { width, height } = inner(terminal);
  const folder = dueCommand(visit)?.folder;
  return {
    title: `TYPE RACE · ${titleOf(visit.chapter)}`,
    panes: [
      box(terminal, `A pretend shell${folder ? `, in ${folder}` : ''}`, terminalLines(visit, width, height)),
      box(guide, guideLabel(visit), guideLines(visit, width)),
    ],
  };
}
