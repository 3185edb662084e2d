import { type DailyStop, defineDailyStop, STOP_POINTS } from '../../core/daily-stop.ts';
import type { RaceDetails } from './details.ts';
import type { RaceOptions } from './options.ts';
import { race } from './race.ts';

const FULL_POINTS_WPM = 80;
const OPTIONS: RaceOptions = { passage: true, longest: 150 };

export const raceStop: DailyStop = defineDailyStop<RaceDetails>({
  game: race,
  station: 'Dash Wood',
  summary: 'a short race',
  forfeitsWhen: 'in mid-race',
  task: () => 'Type a short passage. Leaving in mid-race forfeits it.',
  scoring: `${FULL_POINTS_WPM} words per minute earns them all.`,
  start({ random, rotate }, context) {
    // The game picks its passage once, so rotating in place of that pick gives each passage its turn.
    const pick = <Item>(passages: readonly Item[]): Item => rotate(passages)[0] as Item;
    return race.start(OPTIONS, { ...random, pick }, context);
  },
  score: ({ details: { wpm, accuracy } }) => ({
    points: (STOP_POINTS * wpm) / FULL_POINTS_WPM,
    remark: `${Math.round(wpm)} words per minute, ${Math.round(accuracy)}% accurate.`,
  }),
});
