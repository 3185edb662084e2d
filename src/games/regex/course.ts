import type { Course, CourseProgress, CourseReader, Try } from '../../core/course.ts';
import type { Profile } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { readable } from '../../core/score-sheet.ts';
import type { Context, Effect, Scene } from '../../core/screen.ts';
import { courseListScene } from '../../course/list-screen.ts';
import { lengthOf } from './answer.ts';
import { detailsSchema, isSolved, PACK_PREFIX, type PackLabel, type RegexDetails } from './details.ts';
import { type Lesson, parsePack } from './lessons.ts';
import { bestOf, keyOf, regexProgress } from './progress.ts';
import { RULES } from './solving/reference.ts';
import { readLessons } from './start.ts';
import { playEffect, suspendedPuzzle } from './state.ts';

const LIST_HELP =
  'Any lesson can be opened, in any order, and left at no cost. A ✓ marks one that is done, and a ★ one that is done at par or better. Inside a lesson, Ctrl-N skips to the next.';

/** An edited pack keeps its name, and a renamed one its digest. A result whose pack is not known counts for any. */
function couldBeFrom(pack: PackLabel | undefined, { pack: recorded }: RegexDetails): boolean {
  if (!recorded) return true;
  return pack !== undefined && (['id', 'name', 'digest'] as const).some((key) => recorded[key] === pack[key]);
}

function triesIn(results: readonly Result[], pack: PackLabel | undefined): Try[] {
  return readable({ details: detailsSchema }, results).flatMap(({ details, finishedAt: at }) => {
    const { lesson: item, length, parSeen } = details;
    if (item === undefined || !couldBeFrom(pack, details)) return [];
    const done = isSolved(details);
    return { item, at, done, count: 1, hints: details.hints, figure: done ? length : undefined, parSeen };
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
    progressOf: (profile) => progressIn(course, profile, pack),
    play: ({ number }, profile) => playEffect({ lesson: number, ...(pack && { pack: pack.path }) }, profile),
  };
  return course;
}

export const regexCourses: CourseReader = ({ library, pack: path }) => {
  if (path === undefined) return [lessonCourse(readLessons(library))];
  const { lessons, ...label } = parsePack(library.userFile(path), path);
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

/** The numbers of the tutorial's lessons that are due for review, the longest waiting first. */
export function dueLessons(profile: Profile, lessons: readonly Lesson[]): number[] {
  return regexProgress(profile)
    .review.map((key) => lessons.findIndex(({ id }) => id === key) + 1)
    .filter((number) => number > 0);
}

export function reviewEffect(lesson: number, profile: Profile): Effect {
  return playEffect({ lesson, review: true }, profile);
}
