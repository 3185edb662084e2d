import { sum } from '../../common/numbers.ts';
import { groupedBy, type Reporter, type ReportItem } from '../../core/report.ts';
import { readable } from '../../core/score-sheet.ts';
import { detailsSchema, hintsOf, isSolved, PACK_PREFIX, type PackLabel, type RegexDetails } from './details.ts';
import { parsePack } from './lessons.ts';
import { readLessons } from './start.ts';

/** `tries` are oldest first. Every ending shows par, so for older results any earlier try means that it was seen. */
function itemOf(title: string, tries: readonly RegexDetails[]): ReportItem {
  const best = tries
    .filter(isSolved)
    .reduce<RegexDetails | undefined>((one, other) => (one && one.length <= other.length ? one : other), undefined);
  const parSeen = best ? (best.parSeen ?? tries.indexOf(best) > 0) : tries.length > 0;
  return {
    title,
    done: best !== undefined,
    best: best?.length ?? null,
    tries: tries.length,
    hints: sum(tries.map(hintsOf)),
    parSeen,
  };
}

/** An edited pack keeps its name, and a renamed one its digest. A result of the first release names no pack. */
function couldBeFrom(pack: PackLabel | undefined, { pack: recorded }: RegexDetails): boolean {
  if (!recorded) return true;
  return pack !== undefined && (['id', 'name', 'digest'] as const).some((key) => recorded[key] === pack[key]);
}

export const regexReporter: Reporter = ({ pack: path, library }) => {
  const pack = path === undefined ? undefined : parsePack(library.userFile(path), path);
  const lessons = pack?.lessons ?? readLessons(library);
  return [
    {
      title: pack?.name ?? 'RegEx Express tutorial',
      bestIs: 'the length of the shortest answer',
      itemsOf(results) {
        const tries = readable({ details: detailsSchema }, results).map(({ details }): RegexDetails => details);
        const byLesson = groupedBy(
          tries.filter((each) => couldBeFrom(pack, each)),
          ({ lesson }) => lesson,
        );
        return lessons.map(({ id, title }) => itemOf(title, byLesson.get(pack ? PACK_PREFIX + id : id) ?? []));
      },
    },
  ];
};
