import { type Figure, round } from './figure.ts';
import { inBareStarts, savesWith, withGame } from './timed-game.ts';

function openingScores(rounds: number, saves: string) {
  return inBareStarts(rounds, () =>
    withGame([], saves, async (game) => {
      await game.sees('Press any key');
      game.type(' ');
      await game.sees('Departures');
      return game.answers('s', 'Selected');
    }),
  );
}

export default async function (folder: string): Promise<Figure[]> {
  const large = await openingScores(11, savesWith(folder, 10_000));
  const tenfold = await openingScores(3, savesWith(folder, 100_000));
  return [
    { what: `opening Scores, 10,000 results (${round(large.ms)} ms)`, measured: `${round(large.ratio)} x bare Node` },
    {
      what: `opening Scores, 100,000 results (${round(tenfold.ms)} ms)`,
      measured: `${round(tenfold.ms / large.ms)} x 10,000`,
    },
  ];
}
