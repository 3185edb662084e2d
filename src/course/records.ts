// Keeps each attempt and hint in the profile as it happens. It loads at every start, so it must stay small.
import type { Profile } from '../core/profile.ts';
import {
  type Effort,
  type ItemName,
  isSameCourse,
  itemKey,
  STUDY_LIMITS,
  type StudyRecord,
  withinMachineLimit,
} from '../core/study.ts';

export const NO_EFFORT: Effort = { attempts: 0, hints: 0 };

export function addEfforts(one: Effort, other: Effort): Effort {
  return { attempts: one.attempts + other.attempts, hints: one.hints + other.hints };
}

/** Never between the two halves of a character. */
export function shortened(text: string): string {
  return text.slice(0, STUDY_LIMITS.text).replace(/\p{Surrogate}$/u, '');
}

/** As it is stored: with nothing else in it, and no text past the limits. */
function storedName({ course, version, pack, item }: ItemName): ItemName {
  const name = { course, ...(version !== undefined && { version }), item: shortened(item) };
  if (!pack) return name;
  const { id, digest, number, size, file } = pack;
  return {
    ...name,
    pack: {
      id: shortened(id),
      name: shortened(pack.name),
      digest,
      number,
      title: shortened(pack.title),
      size,
      file: file && file.length <= STUDY_LIMITS.path ? file : undefined,
    },
  };
}

function finderOf(name: ItemName): (record: StudyRecord) => boolean {
  const stored = storedName(name);
  return (record) => record.item === stored.item && isSameCourse(record, stored);
}

/** What the player has spent on an item since they last solved it or gave it up. */
export function pendingEffort({ study }: Profile, name: ItemName): Effort {
  return study.find(finderOf(name))?.pending ?? NO_EFFORT;
}

/** Changes or adds the record of one item. */
export function withRecord(profile: Profile, name: ItemName, change: (record: StudyRecord) => StudyRecord): Profile {
  const known = profile.study.find(finderOf(name));
  const changed = change(known ?? { ...storedName(name), efforts: {} });
  if (changed === known) return profile;
  const study = [...profile.study.filter((record) => record !== known), changed];
  return { ...profile, study: study.slice(-STUDY_LIMITS.items) };
}

/** A course that is being played can be reviewed, and its pack is where it was just read from. */
export function withCourseFound(profile: Profile, name: ItemName): Profile {
  const found = storedName(name);
  const file = found.pack?.file;
  const study = profile.study.map((record) => {
    if (!isSameCourse(record, found)) return record;
    const { isMissing, ...rest } = record;
    return record.pack && file ? { ...rest, pack: { ...record.pack, file } } : rest;
  });
  return { ...profile, study };
}

interface Noted {
  player: string;
  at: string;
  /** Without one, it is a hint. */
  attempt?: string;
}

export function withEffort(profile: Profile, name: ItemName, { player, at, attempt }: Noted): Profile {
  const added = attempt === undefined ? { attempts: 0, hints: 1 } : { attempts: 1, hints: 0 };
  return withRecord(withCourseFound(profile, name), name, (record) => ({
    ...record,
    ...storedName(name),
    efforts: withinMachineLimit({
      ...record.efforts,
      [player]: addEfforts(record.efforts[player] ?? NO_EFFORT, added),
    }),
    pending: addEfforts(record.pending ?? NO_EFFORT, added),
    firstAt: record.firstAt ?? at,
    lastAt: at,
    ...(attempt !== undefined && { lastAttempt: shortened(attempt) }),
  }));
}

export function withMissing(profile: Profile, names: readonly ItemName[]): Profile {
  const keys = new Set(names.map(itemKey));
  const study = profile.study.map((record) => (keys.has(itemKey(record)) ? { ...record, isMissing: true } : record));
  return { ...profile, study };
}

export function isDue({ card, pack }: StudyRecord, now: number): boolean {
  return card !== undefined && Date.parse(card.dueAt) <= now && (!pack || pack.file !== undefined);
}

/** For the station, which loads no course. */
export function countDue({ study }: Profile, now: number): number {
  return study.filter((record) => isDue(record, now) && !record.isMissing).length;
}
