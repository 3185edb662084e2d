import type { Course, CourseProgress, CourseReader, Try } from '../../core/course.ts';
import type { Profile } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { readable } from '../../core/score-sheet.ts';
import type { Context, Scene } from '../../core/screen.ts';
import { type InPack, isSamePack, type PackLabel } from '../../core/study.ts';
import { courseListScene } from '../../course/list-screen.ts';
import { answerText, lengthOf } from './answer.ts';
import { detailsSchema, isSolved, PACK_PREFIX, type RegexDetails } from './details.ts';
import type { Lesson } from './lessons.ts';
import { bestOf, keyOf, regexProgress } from './progress.ts';
import { RULES } from './solving/reference.ts';
import { openPack, readLessons } from './start.ts';
import { playEffect, suspendedPuzzle } from './state.ts';

const LIST_HELP =
  'Any lesson can be opened, in any order, and left at no cost. A ✓ marks one that is done, and a ★ one that is done at par or better. Inside a lesson, Ctrl-N skips to the next.';

const REVIEW_SECONDS = 50;

function tryOf({ details, finishedAt: at }: Result<RegexDetails>): Try {
  const { lesson: item = '', length, hints, parSeen, solution: pattern } = details;
  if (!isSolved(details)) return { item, at, done: false, count: 1, hints, parSeen, attempts: 0 };
  return {
    item,
    at,
    done: true,
    count: 1,
    hints,
    parSeen,
    figure: length,
    answer: answerText({ ...details, pattern }),
  };
}

/** A result whose pack is not known counts for any. */
function triesIn(results: readonly Result[], pack: PackLabel | undefined): Try[] {
  const isOwn = ({ lesson, pack: recorded }: RegexDetails): boolean => {
    if (lesson === undefined) return false;
    if (!pack) return !lesson.startsWith(PACK_PREFIX);
    return !recorded || isSamePack(recorded, pack);
  };
  return readable(detailsSchema, results)
    .filter(({ details }) => isOwn(details))
    .map(tryOf);
}

function packTriesIn(results: readonly Result[]): (Try & { pack: InPack })[] {
  return readable(detailsSchema, results).flatMap((result) => {
    const { pack, title = '' } = result.details;
    const number = Number(/^lesson (\d{1,4})$/.exec(result.mode)?.[1]);
    return pack && number ? { ...tryOf(result), pack: { ...pack, number, title } } : [];
  });
}

function progressIn({ items }: Course, profile: Profile, pack: PackLabel | undefined): CourseProgress {
  const stored = regexProgress(profile);
  const solved = items.flatMap(({ id, par = 0 }) => {
    const length = bestOf(stored, id, pack);
    return length === undefined ? [] : { id, length, isAtPar: length <= par };
  });
  const origin = suspendedPuzzle(profile)?.origin;
  return {
    done: new Set(solved.map(({ id }) => id)),
    starred: new Set(solved.filter(({ isAtPar }) => isAtPar).map(({ id }) => id)),
    best: new Map(solved.map(({ id, length }) => [id, length])),
    latest: items.find(({ id }) => keyOf(id, pack) === stored.lastLesson)?.id,
    suspended: origin?.kind === 'lesson' && origin.packLabel?.id === pack?.id ? origin.id : undefined,
  };
}

/** The tutorial, or the lessons of the pack at `path`. */
export function lessonCourse(lessons: readonly Lesson[], pack?: PackLabel & { path: string }): Course {
  const course: Course = {
    title: pack?.name ?? 'RegEx Express tutorial',
    pack,
    items: lessons.map(({ id, title, chapter, description, par, replacement }, index) => ({
      id: pack ? PACK_PREFIX + id : id,
      number: index + 1,
      title,
      chapter,
      about: description,
      par: lengthOf({ pattern: par, replacement }),
    })),
    best: { meaning: 'the length of the shortest answer', is: 'lowest' },
    triesIn: (results) => triesIn(results, pack),
    packTriesIn,
    progressOf: (profile) => progressIn(course, profile, pack),
    play: ({ number }, profile) => playEffect({ lesson: number, ...(pack && { pack: pack.path }) }, profile),
    review: { seconds: REVIEW_SECONDS, options: ({ number }) => ({ lesson: number, pack: pack?.path, review: true }) },
  };
  return course;
}

export const regexCourses: CourseReader = ({ library, pack: path }) => {
  if (path === undefined) return [lessonCourse(readLessons(library))];
  const { lessons, ...label } = openPack(library, path);
  return [lessonCourse(lessons, { ...label, path })];
};

export function lessonList({ library }: Context): Scene {
  return courseListScene({
    title: 'REGEX EXPRESS · Tutorial',
    versions: regexCourses({ library }),
    help: [LIST_HELP, ...RULES],
    legend: ['✓ solved', '★ at par'],
  });
}
