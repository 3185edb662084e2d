import type { Library } from './library.ts';
import type { Profile } from './profile.ts';
import type { Result } from './result.ts';
import type { Effect } from './screen.ts';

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
  /** How many tries this counts as: none if the item was skipped, or several if each guess counts. */
  count: number;
  hints: number;
  /** What it scored towards the best, if anything. */
  figure?: number;
  /** The item's par had been shown before this try. */
  parSeen?: boolean;
}

/** A list of things to do, with all that `report` needs to set players against it. */
export interface Syllabus {
  title: string;
  items: readonly CourseItem[];
  /** What a try's figure measures, such as "words per minute", and which way is better. */
  best: { meaning: string; is: 'lowest' | 'highest' };
  /** Takes one player's results in this game, and keeps their order, oldest first. */
  triesIn(results: readonly Result[]): Try[];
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

/** A syllabus that a player works through, item by item. */
export interface Course extends Syllabus {
  progressOf(profile: Profile): CourseProgress;
  /** The effect that starts an item. */
  play(item: CourseItem, profile: Profile): Effect;
  /** Where a course has several versions, such as one for each keyboard layout: the player takes this one. */
  isChosen?(profile: Profile): boolean;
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
