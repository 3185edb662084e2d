import { sum } from '../../../common/numbers.ts';
import { defineOnlineGame } from '../../../core/online/game.ts';
import { detailsSchema } from '../details.ts';
import { quizMatch } from './match.ts';
import { quizScreen } from './screen.ts';
import { quizSetup } from './setup.ts';
import { guessMove, viewSchema } from './wire.ts';

export const riddlesOnline = defineOnlineGame({
  setup: quizSetup,
  moves: { guess: guessMove },
  match: quizMatch,
  viewSchema,
  detailsSchema,
  screen: quizScreen,
  results: {
    columns: [
      ['Score', 8],
      ['Solved', 9],
      ['Guesses', 0],
    ],
    cells: ({ score, details: { riddles } }) => [
      score,
      `${riddles.filter(({ solved }) => solved).length} of ${riddles.length}`,
      sum(riddles.map(({ tries }) => tries)),
    ],
  },
});
