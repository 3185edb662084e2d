import { type DailySeed, type DailyStop, defineDailyStop, STOP_PENALTY, STOP_POINTS } from '../../core/daily-stop.ts';
import { counted } from '../../core/text.ts';
import type { RegexDetails } from './details.ts';
import { regexGame } from './game.ts';

const levelOf = ({ weekday }: DailySeed): number => weekday + 1;

export const regexStop: DailyStop = defineDailyStop<RegexDetails>({
  game: regexGame,
  station: 'Caret Cross',
  summary: 'a regex puzzle',
  rule: 'The regex grows harder from Monday to Sunday.',
  task: (seed) => `One regex puzzle, at level ${levelOf(seed)}.`,
  scoring: `Par earns them all; a hint costs ${STOP_PENALTY}.`,
  start: (seed, context) => regexGame.start({ difficulty: levelOf(seed), type: 'search' }, seed.random, context),
  score({ details: { solution, length, par, hinted } }) {
    if (solution === '') return { points: 0, remark: 'Not solved.' };
    return {
      points: Math.max(STOP_PENALTY, STOP_POINTS * Math.min(1, par / length) - (hinted ? STOP_PENALTY : 0)),
      remark: `Solved in ${counted(length, 'character')}${hinted ? ', with a hint' : ''}. Par was ${par}.`,
    };
  },
});
