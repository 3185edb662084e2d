// What each pupil has done, from their results and the attempts in their profile.
import { localDate } from '../common/dates.ts';
import { groupedBy } from '../common/lists.ts';
import { highest, sum } from '../common/numbers.ts';
import type { CourseItem, Homework, Struggle, Syllabus, Try } from '../core/course.ts';
import type { Profile } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import { type Effort, type InPack, isSamePack, type PackLabel, type StudyRecord } from '../core/study.ts';
import { chosenIn, unitsLeft } from './homework.ts';
import { shortened } from './records.ts';

/** What one player has done on one item. docs/commands.md shows these names. */
export interface ReportItem {
  title: string;
  done: boolean;
  /** Null until there is one. */
  best: number | null;
  tries: number;
  hints: number;
  /** Where there is a par: it had been shown before the best was set, or is all that came of the tries. */
  parSeen?: boolean;
  attempts: number;
  lastAttempt: string | null;
  lastAt: string | null;
}

export interface Pupil {
  name: string;
  profile: Profile;
  /** By game, oldest first. */
  results: ReadonlyMap<string, readonly Result[]>;
}

/** A course or another syllabus, by the ids of its entry and of the game whose results count towards it. */
interface Subject {
  game: string;
  course: string;
}

/** One syllabus, with a row for each pupil. */
export interface Section extends Pick<Syllabus, 'title' | 'best'> {
  subject: Subject;
  /** It is a pack that may have more items than were played. */
  isPartial?: boolean;
  /** `troubles` are the places in `items` of those that the pupil has found hard, done or not. */
  rows: { player: string; items: ReportItem[]; troubles: number[] }[];
}

/** One pupil's work in one syllabus. */
interface Work {
  player: string;
  tries: readonly Try[];
  records: readonly StudyRecord[];
}

/** Of equal figures, the earliest. */
function bestTry(tries: readonly Try[], { best }: Pick<Syllabus, 'best'>): Try | undefined {
  const sign = best.is === 'lowest' ? 1 : -1;
  return tries
    .filter(({ figure }) => figure !== undefined)
    .sort((one, other) => sign * (Number(one.figure) - Number(other.figure)))[0];
}

/** A record covers all that came after it began. Results tell what came before, and what is never recorded. */
function effortOf(tries: readonly Try[], records: readonly StudyRecord[]): Effort {
  const [firstAt] = records.map((record) => record.firstAt).sort();
  const recorded = records.flatMap(({ efforts }) => Object.values(efforts));
  const total = (kind: keyof Effort, inTry: (tried: Try) => number): number => {
    const since = sum(tries.filter(({ at }) => firstAt !== undefined && at >= firstAt).map(inTry));
    return sum(tries.map(inTry)) - since + Math.max(since, sum(recorded.map((effort) => effort[kind])));
  };
  return {
    attempts: total('attempts', ({ attempts, count }) => attempts ?? count),
    hints: total('hints', ({ hints }) => hints),
  };
}

function latestOf(tries: readonly Try[], records: readonly StudyRecord[]): Pick<ReportItem, 'lastAttempt' | 'lastAt'> {
  const events = [
    ...tries.filter(({ count, done }) => count > 0 || !done).map(({ at, answer }) => ({ at, text: answer })),
    ...records.flatMap(({ lastAt: at, lastAttempt: text }) => (at ? { at, text } : [])),
  ].sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  return {
    lastAttempt: events.findLast(({ text }) => text !== undefined)?.text ?? null,
    lastAt: events.at(-1)?.at ?? null,
  };
}

function reportItem(
  { title, par }: CourseItem,
  tries: readonly Try[],
  records: readonly StudyRecord[],
  syllabus: Pick<Syllabus, 'best'>,
): ReportItem {
  const best = bestTry(tries, syllabus);
  const { attempts, hints } = effortOf(tries, records);
  return {
    title,
    done: tries.some(({ done }) => done),
    best: best?.figure ?? null,
    tries: sum(tries.map(({ count }) => count)),
    hints,
    ...(par !== undefined && { parSeen: best ? best.parSeen === true : tries.length > 0 }),
    attempts,
    ...latestOf(tries, records),
  };
}

const WRONG_WHEN_STUCK = 3;
const isUsualTrouble = ({ wrong, hints, failures }: Struggle): boolean =>
  wrong >= WRONG_WHEN_STUCK || hints + failures > 0;

function sectionOf(subject: Subject, syllabus: Omit<Syllabus, 'triesIn'>, work: readonly Work[]): Section {
  const { title, best, isTrouble = isUsualTrouble } = syllabus;
  const rows = work.map(({ player, ...own }) => {
    const triesOf = groupedBy(own.tries, ({ item }) => shortened(item));
    const recordsOf = groupedBy(own.records, ({ item }) => item);
    const troubles: number[] = [];
    const items = syllabus.items.map((item, index) => {
      const tries = triesOf.get(shortened(item.id)) ?? [];
      const reported = reportItem(item, tries, recordsOf.get(shortened(item.id)) ?? [], syllabus);
      const endings = tries.filter(({ count }) => count > 0);
      const right = endings.filter(({ done }) => done).length;
      const struggle = { wrong: reported.attempts - right, hints: reported.hints, failures: endings.length - right };
      if (isTrouble(struggle)) troubles.push(index);
      return reported;
    });
    return { player, items, troubles };
  });
  return { subject, title, best, rows };
}

export const isBegun = ({ done, lastAt }: ReportItem): boolean => done || lastAt !== null;
export const isPlayed = ({ rows }: Section): boolean => rows.some(({ items }) => items.some(isBegun));

/** A section for each version of a course that somebody has played, or else for the first. */
export function sectionsOf(subject: Subject, versions: readonly Syllabus[], pupils: readonly Pupil[]): Section[] {
  const workIn = (syllabus: Syllabus): Work[] => {
    const isOwn = ({ course, version, pack }: StudyRecord): boolean =>
      course === subject.course &&
      version === syllabus.version &&
      (pack && syllabus.pack ? isSamePack(pack, syllabus.pack) : pack === syllabus.pack);
    return pupils.map(({ name, profile, results }) => ({
      player: name,
      tries: [
        ...(syllabus.former?.triesIn(results.get(syllabus.former.game) ?? []) ?? []),
        ...syllabus.triesIn(results.get(subject.game) ?? []),
      ],
      records: profile.study.filter(isOwn),
    }));
  };
  const all = versions.map((syllabus) => ({ syllabus, work: workIn(syllabus) }));
  const played = all.filter(({ work }) => work.some(({ tries, records }) => tries.length + records.length > 0));
  return (played.length > 0 ? played : all.slice(0, 1)).map(({ syllabus, work }) => sectionOf(subject, syllabus, work));
}

/** No pack of a course is longer, so a larger figure is damage. */
const LONGEST_PACK = 1000;

interface Played {
  item: string;
  pack: InPack;
}

/** The items that were played, each in its place if that is known, and blanks for the rest. */
function itemsOf(played: readonly Played[], hasPar: boolean): CourseItem[] {
  const latest = [...new Map(played.map((each) => [shortened(each.item), each])).values()];
  const byNumber = new Map(latest.map((each) => [each.pack.number, each]));
  const last = highest(latest.map(({ pack }) => Math.max(pack.number, pack.size ?? 0)));
  const placed = Array.from({ length: Math.min(last, LONGEST_PACK) }, (_, index) => byNumber.get(index + 1));
  const isPlaced = new Set(placed);
  return [...placed, ...latest.filter((each) => !isPlaced.has(each))].map((each, index) => ({
    id: each?.item ?? '',
    number: index + 1,
    title: each?.pack.title ?? '',
    par: hasPar ? 0 : undefined,
  }));
}

/** A section for each pack that somebody has played, from what their saves say of it. */
export function packSectionsOf(subject: Subject, builtIn: Syllabus, pupils: readonly Pupil[]): Section[] {
  const packs: PackLabel[] = [];
  const packOf = ({ pack }: Played): PackLabel => {
    const known = packs.find((each) => isSamePack(each, pack));
    if (!known) packs.push(pack);
    return known ?? pack;
  };
  const isOwn = (record: StudyRecord): record is StudyRecord & Played =>
    record.course === subject.course && record.pack !== undefined;
  const byPack = pupils.map(({ name, profile, results }) => ({
    name,
    tries: groupedBy(builtIn.packTriesIn?.(results.get(subject.game) ?? []) ?? [], packOf),
    records: groupedBy(profile.study.filter(isOwn), packOf),
  }));
  return packs
    .toSorted((one, other) => one.name.localeCompare(other.name))
    .map((pack) => {
      const work = byPack.map(({ name, tries, records }) => ({
        player: name,
        tries: tries.get(pack) ?? [],
        records: records.get(pack) ?? [],
      }));
      const played = [...work.flatMap(({ tries }) => tries), ...work.flatMap(({ records }) => records)];
      const items = itemsOf(played, builtIn.items[0]?.par !== undefined);
      const section = sectionOf(subject, { ...builtIn, title: pack.name, items }, work);
      return { ...section, isPartial: played.every((each) => each.pack.size === undefined) };
    });
}

/** docs/commands.md shows these names. */
export interface Mark {
  title: string;
  done: number;
  of: number;
  onTime: number;
}

/** The last day ends at midnight on this machine's clock. */
export function markOf({ title, due, assignments }: Homework, { profile, results }: Pupil): Mark {
  const mark = { title, done: 0, of: 0, onTime: 0 };
  for (const assignment of assignments) {
    const version = chosenIn(assignment, profile);
    const successes = version.course.triesIn(results.get(assignment.game) ?? []).filter(({ done }) => done);
    const countDone = (tries: readonly Try[]): number =>
      version.units.length - unitsLeft(version, new Set(tries.map(({ item }) => item))).length;
    mark.of += version.units.length;
    mark.done += countDone(successes);
    mark.onTime += countDone(successes.filter(({ at }) => localDate(Date.parse(at)) <= due));
  }
  return mark;
}
