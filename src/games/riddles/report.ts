import { groupedBy } from '../../common/lists.ts';
import type { CourseItem, CourseReader, Syllabus, Try } from '../../core/course.ts';
import type { Result } from '../../core/result.ts';
import { readable } from '../../core/score-sheet.ts';
import { builtInRiddles } from './built-in.ts';
import { detailsSchema, type RiddlesDetails } from './details.ts';
import { readPack } from './packs/pack.ts';
import { riddleId } from './riddle.ts';

type Played = RiddlesDetails['riddles'][number];

function tryOf(item: string, at: string, { solved, tries, retries, tips: hints }: Played): Try {
  const guesses = tries + retries;
  return { item, at, done: solved, count: guesses, hints, figure: solved ? guesses : undefined };
}

/** A result with no id can be matched only by its name. */
function triesIn(results: readonly Result[], byName: ReadonlyMap<string, CourseItem[]>): Try[] {
  const idsOf = ({ id, name }: Played): string[] => (id ? [id] : (byName.get(name) ?? []).map((item) => item.id));
  return readable({ details: detailsSchema }, results).flatMap(({ details, finishedAt }) =>
    details.riddles.flatMap((played) => idsOf(played).map((id) => tryOf(id, finishedAt, played))),
  );
}

export const riddleSyllabus: CourseReader<Syllabus> = ({ pack: path, library }) => {
  const pack = path === undefined ? undefined : readPack(library.userFile(path), path);
  const items = (pack?.riddles ?? builtInRiddles(library)).map((riddle, index) => ({
    id: riddleId(riddle),
    number: index + 1,
    title: riddle.name,
  }));
  const byName = groupedBy(items, ({ title }) => title);
  return [
    {
      title: pack?.name ?? 'Riddles',
      items,
      best: { meaning: 'the fewest guesses', is: 'lowest' },
      triesIn: (results) => triesIn(results, byName),
    },
  ];
};
