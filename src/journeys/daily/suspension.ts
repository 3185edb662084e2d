import * as v from 'valibot';
import { boundedList, boundedText } from '../../common/bounded.ts';
import { localDate } from '../../common/dates.ts';
import type { Suspension } from '../../core/game.ts';
import type { Suspended } from '../../core/profile.ts';
import { type Context, step } from '../../core/screen.ts';
import { SETTLED } from '../../ui/keys.ts';
import { detailsSchema } from './details.ts';
import { scoreOn } from './progress.ts';
import {
  applyGameStep,
  currentStop,
  type DailyState,
  outcomeOf,
  withBlankProfile,
  withGentleGame,
  withPracticeChecked,
  withUnplayedStop,
} from './state.ts';
import type { Stop } from './stops.ts';

const snapshotSchema = v.object({
  ...detailsSchema.entries,
  /** The game of each stop, so that adding a stop does not change a suspended game. */
  route: boundedList(boundedText),
  begun: boundedText,
  remark: boundedText,
  /** The snapshot of the stop's game. */
  stop: v.optional(v.unknown()),
  gentle: v.optional(v.boolean()),
});

function snapshot(daily: DailyState): v.InferOutput<typeof snapshotSchema> {
  const { stops, date, zone, practice, begun, legs, remark, active } = daily;
  const saved = { date, zone, practice, route: stops.map(({ id }) => id), begun, legs, remark };
  if (!active) return saved;
  const own = currentStop(daily)?.game.suspension;
  // A game that cannot be suspended is saved as already lost, which also holds if the process is killed.
  return own
    ? { ...saved, stop: own.snapshot(active.state), ...(active.gentle && { gentle: true }) }
    : snapshot(withUnplayedStop(daily, 'forfeited'));
}

/** Whether it is left over from another day, while today has no score yet. */
function blocksToday({ begun }: DailyState, { now, profile }: Context): boolean {
  const today = localDate(now);
  return begun !== today && scoreOn(profile, today) === undefined;
}

/** Whether the suspended game is the one that counts today. */
export function countsToday({ snapshot }: Suspended, today: string): boolean {
  return v.is(snapshotSchema, snapshot) && !snapshot.practice && snapshot.date === today;
}

function stopsOn(route: readonly string[], offered: readonly Stop[]): Stop[] {
  return route.map((game) => {
    const stop = offered.find(({ id }) => id === game);
    if (!stop) throw new Error(`There is no daily stop for ${game}.`);
    return stop;
  });
}

export function suspensionFor(offered: readonly Stop[]): Suspension<DailyState> {
  return {
    snapshot,
    restore(stored, context) {
      const { stop, route, gentle, ...saved } = v.parse(snapshotSchema, stored);
      const stops = stopsOn(route, offered);
      if (saved.legs.length > stops.length) throw new Error('There are more results than stops.');
      const resumed = withPracticeChecked({ ...saved, stops, animationMs: 0, settling: SETTLED }, context);
      const daily: DailyState = blocksToday(resumed, context) ? { ...resumed, asking: 'earlier-day' } : resumed;
      const own = currentStop(daily)?.game.suspension;
      if (stop === undefined || !own) return step(daily);
      return applyGameStep(
        gentle ? withGentleGame(daily) : daily,
        own.restore(stop, withBlankProfile(context)),
        context,
      );
    },
    label(daily) {
      const { length } = snapshot(daily).legs;
      return length < daily.stops.length ? `${length + 1} of ${daily.stops.length}` : 'for ticket';
    },
    // Any --date asks for practice, so it never matches a journey that counts.
    options: ({ date, practice }) => (practice ? { date } : {}),
    abandon: (daily) => (daily.legs.length > 0 ? [outcomeOf(daily)] : []),
  };
}
