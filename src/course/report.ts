import { groupedBy } from '../common/lists.ts';
import { sum } from '../common/numbers.ts';
import type { CourseItem, Syllabus, Try } from '../core/course.ts';
import type { Result } from '../core/result.ts';

/** What one player has done on one item. docs/report.md shows these names. */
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

interface History {
  name: string;
  /** In the syllabus's game, oldest first. */
  results: readonly Result[];
}

/** One syllabus, with a row for each pupil. */
export interface Section {
  syllabus: Syllabus;
  rows: { player: string; items: ReportItem[] }[];
}

/** Of equal figures, the earliest. */
function bestTry(tries: readonly Try[], { best }: Syllabus): Try | undefined {
  const sign = best.is === 'lowest' ? 1 : -1;
  return tries
    .filter(({ figure }) => figure !== undefined)
    .sort((one, other) => sign * (Number(one.figure) - Number(other.figure)))[0];
}

function reportItem({ title, par }: CourseItem, tries: readonly Try[], syllabus: Syllabus): ReportItem {
  const best = bestTry(tries, syllabus);
  return {
    title,
    done: tries.some(({ done }) => done),
    best: best?.figure ?? null,
    tries: sum(tries.map(({ count }) => count)),
    hints: sum(tries.map(({ hints }) => hints)),
    ...(par !== undefined && { parSeen: best ? best.parSeen === true : tries.length > 0 }),
  };
}

function sectionOf(syllabus: Syllabus, pupils: readonly History[]): Section {
  const rows = pupils.map(({ name, results }) => {
    const tries = groupedBy(syllabus.triesIn(results), ({ item }) => item);
    return { player: name, items: syllabus.items.map((item) => reportItem(item, tries.get(item.id) ?? [], syllabus)) };
  });
  return { syllabus, rows };
}

/** A section for each version of a course that somebody has played, or else for the first. */
export function sectionsOf(versions: readonly Syllabus[], pupils: readonly History[]): Section[] {
  const played = versions.filter((version) => pupils.some(({ results }) => version.triesIn(results).length > 0));
  return (played.length > 0 ? played : versions.slice(0, 1)).map((version) => sectionOf(version, pupils));
}

export const isBegun = ({ done, tries }: ReportItem): boolean => done || tries > 0;
