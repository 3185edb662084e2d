import { sum } from '../../common/numbers.ts';
import { groupedBy, type Reporter, type ReportItem } from '../../core/report.ts';
import { readable } from '../../core/score-sheet.ts';
import { builtInRiddles } from './built-in.ts';
import { detailsSchema, type RiddlesDetails } from './details.ts';
import { readPack } from './packs/pack.ts';
import { riddleId } from './riddle.ts';

type Played = RiddlesDetails['riddles'][number];

const guessesOf = ({ tries, retries }: Played): number => tries + retries;

/** The first release did not record tips, but gave one with each retry. */
function itemOf(title: string, played: readonly Played[]): ReportItem {
  const solutions = played.filter(({ solved }) => solved).map(guessesOf);
  return {
    title,
    done: solutions.length > 0,
    best: solutions.length > 0 ? Math.min(...solutions) : null,
    tries: sum(played.map(guessesOf)),
    hints: sum(played.map(({ tips, retries }) => tips ?? Math.min(2, retries))),
  };
}

export const riddlesReporter: Reporter = ({ pack: path, library }) => {
  const pack = path === undefined ? undefined : readPack(library.userFile(path), path);
  const riddles = (pack?.riddles ?? builtInRiddles(library)).map((riddle) => ({
    id: riddleId(riddle),
    name: riddle.name,
  }));
  return [
    {
      title: pack?.name ?? 'Riddles',
      bestIs: 'the fewest guesses',
      itemsOf(results) {
        const played = readable({ details: detailsSchema }, results).flatMap(
          ({ details }): Played[] => details.riddles,
        );
        // A result with no id can be matched only by its name.
        const byKey = groupedBy(played, ({ id, name }) => id ?? `name ${name}`);
        return riddles.map(({ id, name }) =>
          itemOf(name, [...(byKey.get(id) ?? []), ...(byKey.get(`name ${name}`) ?? [])]),
        );
      },
    },
  ];
};
