// The terminal that tasks, cases and free play share: its rows, its history, and the line that is under way.
import * as v from 'valibot';
import { truncate, wrap } from '../../common/text.ts';
import { boundedList, boundedText, textUpTo, whole } from '../../core/schemas.ts';
import { ask, type Context, type Effect, replyTo, type ScreenEvent, type Step, step } from '../../core/screen.ts';
import { editorWith } from '../../ui/line-editor.ts';
import { questionSchema, type Row, type RunReply, rowSchema, SCROLLBACK, SHELL_JOB, type ShellRequest } from './job.ts';
import { nanoSchema, openNano } from './nano.ts';
import { textRows } from './output.ts';
import type { Pager } from './pager.ts';
import { PACK_LIMITS, type Task } from './task.ts';
import { changeBetween, changed, changeSchema, LIMITS, type World, withStatus, worldSchema } from './world.ts';

const HISTORY_KEPT = 100;
const ROWS_SAVED = 100;
const UNDO_LIMITS = { lines: 30, bytes: 2 * LIMITS.worldBytes };

/** A command of several lines, with all that is typed for it. */
const LONGEST_ENTRY = LIMITS.lineLength * 10;
const longText = textUpTo(LONGEST_ENTRY + 1);

/** A line that has been entered, and has not yet ended. */
const lineSchema = v.object({
  text: longText,
  replies: v.array(v.nullable(v.string())),
  question: v.optional(questionSchema),
  /** What has been typed so far for a question of several lines. */
  typed: longText,
  /** How many rows of its output are on screen. Each reply runs it again from its start. */
  printed: whole(0, SCROLLBACK),
});
type LineUnderWay = v.InferOutput<typeof lineSchema>;

export const terminalSchema = v.object({
  /** The one in sight, then the hidden ones. None until the worker has laid them out. */
  worlds: boundedList(worldSchema, PACK_LIMITS.hidden + 1),
  /** The latest last. Each puts the worlds back as they were before a line. */
  undo: v.array(v.object({ text: v.string(), changes: v.array(changeSchema) })),
  rows: boundedList(rowSchema, SCROLLBACK),
  history: boundedList(boundedText, HISTORY_KEPT),
  editor: v.object({ before: boundedText, after: boundedText }),
  line: v.optional(lineSchema),
  nano: v.optional(nanoSchema),
});
type SavedTerminal = v.InferOutput<typeof terminalSchema>;

export interface Terminal extends SavedTerminal {
  /** The id of the latest request. */
  asked: number;
  /** Lines that were entered while the shell was busy. */
  queued: readonly string[];
  /** How many rows the view is above the prompt. */
  scroll: number;
  /** While ↑ shows an earlier line: which, and what was being typed. */
  recalled?: { index: number; draft: string };
  pager?: Pager;
}

export const restoredTerminal = (saved: SavedTerminal): Terminal => ({ ...saved, asked: 0, queued: [], scroll: 0 });

export const newTerminal = (rows: Row[], history: string[] = []): Terminal =>
  restoredTerminal({ worlds: [], undo: [], rows, history, editor: editorWith() });

/** A line that is running has changed nothing yet, so it is left out. */
export function savedTerminal({ worlds, undo, rows, history, editor, line, nano }: Terminal): SavedTerminal {
  return { worlds, undo, rows: rows.slice(-ROWS_SAVED), history, editor, ...(line?.question && { line, nano }) };
}

/** The width of the terminal's rows. */
export const widthIn = ({ size }: Context): number => size.width - 4;

export const isBusy = ({ worlds, line }: Terminal): boolean =>
  worlds.length === 0 || (line !== undefined && (!line.question || line.question.kind === 'sleep'));

export function promptOf({ line }: Terminal): string {
  const question = line?.question;
  if (!question) return '$ ';
  return question.kind === 'line' ? question.prompt : question.kind === 'more' ? '> ' : '';
}

export function printed(terminal: Terminal, rows: readonly Row[]): Terminal {
  return { ...terminal, rows: [...terminal.rows, ...rows].slice(-SCROLLBACK), scroll: 0 };
}

/** The game's own words, set off from output as a comment is. */
export function remarkRows(text: string, width: number, tone: Row[number][1] = 'dim'): Row[] {
  return wrap(text, width - 2).map((line) => [[`# ${line}`, tone]]);
}

/** Moves what was typed up into the rows, with its prompt. */
export function echoed(terminal: Terminal, text: string, context: Context): Terminal {
  const prompt = promptOf(terminal);
  const rows = textRows(`${prompt}${text}\n`, widthIn(context)).map(
    (row, index): Row =>
      index === 0 && prompt === '$ '
        ? [
            [prompt, 'key'],
            [row.slice(prompt.length), 'plain'],
          ]
        : [[row, 'plain']],
  );
  return printed(terminal, rows);
}

export function request(terminal: Terminal, asking: ShellRequest): Step<Terminal> {
  const asked = terminal.asked + 1;
  return step({ ...terminal, asked }, ask(SHELL_JOB, asked, asking));
}

/** What a line is run in. */
export interface Setting {
  context: Context;
  task?: Task;
}

function runLine(terminal: Terminal, line: LineUnderWay, { context, task }: Setting): Step<Terminal> {
  const { worlds, history } = terminal;
  const { text, replies } = line;
  return request(
    { ...terminal, line: { ...line, question: undefined, typed: '' }, nano: undefined },
    { kind: 'run', now: context.now, width: widthIn(context), worlds, text, replies, history, task },
  );
}

/** Answers the line's question, and runs it again. */
export function replied(terminal: Terminal, reply: string | null, setting: Setting): Step<Terminal> {
  const { line } = terminal;
  return line ? runLine(terminal, { ...line, replies: [...line.replies, reply] }, setting) : step(terminal);
}

/** Takes one line from the keyboard: a command, or the answer to one's question. */
export function entered(before: Terminal, text: string, setting: Setting): Step<Terminal> {
  if (isBusy(before) || before.nano || before.pager) return step({ ...before, queued: [...before.queued, text] });
  const terminal = echoed(before, text, setting.context);
  const { line } = terminal;
  if (line && line.text.length + line.typed.length + text.length > LONGEST_ENTRY) {
    return step(before, {
      type: 'notice',
      text: 'That is more than one command can take. Ctrl-D ends it, and Ctrl-C drops it.',
    });
  }
  if (line?.question?.kind === 'line') return replied(terminal, text, setting);
  if (line?.question?.kind === 'lines')
    return step({ ...terminal, line: { ...line, typed: `${line.typed}${text}\n` } });
  const isNew = text.trim() !== '' && text !== terminal.history.at(-1);
  const history = isNew ? [...terminal.history, text].slice(-HISTORY_KEPT) : terminal.history;
  if (line) return runLine({ ...terminal, history }, { ...line, text: `${line.text}\n${text}` }, setting);
  return text.trim() === ''
    ? step(terminal)
    : runLine({ ...terminal, history }, { text, replies: [], typed: '', printed: 0 }, setting);
}

/** Enters the lines that were typed ahead, as far as the shell is free to take them. */
export function withQueueEntered(terminal: Terminal, setting: Setting): Step<Terminal> {
  const [next, ...queued] = terminal.queued;
  if (next === undefined || isBusy(terminal) || terminal.nano || terminal.pager) return step(terminal);
  const taken = entered({ ...terminal, queued }, next, setting);
  return taken.effects?.length ? taken : withQueueEntered(taken.state, setting);
}

/** Ctrl-C. */
export function interrupted(terminal: Terminal, context: Context): Step<Terminal> {
  const { before, after } = terminal.editor;
  const wasRunning = terminal.line !== undefined && terminal.line.question?.kind !== 'more';
  const shown =
    wasRunning && isBusy(terminal)
      ? printed(terminal, [[['^C', 'plain']]])
      : echoed(terminal, `${before}${after}^C`, context);
  const told = wasRunning
    ? printed(
        shown,
        remarkRows(
          'Stopped. The game takes the whole line back. A real shell would keep what it had done so far.',
          widthIn(context),
        ),
      )
    : shown;
  const stopped = { line: undefined, recalled: undefined, queued: [], editor: editorWith() };
  const worlds = terminal.worlds.map((world) => withStatus(world, 130));
  const idle: Effect[] =
    before + after === '' && !terminal.line ? [{ type: 'notice', text: 'Esc leaves the shell.' }] : [];
  return step(
    { ...told, ...stopped, worlds },
    ...(wasRunning ? [{ type: 'cancel', service: SHELL_JOB.name } as const] : idle),
  );
}

/** Keeps the way back, unless the line changed no more than `$?`. */
function withWorlds(terminal: Terminal, text: string, worlds: World[]): Terminal {
  const changes = terminal.worlds.map((world, index) => changeBetween(worlds[index] ?? world, world));
  const shellOf = (world: World | undefined): string => JSON.stringify(world && withStatus(world, 0).shell);
  const isLook =
    Object.keys(changes[0]?.files ?? {}).length === 0 && shellOf(terminal.worlds[0]) === shellOf(worlds[0]);
  const touchesHidden = changes.some(({ files }) => Object.keys(files).length > 0);
  if (isLook && !touchesHidden) return { ...terminal, worlds };
  const undo = [...terminal.undo, { text, changes }].slice(-UNDO_LIMITS.lines);
  while (undo.length > 1 && JSON.stringify(undo).length > UNDO_LIMITS.bytes) undo.shift();
  return { ...terminal, worlds, undo };
}

export function undone(terminal: Terminal, context: Context): Terminal | undefined {
  const last = terminal.undo.at(-1);
  if (!last) return undefined;
  const worlds = terminal.worlds.map((world, index) =>
    last.changes[index] ? changed(world, last.changes[index]) : world,
  );
  const [text = ''] = textRows(last.text, widthIn(context));
  const rows = remarkRows(`Undone: ${truncate(text, 60)}`, widthIn(context), 'good');
  return printed({ ...terminal, worlds, undo: terminal.undo.slice(0, -1) }, rows);
}

/** A line that has ended. */
export interface Ended {
  text: string;
  reply: RunReply;
}

function withReply(terminal: Terminal, line: LineUnderWay, reply: RunReply): [Terminal, Ended?] {
  const { rows, question, changes, pager, clears } = reply;
  const shown = printed({ ...terminal, rows: clears ? [] : terminal.rows }, rows.slice(line.printed));
  if (question) {
    return [
      {
        ...shown,
        line: { ...line, question, printed: rows.length },
        nano: question.kind === 'edit' ? openNano(question) : undefined,
      },
    ];
  }
  const worlds = terminal.worlds.map((world, index) => (changes[index] ? changed(world, changes[index]) : world));
  const after = { ...withWorlds(shown, line.text, worlds), line: undefined, pager: pager && { ...pager, top: 0 } };
  return [after, { text: line.text, reply }];
}

const TOO_HEAVY = `Stopped, as it took too much time or memory. The limit is ${LIMITS.seconds} seconds. Nothing has changed.`;

/** How long the line has yet to sleep, if it is asleep. */
export const sleepLeft = ({ line }: Terminal): number | undefined =>
  line?.question?.kind === 'sleep' ? line.question.ms : undefined;

export function slept(terminal: Terminal, ms: number, setting: Setting): Step<Terminal> {
  const [{ line }, left] = [terminal, sleepLeft(terminal)];
  if (!line || left === undefined) return step(terminal);
  if (left <= ms) return replied(terminal, null, setting);
  return step({ ...terminal, line: { ...line, question: { kind: 'sleep', ms: left - ms } } });
}

/** Takes the worker's reply to a line. */
export function received(terminal: Terminal, event: ScreenEvent, context: Context): [Terminal, Ended?] {
  const { line } = terminal;
  const reply = replyTo(SHELL_JOB, terminal.asked, event);
  if (!line || !reply) return [terminal];
  if (reply.kind === 'ran') return withReply(terminal, line, reply);
  const message = reply.kind === 'failed' ? `That could not be run: ${reply.reason}. Nothing has changed.` : TOO_HEAVY;
  const rows = textRows(message, widthIn(context)).map((row): Row => [[row, 'warn']]);
  return [printed({ ...terminal, line: undefined }, rows)];
}
