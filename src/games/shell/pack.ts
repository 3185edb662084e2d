// Reads and checks a teacher's pack of tasks.

import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { counted, fileNameOf, fingerprint, plainText, quoted, truncate } from '../../common/text.ts';
import { Findings } from '../../content/faults.ts';
import { fieldName, fieldsOf, isRecord, parseJson } from '../../content/json.ts';
import type { ContentReport } from '../../core/game.ts';
import type { Library } from '../../core/library.ts';
import type { ServiceCall } from '../../core/screen.ts';
import type { PackLabel } from '../../core/study.ts';
import { failureReason, SHELL_JOB } from './job.ts';
import { PACK_LIMITS, type Task, taskSchema } from './task.ts';

interface Pack extends PackLabel {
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

const taskPosition = (index: number, title: unknown): string =>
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

/** Any moment will do, as no output is compared with another time's. */
const CHECKED_AT = Date.UTC(2027, 0, 1);

export async function checkPack(
  path: string,
  library: Library,
  _options: object,
  call: ServiceCall,
): Promise<ContentReport> {
  const findings = new Findings();
  const { tasks } = readPack(library.userFile(path), path, findings);
  const content: object[] = [];
  for (const [index, task] of tasks.entries()) {
    const position = taskPosition(index, task.title);
    const reply = await call(SHELL_JOB, { kind: 'check', task, now: CHECKED_AT });
    const faults = reply.kind === 'checked' ? reply.faults : [failureReason(reply)];
    for (const fault of faults) findings.addFault(`${path}, ${position}: ${plainText(fault).replace(/\.$/, '')}.`);
    if (reply.kind !== 'checked') continue;
    findings.warnings.push(...reply.warnings.map((warning) => `${position}: ${plainText(warning)}.`));
    content.push({ ...task, output: reply.output });
  }
  findings.throwFaults();
  return { summary: counted(tasks.length, 'task'), warnings: findings.warnings, content };
}
