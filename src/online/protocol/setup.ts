import * as v from 'valibot';
import { LINK_SIDES } from '../../games/chain/links.ts';
import { LIST_NAMES } from '../../games/chain/lists.ts';
import { LANGUAGES } from '../../games/chain/spelling.ts';
import { LONGEST_PASSAGE } from '../../games/race/race-text.ts';
import { PATTERN_LIMIT } from '../../games/regex/matching.ts';
import { puzzleTypes } from '../../games/regex/puzzle.ts';
import { line, lines, listOf, whole } from './fields.ts';

export const OWN_CONTENT = { passages: 100, puzzles: 100, words: 20_000 } as const;
export const DEFAULT_TURN_SECONDS = 20;

const sampleWords = listOf(line(200), 200);

export const wireSamples = v.variant('type', [
  v.object({ type: v.picklist(['search', 'full']), match: sampleWords, skip: sampleWords }),
  v.object({
    type: v.literal('select'),
    text: lines(5000),
    spans: listOf(v.strictTuple([whole(0, 5000), whole(0, 5000)]), 500),
  }),
]);

const puzzleSchema = v.object({
  title: line(100),
  description: lines(2000),
  samples: wireSamples,
  par: v.pipe(line(PATTERN_LIMIT), v.nonEmpty()),
});
export type DuelPuzzle = v.InferOutput<typeof puzzleSchema>;

const raceSetup = v.object({
  game: v.literal('race'),
  time: v.optional(whole(1, 600)),
  words: v.optional(whole(1, 1000)),
  punctuation: v.optional(v.boolean(), false),
  numbers: v.optional(v.boolean(), false),
  /** The host's own, used in turn. Two UTF-16 units may make one character. */
  passages: v.optional(v.pipe(listOf(lines(LONGEST_PASSAGE * 2), OWN_CONTENT.passages), v.nonEmpty())),
});

const regexSetup = v.object({
  game: v.literal('regex'),
  difficulty: v.optional(whole(1, 10), 3),
  type: v.optional(v.picklist(puzzleTypes)),
  /** Starts at this lesson of the tutorial. */
  lesson: v.optional(whole(1, 1000)),
  /** The host's own, used in turn. */
  puzzles: v.optional(v.pipe(listOf(puzzleSchema, OWN_CONTENT.puzzles), v.nonEmpty())),
});

const chainSetup = v.object({
  game: v.literal('chain'),
  list: v.optional(v.picklist(LIST_NAMES), 'names'),
  /** The host's own, in place of `list`. */
  words: v.optional(listOf(line(60), OWN_CONTENT.words)),
  lang: v.optional(v.picklist(LANGUAGES), 'en'),
  letters: v.optional(whole(1, 3), 1),
  from: v.optional(v.picklist(LINK_SIDES), 'end'),
  restricted: v.optional(v.boolean(), true),
  timer: v.optional(whole(1, 3600), DEFAULT_TURN_SECONDS),
  /** Opens the first game only. */
  first: v.optional(line(60)),
});

/** The game of a room, and its options. */
export const setupSchema = v.variant('game', [raceSetup, regexSetup, chainSetup]);
export type Setup = v.InferOutput<typeof setupSchema>;
export type SetupOf<Game extends Setup['game']> = Extract<Setup, { game: Game }>;
