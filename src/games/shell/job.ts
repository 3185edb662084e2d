// What the screen asks of the worker that holds the shell, and what it gets back.
import * as v from 'valibot';
import type { Job, JobFailure } from '../../core/ports.ts';
import type { Case, Level } from './case.ts';
import type { Task } from './task.ts';
import { type Change, LIMITS, type World } from './world.ts';

/** A row of the terminal, as runs of text. */
export const rowSchema = v.array(
  v.tuple([v.string(), v.picklist(['plain', 'dim', 'accent', 'key', 'warn', 'good', 'title'])]),
);
export type Row = v.InferOutput<typeof rowSchema>;

/** What a line is waiting for. It is run again from its start with the reply. */
export const questionSchema = v.variant('kind', [
  /** The rest of an unfinished line. */
  v.object({ kind: v.literal('more') }),
  v.object({ kind: v.literal('line'), prompt: v.string() }),
  /** Time, which the screen lets pass, so that no worker is held up. */
  v.object({ kind: v.literal('sleep'), ms: v.number() }),
  /** Lines until Ctrl-D. */
  v.object({ kind: v.literal('lines'), command: v.string() }),
  v.object({ kind: v.literal('edit'), name: v.string(), text: v.string(), limit: v.number() }),
]);
export type Question = v.InferOutput<typeof questionSchema>;

/** Null leaves the editor without saving. */
export type Reply = string | null;

export interface RunRequest {
  kind: 'run';
  /** The one in sight, then the hidden ones. */
  worlds: World[];
  text: string;
  replies: Reply[];
  history: string[];
  width: number;
  /** What to judge the line by, if anything. */
  task?: Task;
}

export type ShellRequest = { now: number } & (
  | RunRequest
  | { kind: 'open'; task: Task }
  | { kind: 'deal'; seed: string; level: Level }
  | { kind: 'check'; task: Task }
);

export interface Verdict {
  isSolved: boolean;
  /** A look around, a step on the way, or an answer, right or wrong. */
  intent: 'look' | 'step' | 'answer';
  /** What differs, for a near miss. */
  remark?: string;
}

export interface RunReply {
  kind: 'ran';
  /** For each world. None if the line was stopped, or waits for a reply. */
  changes: Change[];
  rows: Row[];
  question?: Question;
  pager?: { title: string; lines: string[] };
  clears?: boolean;
  /** How many pipelines it holds, not counting `man` and the like. */
  commands: number;
  /** The names given to `accuse`. */
  accused?: string[];
  /** What was lost, and why. */
  damage?: string;
  verdict?: Verdict;
}

export interface Checked {
  /** Of the task's answer, on the files in sight. */
  output: string;
  faults: string[];
  warnings: string[];
}

export type ShellReply =
  | RunReply
  | { kind: 'opened'; worlds: World[] }
  | { kind: 'dealt'; case: Case; world: World }
  | ({ kind: 'checked' } & Checked);

/** How many rows of the terminal are kept. */
export const SCROLLBACK = 500;

export const SHELL_JOB: Job<ShellRequest, ShellReply> = {
  name: 'shell',
  isQuick: true,
  // just-bash stops most lines itself. The rest of this time is for the hidden files, and for a busy machine.
  limitMs: ({ kind }) => LIMITS.seconds * (kind === 'run' ? 2500 : 10_000),
  memoryMb: 768,
  workers: 2,
  idleMs: 600_000,
  isBackground: true,
};

/** Why a request for a task or a case did not get the reply that it asked for. */
export const failureReason = (reply: ShellReply | JobFailure): string =>
  reply.kind === 'failed' ? reply.reason : 'it takes too long';
