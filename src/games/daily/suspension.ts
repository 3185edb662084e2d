import * as v from 'valibot';
import { localDate } from '../../core/dates.ts';
import type { Suspension } from '../../core/game.ts';
import type { Suspended } from '../../core/profile.ts';
import { type Context, step } from '../../core/screen.ts';
import { detailsSchema } from './details.ts';
import { afterMove, asNewcomer, type Journey, outcomeOf, passedBy, rechecked, stopOf } from './journey.ts';
import { scoreOn } from './progress.ts';
import { STOPS } from './stops.ts';

const snapshotSchema = v.object({
  ...detailsSchema.entries,
  begun: v.string(),
  remark: v.string(),
  /** The borrowed game's own snapshot. */
  stop: v.optional(v.unknown()),
});

function snapshot(journey: Journey): v.InferOutput<typeof snapshotSchema> {
  const { date, zone, practice, begun, legs, remark, visit } = journey;
  const saved = { date, zone, practice, begun, legs, remark };
  if (!visit) return saved;
  const borrowed = stopOf(journey)?.game.suspension;
  // A game that cannot be suspended is saved as already lost, which also holds if the process is killed.
  return borrowed ? { ...saved, stop: borrowed.snapshot(visit.state) } : snapshot(passedBy(journey, 'forfeited'));
}

/** Whether it is left over from another day, and stands in the way of today's. */
function blocksToday({ begun }: Journey, { now, profile }: Context): boolean {
  const today = localDate(now);
  return begun !== today && scoreOn(profile, today) === undefined;
}

/** Whether the journey that waits in a profile is the one that counts today. */
export function isTodaysTrain({ snapshot }: Suspended, today: string): boolean {
  return v.is(snapshotSchema, snapshot) && !snapshot.practice && snapshot.date === today;
}

export const suspension: Suspension<Journey> = {
  snapshot,
  restore(stored, context) {
    const { stop, ...saved } = v.parse(snapshotSchema, stored);
    const resumed = rechecked({ ...saved, travelMs: 0 }, context);
    const journey: Journey = blocksToday(resumed, context) ? { ...resumed, asking: 'old-train' } : resumed;
    const borrowed = stopOf(journey)?.game.suspension;
    if (stop === undefined || !borrowed) return step(journey);
    return afterMove(journey, borrowed.restore(stop, asNewcomer(context)), context);
  },
  label(journey) {
    const { length } = snapshot(journey).legs;
    return length < STOPS.length ? `${length + 1} of ${STOPS.length}` : 'for ticket';
  },
  // Any --date asks for practice, so it never matches a journey that counts.
  options: ({ date, practice }) => (practice ? { date } : {}),
  abandon: (journey) => (journey.legs.length > 0 ? [outcomeOf(journey)] : []),
};
