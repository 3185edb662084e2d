// How far a player is with their homework. It loads at every start, and reads only that player's profile.
import { addDays, localDate, MONTHS } from '../common/dates.ts';
import { sum } from '../common/numbers.ts';
import type { Assignment, Homework } from '../core/course.ts';
import type { Profile } from '../core/profile.ts';
import type { Effect } from '../core/screen.ts';
import { nextItem } from './progress.ts';

export interface HomeworkProgress {
  homework: Homework;
  done: number;
  of: number;
  /** Nothing once all is done. */
  next?: { title: string; effect: Effect };
}

type Version = Assignment['versions'][number];

export function chosenIn({ versions }: Assignment, profile: Profile): Version {
  return versions.find(({ course }) => course.isChosen?.(profile)) ?? (versions[0] as Version);
}

export function unitsLeft({ course, units }: Version, done: ReadonlySet<string>): Version['units'] {
  return units.filter((items) => !(course.isChapterPassed?.(items, done) ?? items.every(({ id }) => done.has(id))));
}

function assignmentProgress(assignment: Assignment, profile: Profile): Omit<HomeworkProgress, 'homework'> {
  const version = chosenIn(assignment, profile);
  const { course, units } = version;
  const progress = course.progressOf(profile);
  const left = unitsLeft(version, progress.done);
  const items = left.flat();
  const suspended = items.find(({ id }) => id === progress.suspended && !progress.done.has(id));
  const wanted = suspended ?? nextItem(items, progress);
  const item = wanted && progress.locked?.has(wanted.id) ? nextItem(course.items, progress) : wanted;
  return {
    done: units.length - left.length,
    of: units.length,
    next: item && { title: item.title, effect: course.play(item, profile) },
  };
}

/** All that is unfinished, and then what is finished and not yet past its day. Each of the two is in order of date. */
export function homeworkProgress(all: readonly Homework[], profile: Profile, now: number): HomeworkProgress[] {
  const progress = all
    .toSorted((one, other) => one.due.localeCompare(other.due))
    .map((homework) => {
      const parts = homework.assignments.map((assignment) => assignmentProgress(assignment, profile));
      const [done, of] = [sum(parts.map((part) => part.done)), sum(parts.map((part) => part.of))];
      return { homework, done, of, next: parts.find(({ next }) => next)?.next };
    });
  const today = localDate(now);
  return [
    ...progress.filter(({ next }) => next),
    ...progress.filter(({ next, homework }) => !next && homework.due >= today),
  ];
}

/** Such as "regex 1-15, shell 1-2". */
export function contentsText({ assignments }: Homework): string {
  return assignments.map(({ label }) => label).join(', ');
}

/** Such as "3 of 17, due 15 Jan". */
export function standingText({ homework: { due }, done, of, next }: HomeworkProgress, now: number): string {
  if (!next) return `✓ ${done} of ${of}`;
  const today = localDate(now);
  const date = `${Number(due.slice(8))} ${MONTHS[Number(due.slice(5, 7)) - 1]}`;
  const day = due === today ? 'today' : due === addDays(today, 1) ? 'tomorrow' : date;
  return `${done} of ${of}, ${due < today ? 'was due' : 'due'} ${day}`;
}
