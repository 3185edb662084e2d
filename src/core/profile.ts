import * as v from 'valibot';
import { studySchema } from './study.ts';

export const THEMES = ['colour', 'green', 'amber', 'colour-blind', 'mono'] as const;
export type Theme = (typeof THEMES)[number];

export const settingsSchema = v.object({
  theme: v.picklist(THEMES),
  ascii: v.boolean(),
  animation: v.boolean(),
  mouse: v.boolean(),
  /** A character that types `^` in a regex, for keyboards where `^` is a dead key. */
  caretKey: v.string(),
  speakCommand: v.string(),
  recogniseCommand: v.string(),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

const DEFAULT_SETTINGS: Settings = {
  theme: 'colour',
  ascii: false,
  animation: true,
  mouse: true,
  caretKey: '',
  speakCommand: '',
  recogniseCommand: '',
};

const suspendedSchema = v.object({
  /** The id that the game's result will have. */
  id: v.string(),
  /** How far it has come, for menus: "3 of 5". */
  label: v.string(),
  /** The flags that ask for this same game. */
  options: v.record(v.string(), v.unknown()),
  snapshot: v.unknown(),
  /** The snapshot's fingerprint at the last move. It stays the same while only clocks and half-typed text change. */
  lastMove: v.string(),
});
export type Suspended = v.InferOutput<typeof suspendedSchema>;

export const profileSchema = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  /** Selecting a player gives them the next number, so the highest is the last player. */
  selectionNumber: v.number(),
  settings: settingsSchema,
  /** By game. Each game has its own schema for its part. */
  progress: v.record(v.string(), v.record(v.string(), v.unknown())),
  suspended: v.record(v.string(), suspendedSchema),
  /** The latest finished games, so that a second terminal does not suspend one of them again. */
  finished: v.array(v.string()),
  study: v.optional(studySchema, []),
  /** Every result has been taken into the schedule of reviews. Not so in an older save, or just after an import. */
  isScheduled: v.optional(v.boolean()),
  /** Set when the profile was lost, until its progress has been learnt again from the results. */
  progressLost: v.optional(v.boolean()),
});
export type Profile = v.InferOutput<typeof profileSchema>;

export interface Player {
  id: string;
  name: string;
}

export function newProfile(name: string): Profile {
  const settings = DEFAULT_SETTINGS;
  return {
    name,
    selectionNumber: 0,
    settings,
    progress: {},
    suspended: {},
    finished: [],
    study: [],
    isScheduled: true,
  };
}

/** A game's part of a profile. The schema's fallbacks fill in whatever is missing. */
export function progressOf<Progress>(
  profile: Pick<Profile, 'progress'>,
  game: string,
  schema: v.GenericSchema<unknown, Progress>,
): Progress {
  return v.parse(schema, profile.progress[game] ?? {});
}

export function withProgress(profile: Profile, game: string, changes: object): Profile {
  return { ...profile, progress: { ...profile.progress, [game]: { ...profile.progress[game], ...changes } } };
}
