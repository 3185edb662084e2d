import * as v from 'valibot';
import { LIST_NAMES } from './choices.ts';
import { DEFAULT_PREFERENCES as DEFAULTS, preferencesSchema } from './preferences.ts';
import { companionSchema } from './seating.ts';

const { entries } = preferencesSchema;

/** What the preferences screen remembers. */
export const progressSchema = v.object({
  list: v.fallback(v.picklist([...LIST_NAMES, 'file']), 'names'),
  file: v.fallback(v.string(), ''),
  column: v.fallback(v.string(), ''),
  lang: v.fallback(entries.lang, DEFAULTS.lang),
  letters: v.fallback(entries.letters, DEFAULTS.letters),
  from: v.fallback(entries.from, DEFAULTS.from),
  chance: v.fallback(entries.chance, DEFAULTS.chance),
  restricted: v.fallback(entries.restricted, DEFAULTS.restricted),
  level: v.fallback(entries.level, DEFAULTS.level),
  timer: v.fallback(entries.timer, DEFAULTS.timer),
  voice: v.fallback(entries.voice, DEFAULTS.voice),
  players: v.fallback(entries.players, DEFAULTS.players),
  /** By seat. */
  companions: v.fallback(v.array(companionSchema), []),
});
export type Progress = v.InferOutput<typeof progressSchema>;
