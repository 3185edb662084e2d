import { type DailyStop, defineDailyStop, STOP_POINTS } from '../../core/game.ts';
import { builtInPassages } from './deal.ts';
import type { RaceDetails } from './figures.ts';
import { playScreen, raceOutcomes, startRace } from './play.ts';

const FULL_POINTS_WPM = 80;
const LONGEST_DEALT = 150;

export const raceStop: DailyStop = defineDailyStop<RaceDetails>({
  game: { play: playScreen, outcomes: raceOutcomes },
  station: 'Dash Wood',
  summary: 'a short race',
  forfeitsWhen: 'in mid-race',
  task: () => 'Type a short passage. Leaving in mid-race forfeits it.',
  scoring: `${FULL_POINTS_WPM} words per minute earns them all.`,
  start({ random, rotate }, context) {
    const passages = builtInPassages(context.library);
    const [text = ''] = rotate(passages.filter(({ length }) => length <= LONGEST_DEALT));
    return startRace({ raceText: { mode: 'passage', text } }, random, context);
  },
  score: ({ details: { wpm, accuracy } }) => ({
    points: (STOP_POINTS * wpm) / FULL_POINTS_WPM,
    remark: `${Math.round(wpm)} words per minute, ${Math.round(accuracy)}% accurate.`,
  }),
});
