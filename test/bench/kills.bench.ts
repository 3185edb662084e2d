import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/common/random.ts';
import { killWhileSaving } from '../support/kills.ts';
import { atMost, type Figure } from './figure.ts';

const KILLS = Number(process.env.KILLS ?? 1000);
/** Each has its own saves folder. They run side by side, as most of the time goes on starting the game. */
const LANES = 4;

export default async function (folder: string): Promise<Figure[]> {
  const tallies = await Promise.all(
    Array.from({ length: LANES }, (_, lane) => {
      const saves = mkdtempSync(join(folder, 'saves-'));
      const random = seededRandom(`kills ${lane}`);
      return killWhileSaving(saves, Math.ceil(KILLS / LANES), () => random.fraction());
    }),
  );
  const total = (count: keyof (typeof tallies)[0]): number => tallies.reduce((sum, tally) => sum + tally[count], 0);
  return [
    {
      what: 'SIGKILLs, each just after a move',
      measured: `${total('kills')}, over ${total('results')} finished games`,
    },
    { what: 'those that fell in the middle of a write', measured: `${total('holdingLock')}` },
    atMost('moves shown and then lost', total('movesLost'), 0, ''),
    atMost('results shown and then lost', total('resultsLost'), 0, ''),
    atMost('files damaged', total('filesDamaged'), 0, ''),
  ];
}
