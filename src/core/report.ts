import type { Library } from './library.ts';
import type { Result } from './result.ts';

/** What one player has done on one lesson, riddle or step. */
export interface ReportItem {
  title: string;
  done: boolean;
  /** Null until there is one. */
  best: number | null;
  tries: number;
  hints: number;
  /** Where there is a par: it had been shown before the best was set, or is all that came of the tries. */
  parSeen?: boolean;
}

/** A list of things to do, which `report` sets players against. */
export interface Syllabus {
  title: string;
  /** What `best` measures: "the shortest regex". */
  bestIs: string;
  /** Takes one player's results in this game, oldest first. The items are the same for every player. */
  itemsOf(results: readonly Result[]): ReportItem[];
}

export interface ReportRequest {
  /** The path of a pack, in place of the built-in content. */
  pack: string | undefined;
  library: Library;
  /** Everyone's results in this game. */
  results: readonly Result[];
}

/** Throws an InputError for a pack that is not this game's. */
export type Reporter = (request: ReportRequest) => Syllabus[];

export function groupedBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
