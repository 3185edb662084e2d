import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { truncate } from '../../common/text.ts';
import { defineGame, type Game, type GameEntry } from '../../core/game.ts';
import { SETTLED } from '../../ui/keys.ts';
import { dateSchema } from './calendar.ts';
import { lobby } from './lobby.ts';
import { playScreen } from './play.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { currentStop, type DailyState, dealStop, outcomeOf, withPracticeChecked } from './state.ts';
import { loadStops } from './stops.ts';
import { dayAt } from './streaks.ts';
import { summaryOf } from './summary.ts';
import { suspensionFor } from './suspension.ts';

export async function loadDailyGame(games: readonly GameEntry[]): Promise<Game> {
  const stops = await loadStops(games);
  return defineGame<DailyState, { date?: string }, Progress>({
    progress: progressSchema,
    pages: { lobby: () => lobby(stops) },
    // The shell's random source is not used: only the date decides what is dealt.
    start({ date }, _random, context) {
      if (date !== undefined && !v.is(dateSchema, date)) {
        throw new InputError(`--date must be a real day, written as YYYY-MM-DD, not "${truncate(date, 30)}".`);
      }
      const today = dayAt(context.now);
      const daily = {
        ...today,
        stops,
        date: date ?? today.date,
        begun: today.date,
        practice: date !== undefined,
        legs: [],
        remark: '',
        animationMs: 0,
        settling: SETTLED,
      };
      return dealStop(withPracticeChecked(daily, context), context);
    },
    play: playScreen,
    outcomes: (daily) => (currentStop(daily) ? undefined : [outcomeOf(daily)]),
    summary: summaryOf,
    learn,
    suspension: suspensionFor(stops),
  });
}
