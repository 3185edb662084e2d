// A task, whether it is built in or from a pack.
import * as v from 'valibot';
import { plainLines, plainText } from '../../common/text.ts';
import { isRecord } from '../../content/json.ts';
import { absolute, HOME, isUnder, LIMITS, processSchema, withoutTilde } from './world.ts';

export const PACK_LIMITS = { tasks: 500, hidden: 3, hints: 5 };

const text = (longest: number) =>
  v.pipe(v.string('must be text'), v.maxLength(longest, `is longer than the limit of ${longest} characters`));
const prose = (longest: number) => v.pipe(text(longest), v.transform(plainLines), v.trim(), v.nonEmpty('is empty'));
const command = v.pipe(text(LIMITS.lineLength), v.trim(), v.nonEmpty('is empty'));
const flag = v.optional(v.boolean('must be true or false'));

/** A lone item stands for a list of one. */
const listOf = <Item>(item: v.GenericSchema<unknown, Item>, most: number) =>
  v.pipe(
    v.optional(v.unknown(), []),
    v.transform((given) => (Array.isArray(given) ? given : [given])),
    v.array(item),
    v.maxLength(most, `has more than the limit of ${most}`),
  );

/** Paths lie under the home folder. */
export const pathIn = (path: string): string => absolute(HOME, withoutTilde(path));
const homePath = v.pipe(
  text(200),
  v.check(
    (path) => isUnder(pathIn(path), HOME) && path === plainText(path),
    'must be a plain path under the home folder',
  ),
);

/** A path that ends in `/` is an empty folder. A list of texts is a file's lines. */
const filesSchema = v.pipe(
  v.custom<Record<string, unknown>>(isRecord, 'must be an object of paths and texts'),
  v.record(
    homePath,
    v.pipe(
      v.union([v.string(), v.array(v.string())], 'must be text, or a list of lines'),
      v.transform((given) => (typeof given === 'string' ? given : given.map((line) => `${line}\n`).join(''))),
    ),
  ),
  v.maxEntries(LIMITS.files / 2, `has more than the limit of ${LIMITS.files / 2} files`),
  v.check(
    (files) => new TextEncoder().encode(Object.entries(files).join()).length <= LIMITS.worldBytes / 2,
    `holds more than the limit of ${LIMITS.worldBytes / 2000} KB`,
  ),
);
export type FileSet = v.InferOutput<typeof filesSchema>;

export const taskSchema = v.object(
  {
    id: text(200),
    title: v.pipe(prose(60), v.transform(plainText)),
    task: prose(500),
    /** The new idea, shown above the first prompt. */
    note: v.optional(prose(1000)),
    warning: v.optional(prose(300)),
    hint: listOf(prose(300), PACK_LIMITS.hints),
    answer: command,
    /** Other answers, whose effect is accepted too. */
    also: listOf(command, 10),
    /** Said once it is solved. */
    after: v.optional(prose(140)),
    files: v.optional(filesSchema, {}),
    hidden: listOf(filesSchema, PACK_LIMITS.hidden),
    folder: v.optional(homePath, '~'),
    /** Runs in the home folder once the files are in place. */
    setup: v.optional(command),
    /** Runs unseen after each line. Its output is judged in place of the line's. */
    test: v.optional(command),
    ignore: listOf(homePath, 20),
    anyOrder: flag,
    /** A path at the start of a line may be written in any way. */
    anyPath: flag,
    /** No error may reach the screen. */
    quiet: flag,
    /** The hidden files are not meant to change the output, as for `pwd`. */
    sameOutput: flag,
    processes: listOf(processSchema, 50),
    hiddenProcesses: v.optional(listOf(processSchema, 50)),
  },
  'is missing',
);
export type Task = v.InferOutput<typeof taskSchema>;

/** The same task with a hidden set of files in sight. */
export function onOtherFiles(task: Task, index: number): Task {
  const { files, hidden, processes, hiddenProcesses } = task;
  if (!hidden[index]) return task;
  return {
    ...task,
    files: hidden[index],
    hidden: hidden.with(index, files),
    ...(hiddenProcesses && { processes: hiddenProcesses, hiddenProcesses: processes }),
  };
}
