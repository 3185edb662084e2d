// A task, and the two places that tasks come from: the built-in course and a teacher's pack.
import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { fileNameOf, fingerprint, plainLines, plainText, quoted, truncate } from '../../common/text.ts';
import type { Findings } from '../../content/faults.ts';
import { fieldName, fieldsOf, isRecord, parseJson } from '../../content/json.ts';
import type { Library } from '../../core/library.ts';
import type { PackLabel } from '../../core/study.ts';
import { CHAPTERS, chapterFile } from './choices.ts';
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

export interface Pack extends PackLabel {
  tasks: Task[];
}

const FIELDS = Object.keys(taskSchema.entries);

function readTask(entry: unknown, position: string, fileName: string, findings: Findings): Task {
  if (!isRecord(entry))
    throw new InputError(`${fileName}, ${position}: this must be an object with "task" and "answer".`);
  findings.noteUnknownFields(Object.keys(entry), [...FIELDS.map(fieldName), 'hints'], position);
  const given = fieldsOf(entry);
  const fields = Object.fromEntries(FIELDS.map((name) => [name, given[fieldName(name)] ?? undefined]));
  const title = fields.title || truncate(plainText(`${fields.task}`), 30);
  const read = v.safeParse(taskSchema, {
    ...fields,
    title,
    id: `${fields.id ?? title}`.replace(/\s+/g, ' ').trim(),
    hint: fields.hint ?? given.hints,
  });
  if (read.success) return read.output;
  const [issue] = read.issues;
  const [field, ...rest] = issue.path?.map(({ key }) => key) ?? [];
  const inner = rest.findLast((key) => typeof key === 'string');
  const what = inner === undefined ? `"${field}"` : `${quoted(inner)} in "${field}"`;
  throw new InputError(
    `${fileName}, ${position}: ${what} ${issue.input === undefined ? 'is missing' : plainText(issue.message)}.`,
  );
}

export const taskPosition = (index: number, title: unknown): string =>
  `task ${index + 1}${typeof title === 'string' ? ` (${quoted(title)})` : ''}`;

/** Throws an InputError that lists the pack's faults, if it has any. */
export function readPack(source: string, fileName: string, findings: Findings): Pack {
  const json = parseJson(source, fileName);
  const entries = isRecord(json) ? fieldsOf(json).tasks : json;
  if (!Array.isArray(entries) || !entries.some((entry) => isRecord(entry) && 'task' in fieldsOf(entry))) {
    throw new InputError(`${fileName}: this must be a JSON list of tasks, each with "task" and "answer".`);
  }
  if (entries.length > PACK_LIMITS.tasks)
    throw new InputError(`${fileName}: there are more than ${PACK_LIMITS.tasks} tasks.`);
  const numberById = new Map<string, number>();
  const tasks = findings.readEach(entries, (entry: unknown, index) => {
    const position = taskPosition(index, isRecord(entry) && fieldsOf(entry).title);
    const task = readTask(entry, position, fileName, findings);
    const twin = numberById.get(task.id);
    if (twin)
      throw new InputError(`${fileName}, ${position}: task ${twin} has the same title; give each its own "id".`);
    numberById.set(task.id, index + 1);
    return task;
  });
  findings.throwFaults();
  const name = truncate(plainText(fileNameOf(fileName).replace(/\.json$/i, '')), 60);
  const digest = fingerprint(JSON.stringify(tasks.map(({ id, task }) => [id, task])));
  return { id: fingerprint(`${name.toLowerCase()}\n${tasks[0]?.id}`), name, digest, tasks };
}

/** A built-in task, whose files lie over the station's. Null takes a file or a folder away. */
interface BuiltInTask extends Pick<Task, 'id' | 'title' | 'task' | 'answer'> {
  files?: Record<string, string | null>;
  hidden?: Record<string, string | null>[];
}

export interface Chapter {
  /** From 1. Type Race stores it, so a new chapter goes last. */
  number: number;
  title: string;
  covers: string;
  intro: string;
  /** Its commands, each with what it does. */
  shows: [command: string, purpose: string][];
  tasks: BuiltInTask[];
}

let chapters: Chapter[] | undefined;

export function readChapters(library: Library): Chapter[] {
  chapters ??= Array.from({ length: CHAPTERS }, (_, index) => ({
    ...JSON.parse(library.asset(chapterFile(index + 1))),
    number: index + 1,
  }));
  return chapters;
}

function layered(...layers: Record<string, string | null>[]): FileSet {
  const files = new Map<string, string>();
  for (const [path, content] of layers.flatMap((layer) => Object.entries(layer))) {
    if (content !== null) files.set(path, content);
    else for (const each of [...files.keys()]) if (isUnder(pathIn(each), pathIn(path))) files.delete(each);
  }
  return Object.fromEntries(files);
}

export function builtInTask(library: Library, { files = {}, hidden = [{}], ...task }: BuiltInTask): Task {
  const station: Record<'files' | 'hidden', FileSet> = JSON.parse(library.asset('shell/station.json'));
  return v.parse(taskSchema, {
    folder: '~/station',
    ...task,
    files: layered(station.files, files),
    hidden: hidden.map((set) => layered(station.hidden, files, set)),
  });
}

/** The station's files, as a task that is never judged. */
export function freePlayTask(library: Library): Task {
  return builtInTask(library, { id: 'free', title: 'Free play', task: 'Anything', answer: 'pwd', hidden: [] });
}
