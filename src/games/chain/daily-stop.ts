import { counted } from '../../common/text.ts';
import { type DailyStop, defineDailyStop, STOP_PENALTY, STOP_POINTS } from '../../core/game.ts';
import type { ChainDetails } from './details.ts';
import { chainGame } from './game.ts';
import type { ChainOptions } from './options.ts';
import { explainLoss } from './screens/loss-explanation.ts';
import type { PlayState } from './screens/play-state.ts';
import { LIVES } from './state.ts';

const ANSWERS = 5;
const TURN_SECONDS = 20;
const POINTS_PER_ANSWER_IF_LOST = 25;

const OPTIONS: ChainOptions = {
  list: 'words',
  lang: 'en',
  letters: 1,
  from: 'end',
  chance: 100,
  restricted: true,
  level: 'normal',
  timer: TURN_SECONDS,
  voice: false,
  players: 'human,computer',
  answersToWin: ANSWERS,
};

export const chainStop: DailyStop = defineDailyStop<ChainDetails>({
  game: chainGame,
  station: 'Long Link',
  summary: 'a short chain',
  task: () =>
    `Give ${ANSWERS} ordinary English words, each beginning with the last letter of the computer's word. A timer allows ${TURN_SECONDS} seconds for each.`,
  scoring: `Each life lost costs ${STOP_PENALTY}.`,
  passMark: STOP_POINTS - STOP_PENALTY * (LIVES - 1),
  start: ({ random }, context) => chainGame.start(OPTIONS, random, context),
  score({ details: { won, answers, livesLost } }, state) {
    if (!won) {
      const remark = `The chain broke after ${counted(answers, 'answer')}. ${explainLoss(state as PlayState)}`;
      return { points: POINTS_PER_ANSWER_IF_LOST * answers, remark: remark.trimEnd() };
    }
    return {
      points: STOP_POINTS - STOP_PENALTY * livesLost,
      remark: `The chain held, with ${livesLost === 0 ? 'no life' : counted(livesLost, 'life', 'lives')} lost.`,
    };
  },
});
