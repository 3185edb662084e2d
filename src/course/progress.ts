import type { Course, CourseItem, CourseProgress } from '../core/course.ts';
import type { Profile } from '../core/profile.ts';

type Identified = Pick<CourseItem, 'id'>;

/** The version of a course that this player takes. */
export function chosenVersion(versions: readonly Course[], profile: Profile): Course {
  return versions.find((course) => course.isChosen?.(profile)) ?? (versions[0] as Course);
}

export function countDone(items: readonly Identified[], { done }: CourseProgress): number {
  return items.filter(({ id }) => done.has(id)).length;
}

/** The first item not done, going on from the latest one ended and then from the start. Nothing once all are done. */
export function nextItem<Item extends Identified>(
  items: readonly Item[],
  { done, latest }: CourseProgress,
): Item | undefined {
  const isOpen = ({ id }: Item): boolean => !done.has(id);
  const from = items.findIndex(({ id }) => id === latest);
  return items.slice(Math.max(0, from)).find(isOpen) ?? items.find(isOpen);
}

/** For a menu: "3 of 120 done; next: 4, Anchors". */
export function progressText(course: Course, profile: Profile): string {
  const progress = course.progressOf(profile);
  const done = countDone(course.items, progress);
  if (done === 0) return 'start here';
  const next = nextItem(course.items, progress);
  return `${done} of ${course.items.length} done; ${next ? `next: ${next.number}, ${next.title}` : 'all done'}`;
}
