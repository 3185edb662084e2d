// The riddles as the `report` command lists them, and as a homework sets a pack of them.

import { groupedBy } from '../../common/lists.ts';
import type { Assignable, CourseItem, CourseReader, Try } from '../../core/course.ts';
import { progressOf } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { readable } from '../../core/score-sheet.ts';
import type { InPack } from '../../core/study.ts';
import { openPack } from './packs/pack.ts';
import { detailsSchema, progressSchema, type RiddlesDetails } from './progress.ts';
import { builtInRiddles, riddleId } from './riddle.ts';

type Played = RiddlesDetails['riddles'][number];

/** A game that was ended early lists riddles that the player never tried. */
const wasMet = ({ solved, tries, tips }: Played): boolean => solved || tries + tips > 0;

function tryOf(item: string, at: string, { solved, tries, retries, tips: hints }: Played): Try {
  const guesses = tries + retries;
  return { item, at, done: solved, count: guesses, hints, figure: solved ? guesses : undefined };
}

/** A result with no id can be matched only by its name. */
function triesIn(results: readonly Result[], byName: ReadonlyMap<string, CourseItem[]>): Try[] {
  const idsOf = ({ id, name }: Played): string[] => (id ? [id] : (byName.get(name) ?? []).map((item) => item.id));
  return readable(detailsSchema, results).flatMap(({ details, finishedAt }) =>
    details.riddles.filter(wasMet).flatMap((played) => idsOf(played).map((id) => tryOf(id, finishedAt, played))),
  );
}

/** A result does not say where in its pack a riddle stands. */
function packTriesIn(results: readonly Result[]): (Try & { pack: InPack })[] {
  return readable(detailsSchema, results).flatMap(({ details: { pack, riddles }, finishedAt }) =>
    riddles
      .filter(wasMet)
      .flatMap((played) =>
        pack && played.id
          ? { ...tryOf(played.id, finishedAt, played), pack: { ...pack, number: 0, title: played.name } }
          : [],
      ),
  );
}

export const riddleSyllabus: CourseReader<Assignable> = ({ pack: path, library }) => {
  const pack = path === undefined ? undefined : openPack(library, path);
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
      packTriesIn,
      progressOf(profile) {
        const { met } = progressOf(profile, 'riddles', progressSchema);
        return { done: new Set(items.flatMap(({ id }) => (met[id]?.[1] ? id : []))) };
      },
      // The whole pack is played once, and then the riddles that got away.
      play({ id }, profile) {
        const isMet = progressOf(profile, 'riddles', progressSchema).met[id] !== undefined;
        return { type: 'play', game: 'riddles', options: { pack: path, all: true, ...(isMet && { unsolved: true }) } };
      },
    },
  ];
};
