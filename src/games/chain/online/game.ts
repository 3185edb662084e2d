import { defineOnlineGame } from '../../../core/online/game.ts';
import { detailsSchema } from '../details.ts';
import { chainMatch } from './match.ts';
import { chainScreen } from './screen.ts';
import { chainSetup } from './setup.ts';
import { viewSchema, wordMove } from './wire.ts';

export const chainOnline = defineOnlineGame({
  setup: chainSetup,
  moves: { word: wordMove },
  match: chainMatch,
  viewSchema,
  detailsSchema,
  screen: chainScreen,
  results: {
    columns: [
      ['Points', 8],
      ['Words', 7],
      ['Lives lost', 12],
      ['Longest', 0],
    ],
    cells: ({ score, details: { answers, livesLost, longest } }) => [score, answers, livesLost, longest],
  },
});
