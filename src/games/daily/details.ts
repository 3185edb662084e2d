import * as v from 'valibot';
import { sum } from '../../core/numbers.ts';
import { dateSchema } from './calendar.ts';

export const STOP_POINTS = 250;

/** The stops in their order, as a ticket names them. */
export const STOP_NAMES = ['Riddle', 'Regex', 'Chain', 'Race'];
export const JOURNEY_POINTS = STOP_POINTS * STOP_NAMES.length;

export const legSchema = v.object({
  game: v.string(),
  ending: v.picklist(['played', 'skipped', 'forfeited']),
  points: v.pipe(v.number(), v.minValue(0), v.maxValue(STOP_POINTS)),
});
export type Leg = v.InferOutput<typeof legSchema>;

export const detailsSchema = v.object({
  /** The local day on which the journey began, or the one asked for. */
  date: dateSchema,
  /** Minutes ahead of UTC when it began. */
  zone: v.number(),
  practice: v.boolean(),
  legs: v.pipe(v.array(legSchema), v.maxLength(STOP_NAMES.length)),
});
export type DailyDetails = v.InferOutput<typeof detailsSchema>;

export function totalOf(legs: readonly Leg[]): number {
  return sum(legs.map(({ points }) => points));
}
