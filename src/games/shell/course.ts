// The built-in chapters, or a pack, as a course.
import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { Findings } from '../../content/faults.ts';
import type { Course, CourseItem, CourseProgress, CourseReader, Try } from '../../core/course.ts';
import { type Library, reading } from '../../core/library.ts';
import type { Profile } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { readable } from '../../core/score-sheet.ts';
import { isSamePack, type PackLabel } from '../../core/study.ts';
import { nextItem } from '../../course/progress.ts';
import { builtInTask, type Chapter, readChapters } from './chapters.ts';
import { isChapterPassed } from './choices.ts';
import { readPack } from './pack.ts';
import { detailsSchema, keyOf, type ShellDetails, shellProgress } from './progress.ts';
import type { Task } from './task.ts';

const REVIEW_SECONDS = 45;

export const chapterTitle = ({ number, title }: Pick<Chapter, 'number' | 'title'>): string => `${number} ${title}`;

/** A course with its tasks at hand. */
export interface ShellCourse extends Course {
  taskOf(item: CourseItem): Task;
  chapterOf(item: CourseItem): Chapter | undefined;
  /** Of a pack. */
  path?: string;
}

function tryOf({ details, finishedAt: at }: Result<ShellDetails>): Try {
  const { task: item = '', solved: done, hints, attempts, solution: answer, commands } = details;
  return { item, at, done, count: 1, hints, attempts, answer, figure: done ? commands : undefined };
}

function progressIn(items: readonly CourseItem[], profile: Profile, pack: PackLabel | undefined): CourseProgress {
  const { solved, latest } = shellProgress(profile);
  const done = items.filter(({ id }) => Object.hasOwn(solved, keyOf(id, pack))).map(({ id }) => id);
  const idOf = (key: unknown): string | undefined => items.find(({ id }) => keyOf(id, pack) === key)?.id;
  return {
    done: new Set(done),
    starred: new Set(done.filter((id) => solved[keyOf(id, pack)] === 0)),
    latest: idOf(latest),
    suspended: idOf(profile.suspended.shell?.options.key),
  };
}

type Source = Pick<
  ShellCourse,
  'title' | 'items' | 'taskOf' | 'chapterOf' | 'pack' | 'path' | 'isChapterPassed' | 'former'
>;

function courseOf(source: Source): ShellCourse {
  const { items, pack, path } = source;
  const taskResults = (results: readonly Result[]): Result<ShellDetails>[] =>
    readable(detailsSchema, results).filter(({ details }) => details.task !== undefined);
  const isOwn = ({ details }: Result<ShellDetails>): boolean =>
    pack && details.pack ? isSamePack(pack, details.pack) : pack === details.pack;
  return {
    ...source,
    best: { meaning: 'the fewest commands', is: 'lowest' },
    triesIn: (results) => taskResults(results).filter(isOwn).map(tryOf),
    packTriesIn: (results) =>
      taskResults(results).flatMap((result) => {
        const { pack: own, number = 0, title } = result.details;
        return own ? { ...tryOf(result), pack: { ...own, number, title } } : [];
      }),
    progressOf: (profile) => progressIn(items, profile, pack),
    play: ({ number }) => ({ type: 'play', game: 'shell', options: { task: number, pack: path } }),
    review: { seconds: REVIEW_SECONDS, options: ({ number }) => ({ task: number, pack: path, review: true }) },
  };
}

const racedSchema = v.object({
  shell: v.object({ chapter: v.number(), passed: v.literal(true), recalled: v.number() }),
});

/** Type Race once taught these chapters by recall. A pass there shows as a start on the chapter's first task. */
function racedTriesIn(results: readonly Result[], chapters: readonly Chapter[]): Try[] {
  return readable(racedSchema, results).flatMap(({ details, finishedAt: at }) => {
    const item = chapters[details.shell.chapter - 1]?.tasks[0]?.id;
    return item ? { item, at, done: false, count: 0, hints: 0 } : [];
  });
}

export function builtInCourse(library: Library): ShellCourse {
  const all = readChapters(library).flatMap((chapter) => chapter.tasks.map((task) => ({ chapter, task })));
  const at = ({ number }: CourseItem): (typeof all)[number] => all[number - 1] as (typeof all)[number];
  return courseOf({
    title: 'Engine Shed',
    items: all.map(({ chapter, task: { id, title, task } }, index) => ({
      id,
      number: index + 1,
      title,
      chapter: chapterTitle(chapter),
      about: task,
    })),
    taskOf: (item) => builtInTask(library, at(item).task),
    chapterOf: (item) => at(item).chapter,
    isChapterPassed,
    former: { game: 'race', triesIn: (results) => racedTriesIn(results, readChapters(library)) },
  });
}

const openPack = reading('shell-pack', (library, path: string) =>
  readPack(library.userFile(path), path, new Findings()),
);

export function shellCourse(library: Library, path: string | undefined): ShellCourse {
  if (path === undefined) return builtInCourse(library);
  const { tasks, ...pack } = openPack(library, path);
  return courseOf({
    title: pack.name,
    pack,
    path,
    items: tasks.map(({ id, title, task }, index) => ({ id, number: index + 1, title, about: task })),
    taskOf: ({ number }) => tasks[number - 1] as Task,
    chapterOf: () => undefined,
  });
}

export const shellCourses: CourseReader = ({ library, pack }) => [shellCourse(library, pack)];

export const itemsBeside = ({ items }: Course, { chapter }: CourseItem): CourseItem[] =>
  items.filter((item) => item.chapter === chapter);

/** The next task to do. What a passed chapter has left waits until every chapter is passed. */
export function dueItem(course: ShellCourse, profile: Profile, items = course.items): CourseItem | undefined {
  const progress = course.progressOf(profile);
  const isBehind = (item: CourseItem): boolean =>
    course.isChapterPassed?.(itemsBeside(course, item), progress.done) === true;
  const passed = items.filter(isBehind).map(({ id }) => id);
  return nextItem(items, { ...progress, done: new Set([...progress.done, ...passed]) }) ?? nextItem(items, progress);
}

/** The task that these flags ask for. With `chapter`, `task` counts within it. */
export function itemAskedFor(
  course: ShellCourse,
  { chapter, task }: { chapter?: number; task?: number },
  profile: Profile,
): CourseItem {
  if (chapter !== undefined && course.pack) throw new InputError('A pack has no chapters: leave out --chapter.');
  const items = course.items.filter((item) => chapter === undefined || course.chapterOf(item)?.number === chapter);
  const item = task === undefined ? (dueItem(course, profile, items) ?? items[0]) : items[task - 1];
  const where = chapter === undefined ? course.title : `Chapter ${chapter}`;
  if (!item) throw new InputError(`${where} has ${items.length} tasks, so there is no task ${task}.`);
  return item;
}
