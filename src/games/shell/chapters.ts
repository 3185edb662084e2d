// The built-in chapters, as `assets/shell/` holds them.

import * as v from 'valibot';
import type { Library } from '../../core/library.ts';
import { CHAPTERS, chapterFile } from './choices.ts';
import { type FileSet, pathIn, type Task, taskSchema } from './task.ts';
import { isUnder } from './world.ts';

/** A built-in task, whose files lie over the station's. Null takes a file or a folder away. */
interface BuiltInTask extends Pick<Task, 'id' | 'title' | 'task' | 'answer'> {
  files?: Record<string, string | null>;
  hidden?: Record<string, string | null>[];
}

export interface Chapter {
  /** From 1. Type Race stores it, so a new chapter goes last. */
  number: number;
  title: string;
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
