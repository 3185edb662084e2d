// A game of the shell: what the player has been set, and the terminal that they work in.
import * as v from 'valibot';
import { boundedCount } from '../../core/schemas.ts';
import { itemNameSchema } from '../../core/study.ts';
import { caseSchema } from './case.ts';
import { LEVELS } from './choices.ts';
import { taskSchema } from './task.ts';
import { type Terminal, terminalSchema } from './terminal.ts';

export interface ShellOptions {
  chapter?: number;
  task?: number;
  pack?: string;
  case?: boolean;
  level?: number;
  /** Dealt by Review: one task, on other files. */
  review?: boolean;
}

const taskWorkSchema = v.object({
  kind: v.literal('task'),
  task: taskSchema,
  name: itemNameSchema,
  /** In the whole course or pack. */
  number: boundedCount,
  /** In its chapter, or in its pack, which has `count` tasks. */
  place: boundedCount,
  count: boundedCount,
  /** The chapter's number and title, or the pack's name. */
  heading: v.string(),
  chapter: v.optional(boundedCount),
  isReview: v.optional(v.boolean()),
  attempts: boundedCount,
  /** The line that solved it. */
  solution: v.optional(v.string()),
  isShown: v.optional(v.boolean()),
  /** Where a shorter answer is better, lines are judged even once it is solved. 0 until then. */
  shortest: v.optional(boundedCount),
});
export type TaskWork = v.InferOutput<typeof taskWorkSchema>;

const caseWorkSchema = v.object({
  kind: v.literal('case'),
  level: v.picklist(LEVELS),
  /** Needed only until the worker has dealt it. */
  seed: v.string(),
  case: v.optional(caseSchema),
  wrongNames: v.array(v.string()),
  ending: v.optional(v.picklist(['solved', 'lost'])),
});
export type CaseWork = v.InferOutput<typeof caseWorkSchema>;

const remarkSchema = v.object({ text: v.string(), tone: v.picklist(['plain', 'dim', 'good', 'warn', 'bad']) });
export type Remark = v.InferOutput<typeof remarkSchema>;

export const snapshotSchema = v.object({
  work: v.variant('kind', [taskWorkSchema, caseWorkSchema, v.object({ kind: v.literal('free') })]),
  terminal: terminalSchema,
  commands: boundedCount,
  hints: boundedCount,
  /** What the box under the terminal says. */
  remark: v.optional(remarkSchema),
  isOver: v.optional(v.boolean()),
});
type Snapshot = v.InferOutput<typeof snapshotSchema>;

export interface ShellState<Work = Snapshot['work']> extends Omit<Snapshot, 'terminal' | 'work'> {
  work: Work;
  terminal: Terminal;
  /** F8 or F5 has been pressed, and waits to be confirmed. */
  asking?: 'show' | 'restart';
  /** The files could not be laid out. */
  isBroken?: boolean;
}

export const isTask = (state: ShellState): state is ShellState<TaskWork> => state.work.kind === 'task';
export const isJudging = ({ solution, shortest }: TaskWork): boolean =>
  solution === undefined || shortest !== undefined;
export const isCase = (state: ShellState): state is ShellState<CaseWork> => state.work.kind === 'case';
