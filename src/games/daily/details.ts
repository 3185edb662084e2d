import * as v from 'valibot';
import { sum } from '../../core/numbers.ts';
import { dateSchema } from './calendar.ts';

export const STOP_POINTS = 250;

/** The stops in their order, as a ticket names them. */
export const STOP_NAMES = ['Riddle', 'Regex', 'Chain', 'Race'];
export const TOTAL_POINTS = STOP_POINTS * STOP_NAMES.length;

export const stopResultSchema = v.object({
  game: v.string(),
  ending: v.picklist(['played', 'skipped', 'forfeited']),
  points: v.pipe(v.number(), v.minValue(0), v.maxValue(STOP_POINTS)),
});
export type StopResult = v.InferOutput<typeof stopResultSchema>;

export const detailsSchema = v.object({
  /** The local day on which play began, or the one asked for. */
  date: dateSchema,
  /** Minutes ahead of UTC when it began. */
  zone: v.number(),
  practice: v.boolean(),
  legs: v.pipe(v.array(stopResultSchema), v.maxLength(STOP_NAMES.length)),
});
export type DailyDetails = v.InferOutput<typeof detailsSchema>;

export function totalOf(legs: readonly StopResult[]): number {
  return sum(legs.map(({ points }) => points));
}
