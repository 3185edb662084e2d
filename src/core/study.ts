// What a profile keeps of each item of a course: the attempts made on it, and when it is due for review.
import * as v from 'valibot';
import { between, boundedCount, boundedList, boundedText, textUpTo } from './schemas.ts';

/** The limits that bound a profile. Past them, the items that were left longest ago are forgotten, and text is cut. */
export const STUDY_LIMITS = { items: 2000, text: 200, path: 1000, machines: 10 };

const text = textUpTo(STUDY_LIMITS.text);
const time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((iso) => !Number.isNaN(Date.parse(iso))),
);
const effortSchema = v.object({ attempts: boundedCount, hints: boundedCount });
export type Effort = v.InferOutput<typeof effortSchema>;

const packSchema = v.object({
  /** The same on every machine, and after most edits. */
  id: text,
  name: text,
  /** A fingerprint of its items, by which a renamed copy is recognised. */
  digest: v.optional(text),
  /** The item's place, or 0 if that is not known, its title and how many the pack has, so that a report needs no file. */
  number: boundedCount,
  title: text,
  size: v.optional(boundedCount),
  /** As `library.userFile` takes it. Without it, the item cannot be reviewed. */
  file: v.optional(textUpTo(STUDY_LIMITS.path)),
});
/** The pack that an item is from, and its place there. */
export type InPack = v.InferOutput<typeof packSchema>;

/** A pack, as a result or a snapshot names it. */
export const packLabelSchema = v.object({ id: boundedText, name: boundedText, digest: v.optional(boundedText) });
export type PackLabel = v.InferOutput<typeof packLabelSchema>;

/** A game can keep one of these in its snapshot. */
export const itemNameSchema = v.object({
  /** The id of the course's entry. */
  course: text,
  /** As the course's `version`. */
  version: v.optional(text),
  pack: v.optional(packSchema),
  /** The item's id. */
  item: text,
});
export type ItemName = v.InferOutput<typeof itemNameSchema>;

/** What FSRS knows of one item. */
const cardSchema = v.object({
  ratedAt: time,
  dueAt: time,
  stability: between(0.001, 36_500),
  difficulty: between(1, 10),
});
export type Card = v.InferOutput<typeof cardSchema>;

const recordSchema = v.object({
  ...itemNameSchema.entries,
  /** By player id, which differs on each machine, so that an import can add them up and never count one twice. */
  efforts: v.pipe(v.record(text, effortSchema), v.maxEntries(STUDY_LIMITS.machines)),
  /** Since the item was last solved or given up. */
  pending: v.optional(effortSchema),
  /** When `efforts` began. What came before is known only from results. */
  firstAt: v.optional(time),
  lastAt: v.optional(time),
  lastAttempt: v.optional(text),
  card: v.optional(cardSchema),
  /** Review could not find it, so it is not counted as due until its course is played again. */
  isMissing: v.optional(v.boolean()),
});
export type StudyRecord = v.InferOutput<typeof recordSchema>;

/** The item that was worked on last comes last. */
export const studySchema = boundedList(recordSchema, STUDY_LIMITS.items);

export function isSameCourse(one: ItemName, other: ItemName): boolean {
  return one.course === other.course && one.version === other.version && one.pack?.id === other.pack?.id;
}

export function itemKey({ course, version, pack, item }: ItemName): string {
  return JSON.stringify([course, version, pack?.id, item]);
}

/** An edited pack keeps its name, and a renamed one its digest. */
export function isSamePack(one: PackLabel, other: PackLabel): boolean {
  return one.id === other.id || one.name === other.name || (one.digest !== undefined && one.digest === other.digest);
}

function mergedRecord(own: StudyRecord, imported: StudyRecord): StudyRecord {
  const latestBy = (timeOf: (record: StudyRecord) => string | undefined): StudyRecord =>
    (timeOf(imported) ?? '') > (timeOf(own) ?? '') ? imported : own;
  const efforts = { ...own.efforts };
  for (const [player, { attempts, hints }] of Object.entries(imported.efforts)) {
    const known = own.efforts[player] ?? { attempts: 0, hints: 0 };
    efforts[player] = { attempts: Math.max(attempts, known.attempts), hints: Math.max(hints, known.hints) };
  }
  return {
    ...latestBy(({ lastAt }) => lastAt),
    pack: own.pack?.file === undefined ? imported.pack : own.pack,
    efforts: withinMachineLimit(efforts),
    firstAt: [own.firstAt, imported.firstAt].sort()[0],
    card: latestBy(({ card }) => card?.ratedAt).card,
  };
}

export function withinMachineLimit(efforts: StudyRecord['efforts']): StudyRecord['efforts'] {
  return Object.fromEntries(Object.entries(efforts).slice(-STUDY_LIMITS.machines));
}

/** Merging the same records again changes nothing. */
export function mergedStudy(own: readonly StudyRecord[], imported: readonly StudyRecord[]): StudyRecord[] {
  const merged = new Map(own.map((record) => [itemKey(record), record]));
  for (const record of imported) {
    const known = merged.get(itemKey(record));
    merged.set(itemKey(record), known ? mergedRecord(known, record) : record);
  }
  const touchedAt = ({ lastAt, card }: StudyRecord): number => Date.parse(lastAt ?? card?.ratedAt ?? '') || 0;
  return [...merged.values()].sort((one, other) => touchedAt(one) - touchedAt(other)).slice(-STUDY_LIMITS.items);
}
