import { defineOnlineGame } from '../../../core/online/game.ts';
import { answerText } from '../answer.ts';
import { detailsSchema } from '../details.ts';
import { regexMatch } from './match.ts';
import { regexScreen } from './screen.ts';
import { duelSetup } from './setup.ts';
import { patternMove, viewSchema } from './wire.ts';

export const regexOnline = defineOnlineGame({
  setup: duelSetup,
  moves: { pattern: patternMove },
  match: regexMatch,
  viewSchema,
  detailsSchema,
  screen: regexScreen,
  results: {
    columns: [
      ['Score', 7],
      ['Len', 5],
      ['Time', 7],
      ['Pattern', 0],
    ],
    cells: ({ score, details: { solution, replacement, flags, length, seconds } }) =>
      solution
        ? [score, length, `${Math.round(seconds)} s`, answerText({ pattern: solution, replacement, flags })]
        : [0, '-', '-'],
  },
});
