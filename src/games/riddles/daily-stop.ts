import { counted } from '../../common/text.ts';
import { type DailyStop, defineDailyStop, STOP_PENALTY, STOP_POINTS } from '../../core/game.ts';
import { step } from '../../core/screen.ts';
import { builtInRiddles } from './built-in.ts';
import type { RiddlesDetails } from './details.ts';
import { riddlesGame } from './game.ts';
import { openingState } from './play.ts';
import type { Riddle } from './riddle.ts';
import { newQuiz, newRound } from './rules.ts';

export const riddlesStop: DailyStop = defineDailyStop<RiddlesDetails>({
  game: riddlesGame,
  station: 'Sphinx Halt',
  summary: 'a riddle',
  task: () => 'One riddle, with a one-word answer.',
  scoring: `Each miss costs ${STOP_PENALTY}.`,
  start({ rotate }, { library }) {
    const riddles = builtInRiddles(library);
    return step(openingState(newQuiz([newRound(rotate(riddles)[0] as Riddle)], { mode: 'recommended' })));
  },
  score({ details }) {
    const [riddle] = details.riddles;
    if (!riddle?.solved) return { points: 0, remark: 'The riddle keeps its secret.' };
    const misses = riddle.tries + riddle.retries - 1;
    const remark = misses === 0 ? 'Solved at the first try!' : `Solved after ${counted(misses, 'miss', 'misses')}.`;
    return { points: STOP_POINTS - STOP_PENALTY * misses, remark };
  },
});
