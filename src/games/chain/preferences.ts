import * as v from 'valibot';
import { boundedText } from '../../common/bounded.ts';
import { LANGUAGES, LINK_SIDES } from './spelling.ts';

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const SEAT_KINDS = ['human', 'computer', 'auto'] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

const wholeNumber = (name: string, min: number, max: number): v.GenericSchema<number> => {
  const message = `${name} must be a whole number from ${min} to ${max}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
};

/** The rule values that a game keeps from its start to its end. */
export const rulesSchema = v.object({
  letters: wholeNumber('letters', 1, 3),
  from: v.picklist(LINK_SIDES, 'from must be end or start.'),
  chance: wholeNumber('chance', 0, 100),
  /** Computers miss when their words for a link run out, and `chance` is 100. */
  byLevel: v.optional(v.boolean()),
  restricted: v.boolean(),
  level: v.picklist(LEVELS, 'level must be easy, normal or hard.'),
  /** Seconds for a turn; 0 is off. */
  timer: wholeNumber('timer', 0, 3600),
  /** For a short game: the people still in win once each has given this many answers. */
  answersToWin: v.optional(wholeNumber('answersToWin', 1, 1000)),
});
export type Rules = v.InferOutput<typeof rulesSchema>;

/** Rules as a player asks for them. */
export type AskedRules = Omit<Rules, 'chance'> & Pick<Preferences, 'chance'>;

const PLAYERS_MESSAGE = 'players must be two to four of human, computer and auto.';

/** Each key is named after its flag. */
export const preferencesSchema = v.object({
  ...v.omit(rulesSchema, ['answersToWin', 'byLevel']).entries,
  chance: v.union([v.literal('level'), rulesSchema.entries.chance]),
  list: v.pipe(boundedText, v.nonEmpty('list must name a word list or a file.')),
  lang: v.picklist(LANGUAGES, 'lang must be en or tr.'),
  voice: v.boolean(),
  players: v.pipe(
    v.array(v.picklist(SEAT_KINDS, PLAYERS_MESSAGE)),
    v.minLength(2, PLAYERS_MESSAGE),
    v.maxLength(4, PLAYERS_MESSAGE),
  ),
});
export type Preferences = v.InferOutput<typeof preferencesSchema>;

export const DEFAULT_PREFERENCES: Preferences = {
  letters: 1,
  from: 'end',
  chance: 'level',
  restricted: true,
  level: 'normal',
  timer: 0,
  list: 'names',
  lang: 'en',
  voice: false,
  players: ['human', 'computer'],
};
