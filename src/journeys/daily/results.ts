// What a journey's result holds, and the progress that is learnt from it.
import * as v from 'valibot';
import { sum } from '../../common/numbers.ts';
import { STOP_POINTS } from '../../core/game.ts';
import { type Profile, progressOf } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { between, boundedList, boundedText } from '../../core/schemas.ts';
import { type Day, dateSchema } from './calendar.ts';

const DAY_MINUTES = 24 * 60;

const stopResultSchema = v.object({
  game: boundedText,
  ending: v.picklist(['played', 'skipped', 'forfeited']),
  points: between(0, STOP_POINTS),
  /** The gentler task was chosen. */
  gentle: v.optional(v.boolean()),
  /** What the stop's own game made of it, if that is known. */
  outcome: v.optional(v.object({ mode: boundedText, score: v.number(), details: v.looseObject({}) })),
});
export type StopResult = v.InferOutput<typeof stopResultSchema>;

export const detailsSchema = v.object({
  /** The local day on which play began, or the one asked for. */
  date: dateSchema,
  /** Minutes ahead of UTC when it began. */
  zone: between(-DAY_MINUTES, DAY_MINUTES),
  practice: v.boolean(),
  /** No stop was played, so it adds nothing to a streak. */
  idle: v.optional(v.boolean()),
  /** One for each stop played so far, in order. */
  legs: boundedList(stopResultSchema),
});
export type DailyDetails = v.InferOutput<typeof detailsSchema>;

export function totalOf(legs: readonly StopResult[]): number {
  return sum(legs.map(({ points }) => points));
}

/** The most that these stops are worth together. */
export function maximumOf(stops: readonly unknown[]): number {
  return STOP_POINTS * stops.length;
}

export const progressSchema = v.object({
  /** By date: the result that counted. */
  days: v.fallback(
    v.record(dateSchema, v.object({ score: v.number(), zone: v.number(), idle: v.optional(v.boolean()) })),
    {},
  ),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export function learn(progress: Progress, { score, details }: Result): Progress {
  if (!v.is(detailsSchema, details) || details.practice || details.date in progress.days) return progress;
  return {
    days: { ...progress.days, [details.date]: { score, zone: details.zone, ...(details.idle && { idle: true }) } },
  };
}

/** The score that counted on that date, if there is one yet. */
export function scoreOn(profile: Profile, date: string): number | undefined {
  return progressOf(profile, 'daily', progressSchema).days[date]?.score;
}

export function countedDays(profile: Profile): Day[] {
  return Object.entries(progressOf(profile, 'daily', progressSchema).days).map(([date, { zone, idle }]) => ({
    date,
    zone,
    idle,
  }));
}
