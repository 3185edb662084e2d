import { type DailyStop, defineDailyStop, STOP_PENALTY, STOP_POINTS } from '../../core/daily-stop.ts';
import { counted } from '../../core/text.ts';
import type { RiddlesDetails } from './details.ts';
import { type RiddlesOptions, riddlesGame } from './game.ts';

const OPTIONS: RiddlesOptions = { mode: 'recommended', count: 1 };

export const riddlesStop: DailyStop = defineDailyStop<RiddlesDetails>({
  game: riddlesGame,
  station: 'Sphinx Halt',
  summary: 'a riddle',
  task: () => 'One riddle, with a one-word answer.',
  scoring: `Each miss costs ${STOP_PENALTY}.`,
  // The game deals from the top of one shuffle, so rotating in its place gives each riddle its turn.
  start: ({ random, rotate }, context) => riddlesGame.start(OPTIONS, { ...random, shuffle: rotate }, context),
  score({ details }) {
    const [riddle] = details.riddles;
    if (!riddle?.solved) return { points: 0, remark: 'The riddle keeps its secret.' };
    const misses = riddle.tries + riddle.retries - 1;
    const remark = misses === 0 ? 'Solved at the first try!' : `Solved after ${counted(misses, 'miss', 'misses')}.`;
    return { points: STOP_POINTS - STOP_PENALTY * misses, remark };
  },
});
