import * as v from 'valibot';
import { boundedList, boundedText } from '../../common/bounded.ts';
import { preferencesSchema, rulesSchema } from './preferences.ts';
import type { Progress } from './progress.ts';
import { companionSchema } from './seating.ts';
import { MOST_SEATS } from './state.ts';

/** Everything that sets up one game. Each key is named after its flag, where it has one. */
export const setupSchema = v.object({
  ...preferencesSchema.entries,
  answersToWin: rulesSchema.entries.answersToWin,
  /** As the flag has them: `human,computer`. */
  players: boundedText,
  /** By seat. */
  companions: boundedList(companionSchema, MOST_SEATS),
  column: v.optional(boundedText),
  first: v.optional(boundedText),
});
export type Setup = v.InferOutput<typeof setupSchema>;

export type ChainOptions = Partial<Setup>;

export function preferredSetup({ list, file, players, ...rest }: Progress): Setup {
  return { ...rest, list: list === 'file' ? file.trim() : list, players: players.join(',') };
}

export function setupFor(options: ChainOptions, progress: Progress): Setup {
  const given = Object.entries(options).filter(([name, value]) => name in setupSchema.entries && value !== undefined);
  // Remembered companions belong to the remembered seats: a flag must not send results to their profiles.
  const companions = options.players === undefined ? progress.companions : [];
  // Likewise, a remembered column belongs to the remembered file.
  const column = options.list === undefined ? progress.column : '';
  return { ...preferredSetup(progress), companions, column, ...Object.fromEntries(given) };
}
