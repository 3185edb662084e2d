// What is due for review, and the few minutes of it that are dealt.
import { InputError } from '../common/errors.ts';
import { groupedBy } from '../common/lists.ts';
import { fileNameOf, plainText } from '../common/text.ts';
import { type Course, type CourseItem, WHOLE_COURSE } from '../core/course.ts';
import type { GameEntry } from '../core/game.ts';
import { coursesIn } from '../core/game.ts';
import type { Context } from '../core/screen.ts';
import { type Card, itemKey, type StudyRecord } from '../core/study.ts';
import { isDue, shortened } from './records.ts';
import { chanceOfRecall } from './schedule.ts';

const SITTING_SECONDS = 300;

export interface DueItem {
  record: StudyRecord;
  /** As a homework names it: the course's id, or a pack's file name. */
  course: string;
  courseTitle: string;
  title: string;
  dueAt: string;
  seconds: number;
  game: string;
  options: object;
}

interface Due {
  /** In the order of dealing. */
  items: DueItem[];
  /** Their pack cannot be read, or their course no longer has them. */
  missing: StudyRecord[];
}

type Player = Pick<Context, 'profile' | 'library' | 'now'>;

async function courseOf(
  { course: id, version, pack }: StudyRecord,
  games: readonly GameEntry[],
  { profile, library }: Player,
): Promise<{ game: string; course: Course } | undefined> {
  const { game, entry } = coursesIn(games).find((each) => each.entry.id === id) ?? {};
  const read = await entry?.load();
  try {
    const course = read?.({ library, pack: pack?.file }).find((each) => each.version === version);
    return game && course && course.isChosen?.(profile) !== false ? { game, course } : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function dueItem(record: StudyRecord, game: string, { title, items, review, pack }: Course): DueItem | undefined {
  const item: CourseItem | undefined =
    review?.asOne && record.item === WHOLE_COURSE
      ? { id: WHOLE_COURSE, number: 0, title: review.asOne }
      : items.find(({ id }) => shortened(id) === record.item);
  // Another pack may have been saved under the file's name, and its attempts would never reach this record.
  if (!review || !item || (pack && shortened(pack.id)) !== record.pack?.id) return undefined;
  return {
    record,
    course: plainText(fileNameOf(record.pack?.file ?? record.course)),
    courseTitle: title,
    title: item.title,
    dueAt: (record.card as Card).dueAt,
    seconds: review.seconds,
    game,
    options: review.options(item),
  };
}

/** The courses take turns, and each starts with what is most likely to be forgotten. */
export async function dueFor(games: readonly GameEntry[], player: Player): Promise<Due> {
  const { profile, now } = player;
  const recall = ({ card }: StudyRecord): number => chanceOfRecall(card as Card, now);
  const records = profile.study
    .filter((record) => isDue(record, now))
    .sort((one, other) => recall(one) - recall(other));
  const dealt: { item: DueItem; turn: number }[] = [];
  const missing: StudyRecord[] = [];
  for (const own of groupedBy(records, (record) => itemKey({ ...record, item: '' })).values()) {
    const found = await courseOf(own[0] as StudyRecord, games, player);
    for (const [turn, record] of own.entries()) {
      const item = found && dueItem(record, found.game, found.course);
      if (item) dealt.push({ item, turn });
      else missing.push(record);
    }
  }
  return { items: dealt.sort((one, other) => one.turn - other.turn).map(({ item }) => item), missing };
}

/** As many from the start as make about five minutes, however many are due. */
export function oneSitting(items: readonly DueItem[]): DueItem[] {
  let seconds = 0;
  return items.filter((item) => {
    const fits = seconds + item.seconds / 2 <= SITTING_SECONDS;
    seconds += item.seconds;
    return fits;
  });
}
