import { defineOnlineGame } from '../../../core/online/game.ts';
import { detailsSchema } from '../details.ts';
import { raceMatch } from './match.ts';
import { raceScreen } from './screen.ts';
import { raceSetup } from './setup.ts';
import { keysMove, viewSchema } from './wire.ts';

export const raceOnline = defineOnlineGame({
  setup: raceSetup,
  moves: { keys: keysMove },
  match: raceMatch,
  viewSchema,
  detailsSchema,
  screen: raceScreen,
  results: {
    columns: [
      ['Wpm', 7],
      ['Raw', 7],
      ['Acc.', 8],
      ['Consist.', 10],
      ['Time', 0],
    ],
    cells: ({ details: { wpm, rawWpm, accuracy, consistency, seconds } }) => [
      wpm,
      rawWpm,
      `${accuracy}%`,
      `${consistency}%`,
      `${seconds.toFixed(1)} s`,
    ],
  },
});
