// What a visit to a station stores, and the progress that is learnt from it.
import * as v from 'valibot';
import { sum } from '../../common/numbers.ts';
import { type Profile, progressOf } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { boundedText, whole } from '../../core/schemas.ts';

export const LINE_IDS = ['orchard', 'coast', 'mountain'];
export const STATIONS_IN_A_LINE = 10;
export const STATIONS = LINE_IDS.length * STATIONS_IN_A_LINE;
export const MOST_STARS = 3;

export const detailsSchema = v.object({
  /** Its id. */
  station: boundedText,
  stars: whole(0, MOST_STARS),
  /** The player went round, for the word and no star. */
  wentRound: v.optional(v.boolean()),
  /** The id of the line that this visit completed. */
  line: v.optional(boundedText),
  remark: boundedText,
});
export type TourDetails = v.InferOutput<typeof detailsSchema>;

export const progressSchema = v.object({
  /** The most stars won at each station that has been tried. */
  stars: v.fallback(v.record(v.string(), whole(0, MOST_STARS)), {}),
  /** The stations whose words the player has. */
  passed: v.fallback(v.array(v.string()), []),
  lines: v.fallback(v.array(v.string()), []),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export const tourProgress = (profile: Profile): Progress => progressOf(profile, 'tour', progressSchema);

export const starsIn = ({ stars }: Progress): number => sum(Object.values(stars));

export function learn(progress: Progress, { details }: Pick<Result, 'details'>): Progress {
  if (!v.is(detailsSchema, details)) return progress;
  const { station, stars, wentRound, line } = details;
  const adding = (list: string[], item?: string): string[] => (item && !list.includes(item) ? [...list, item] : list);
  return {
    stars: { ...progress.stars, [station]: Math.max(stars, Number(progress.stars[station]) || 0) },
    passed: adding(progress.passed, stars > 0 || wentRound ? station : undefined),
    lines: adding(progress.lines, line),
  };
}

export const starsText = (stars: number): string => '★'.repeat(stars).padEnd(MOST_STARS, '·');
