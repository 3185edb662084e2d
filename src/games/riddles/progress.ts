import * as v from 'valibot';
import type { Random } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import { detailsSchema } from './details.ts';
import { MODES } from './modes.ts';
import { type Riddle, riddleId } from './riddle.ts';

export const progressSchema = v.object({
  mode: v.fallback(v.picklist(MODES), 'recommended'),
  /** By riddle id: how often it was dealt, and whether it was solved the last time. */
  met: v.fallback(v.record(v.string(), v.tuple([v.number(), v.boolean()])), {}),
});
export type Progress = v.InferOutput<typeof progressSchema>;

/** No riddle comes twice until all have been dealt; then the unsolved ones return first. */
export function deal(riddles: readonly Riddle[], { met }: Progress, count: number, random: Random): Riddle[] {
  const distinct = new Map(riddles.map((riddle) => [riddleId(riddle), riddle]));
  const priority = (id: string): number => {
    const [times, solved] = met[id] ?? [0, false];
    return times * 2 + Number(solved);
  };
  return random
    .shuffle([...distinct])
    .sort(([one], [other]) => priority(one) - priority(other))
    .slice(0, count)
    .map(([, riddle]) => riddle);
}

export function learn(progress: Progress, { details }: Result): Progress {
  if (!v.is(detailsSchema, details)) return progress;
  const met = { ...progress.met };
  for (const { id, solved } of details.riddles) if (id) met[id] = [(met[id]?.[0] ?? 0) + 1, solved];
  return { ...progress, met };
}
