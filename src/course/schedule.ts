// When each item comes back for review. FSRS decides, from how each of its endings went.
import { fsrs, type Grade, Rating } from 'ts-fsrs';
import { addDays, daysBetween, localDate, startOfDay } from '../common/dates.ts';
import { clamp } from '../common/numbers.ts';
import { type Course, type CourseEntry, type Try, WHOLE_COURSE } from '../core/course.ts';
import type { GameEntry } from '../core/game.ts';
import type { Library } from '../core/library.ts';
import type { Profile } from '../core/profile.ts';
import { oldestFirst, type Result } from '../core/result.ts';
import type { Card, Effort, ItemName, StudyRecord } from '../core/study.ts';
import { addEfforts, NO_EFFORT, withCourseFound, withRecord } from './records.ts';

/** Whole days only: a lesson is not drilled again within minutes, as a flash card is. */
const scheduler = fsrs({ enable_short_term: false });
const MANY_ATTEMPTS = 4;
const LONGEST_WAIT_DAYS = 365;

function gradeOf(isDone: boolean, { attempts, hints }: Effort): Grade {
  if (!isDone || hints > 0) return Rating.Again;
  return attempts >= MANY_ATTEMPTS ? Rating.Hard : Rating.Good;
}

const daysSince = ({ ratedAt }: Card, time: number): number =>
  daysBetween(localDate(Date.parse(ratedAt)), localDate(time));

/** Only the first ending of a day counts, as solving an item again just after seeing its answer shows nothing. */
function nextCard(card: Card | undefined, grade: Grade, at: string): Card {
  const time = Date.parse(at);
  if (card && daysSince(card, time) < 1) return card;
  const { stability, difficulty } = scheduler.next_state(card ?? null, card ? daysSince(card, time) : 0, grade);
  // FSRS would wait no longer after a hard success than after a failure, on an item's first day.
  const least = grade === Rating.Again ? 1 : 2;
  const days = clamp(Math.ceil(stability), least, LONGEST_WAIT_DAYS);
  const dueAt = new Date(startOfDay(addDays(localDate(time), days))).toISOString();
  return { ratedAt: new Date(time).toISOString(), dueAt, stability, difficulty };
}

/** The chance, from 0 to 1, that the player still knows it. */
export function chanceOfRecall(card: Card, now: number): number {
  return scheduler.forgetting_curve(Math.max(0, daysSince(card, now)), card.stability);
}

function afterEnding({ pending = NO_EFFORT, ...record }: StudyRecord, ending: Try): StudyRecord {
  const effort = {
    attempts: Math.max(pending.attempts, ending.attempts ?? ending.count),
    hints: Math.max(pending.hints, ending.hints),
  };
  return { ...record, card: nextCard(record.card, gradeOf(ending.done, effort), ending.at) };
}

/** Where one run reviews a whole course, a run that falls short of a lesson is only an attempt at it. */
function afterRun({ pending = NO_EFFORT, ...record }: StudyRecord, run: Try): StudyRecord {
  const tried = { ...record, pending: addEfforts(pending, { attempts: run.count, hints: run.hints }) };
  return run.done || run.item === WHOLE_COURSE ? afterEnding(tried, run) : tried;
}

interface Ending {
  name: ItemName;
  tried: Try;
  after(record: StudyRecord, tried: Try): StudyRecord;
}

function endingsIn({ id }: CourseEntry, course: Course, results: readonly Result[]): Ending[] {
  const { review, version } = course;
  if (!review) return [];
  const tries: Try[] = [...course.triesIn(results), ...(course.packTriesIn?.(results) ?? [])];
  return tries
    .filter(({ count }) => count > 0)
    .map((tried) => ({
      name: { course: id, version, pack: tried.pack, item: review.asOne ? WHOLE_COURSE : tried.item },
      tried,
      after: review.asOne ? afterRun : afterEnding,
    }));
}

async function endingsOf(games: readonly GameEntry[], library: Library, results: readonly Result[]): Promise<Ending[]> {
  const endings: Ending[] = [];
  for (const { id, courses = [] } of games) {
    const own = results.filter(({ game }) => game === id).sort(oldestFirst);
    for (const entry of own.length > 0 ? courses : []) {
      const versions = (await entry.load())({ library });
      for (const course of versions) for (const ending of endingsIn(entry, course, own)) endings.push(ending);
    }
  }
  return endings;
}

type Change = (profile: Profile) => Profile;

/** What to do to a profile as these results are added to it. */
export async function scheduling(game: GameEntry, library: Library, results: readonly Result[]): Promise<Change> {
  const endings = await endingsOf([game], library, results);
  return (before) =>
    endings.reduce(
      (profile, { name, tried, after }) =>
        withRecord(withCourseFound(profile, name), name, (record) => after(record, tried)),
      before,
    );
}

/** As `scheduling`, for all of a player's results, of which any may have been scheduled already. */
export async function catchingUp(
  games: readonly GameEntry[],
  library: Library,
  results: readonly Result[],
): Promise<Change> {
  const endings = await endingsOf(games, library, results);
  const withEnding = (profile: Profile, { name, tried, after }: Ending): Profile =>
    withRecord(profile, name, (record) => {
      if (record.card && record.card.ratedAt >= tried.at) return record;
      // Attempts that were made after this ending belong to the next.
      const isLater = record.lastAt !== undefined && record.lastAt > tried.at;
      return isLater
        ? { ...after({ ...record, pending: undefined }, tried), pending: record.pending }
        : after(record, tried);
    });
  return (before) => ({ ...endings.reduce(withEnding, before), isScheduled: true });
}
