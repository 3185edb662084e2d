import type { Library } from './library.ts';
import type { Profile } from './profile.ts';
import type { Result } from './result.ts';
import type { Effect } from './screen.ts';
import type { InPack, PackLabel } from './study.ts';

/** One thing to do: a lesson, a task or a riddle. */
export interface CourseItem {
  /** Unique in its course. Progress and tries name an item by it, so it must outlive a change of order. */
  id: string;
  /** As the player sees and types it, from 1. */
  number: number;
  title: string;
  /** For the list, where the title repeats the number. */
  shortTitle?: string;
  /** The items of a chapter stand together. */
  chapter?: string;
  /** Shown while the item is selected in the list. */
  about?: string;
  /** The figure to aim for. */
  par?: number;
}

/** What one stored result says about one item. */
export interface Try {
  /** The item's id. */
  item: string;
  /** When the result was finished. */
  at: string;
  done: boolean;
  /** How many tries this counts as: none if the item was skipped or only begun, or several if each guess counts. */
  count: number;
  hints: number;
  /** How many answers are known to have been entered, if that is not `count`. */
  attempts?: number;
  /** The last of them. */
  answer?: string;
  /** What it scored towards the best, if anything. */
  figure?: number;
  /** The item's par had been shown before this try. */
  parSeen?: boolean;
  /** Only from `packTriesIn`. */
  pack?: InPack;
}

/** What went wrong for one player on one item. */
export interface Struggle {
  wrong: number;
  hints: number;
  /** Tries that ended with it not done. */
  failures: number;
}

/** A list of things to do, with all that `report` needs to set players against it. */
export interface Syllabus {
  title: string;
  /** Tells it from the course's other versions, such as `dvorak`. */
  version?: string;
  /** Set if it was read from one. */
  pack?: PackLabel;
  items: readonly CourseItem[];
  /** What a try's figure measures, such as "words per minute", and which way is better. */
  best: { meaning: string; is: 'lowest' | 'highest' };
  /** Takes one player's results in this game, and keeps their order, oldest first. */
  triesIn(results: readonly Result[]): Try[];
  /** Where the course was once part of another game: what that game's results say, for the report alone. */
  former?: { game: string; triesIn(results: readonly Result[]): Try[] };
  /** The built-in items have this, if there can be packs: the same for the items of any pack, with no need of its file. */
  packTriesIn?(results: readonly Result[]): (Try & { pack: InPack })[];
  /** Whether a player has found an item hard. Without this: three wrong answers, a hint or a failure. */
  isTrouble?(struggle: Struggle): boolean;
}

/** Where one player stands in a course. Items are named by id. */
export interface CourseProgress {
  done: ReadonlySet<string>;
  /** Done as well as the course asks, such as at par. */
  starred?: ReadonlySet<string>;
  /** Not to be played until earlier items are done. */
  locked?: ReadonlySet<string>;
  best?: ReadonlyMap<string, number>;
  /** The item that was ended last. */
  latest?: string;
  /** The item that was left unfinished. */
  suspended?: string;
}

/** In place of an item's id, for the one run that reviews a whole course. */
export const WHOLE_COURSE = '*';

/** How a course's items come back. Each is scheduled from its tries, so a review must end in a result like any other. */
interface CourseReview {
  /** About how long one takes. */
  seconds: number;
  /** The title of the one run that reviews all that was learnt. Without this, each item comes back by itself. */
  asOne?: string;
  /** The options that start the course's game on that item alone, and on other material than the first time. */
  options(item: CourseItem): object;
}

/** A syllabus that a player works through, item by item. */
export interface Course extends Syllabus {
  progressOf(profile: Profile): CourseProgress;
  /** The effect that starts an item. */
  play(item: CourseItem, profile: Profile): Effect;
  /** Where a course has several versions, such as one for each keyboard layout: the player takes this one. */
  isChosen?(profile: Profile): boolean;
  /** With this, a homework sets and counts whole chapters, numbered from 1. It gets the items of one. */
  isChapterPassed?(items: readonly CourseItem[], done: ReadonlySet<string>): boolean;
  review?: CourseReview;
}

export interface CourseRequest {
  library: Library;
  /** The path of a pack, in place of the built-in items. */
  pack?: string;
  /** Leaves out items that a screen in plain ASCII cannot show. */
  ascii?: boolean;
}

/** Gives every version of a course; most have one. Throws an InputError for a pack that is not this game's. */
export type CourseReader<Kind extends Syllabus = Course> = (request: CourseRequest) => Kind[];

/** How a game's entry declares a course. */
export interface CourseEntry<Kind extends Syllabus = Course> {
  /** Unique among all games, such as `typing`. */
  id: string;
  takesPacks?: boolean;
  load(): Promise<CourseReader<Kind>>;
}

/** All that a homework needs of a course. A game that is no course can offer this much for its packs. */
export type Assignable = Syllabus & Pick<Course, 'progressOf' | 'play' | 'isChosen' | 'isChapterPassed'>;

/** What one homework sets in one course. */
export interface Assignment {
  /** The course's id or a pack's file name, with the numbers that are set unless all are: `regex 1-15`. */
  label: string;
  /** The game whose results count towards it. */
  game: string;
  /** Each unit counts as one: a single item, or the items of a chapter. */
  versions: readonly { course: Assignable; units: readonly (readonly CourseItem[])[] }[];
}

export interface Homework {
  title: string;
  /** The last day, as YYYY-MM-DD. */
  due: string;
  assignments: readonly Assignment[];
}
