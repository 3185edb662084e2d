import * as v from 'valibot';
import { type Profile, progressOf } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { dateSchema } from './calendar.ts';
import { detailsSchema } from './details.ts';
import type { Day } from './streaks.ts';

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
