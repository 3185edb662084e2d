import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { defineGame, type Game } from '../../core/game.ts';
import { truncate } from '../../core/text.ts';
import { dateSchema } from './calendar.ts';
import { alight, type Journey, outcomeOf, rechecked, stopOf } from './journey.ts';
import { lobby } from './lobby.ts';
import { playScreen } from './play.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { dayAt } from './streaks.ts';
import { suspension } from './suspension.ts';
import { terminusScene } from './terminus.ts';

export const dailyGame: Game = defineGame<Journey, { date?: string }, Progress>({
  progress: progressSchema,
  pages: { lobby },
  // The shell's dice go unused: the date alone deals.
  start({ date }, _random, context) {
    if (date !== undefined && !v.is(dateSchema, date)) {
      throw new InputError(`--date must be a real day, written as YYYY-MM-DD, not "${truncate(date, 30)}".`);
    }
    const today = dayAt(context.now);
    const journey = {
      ...today,
      date: date ?? today.date,
      begun: today.date,
      practice: date !== undefined,
      legs: [],
      remark: '',
      travelMs: 0,
    };
    return alight(rechecked(journey, context), context);
  },
  play: playScreen,
  outcomes: (journey) => (stopOf(journey) ? undefined : [outcomeOf(journey)]),
  summary: terminusScene,
  learn,
  suspension,
});
