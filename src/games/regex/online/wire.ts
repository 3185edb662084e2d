import * as v from 'valibot';
import { plainLines, plainText } from '../../../common/text.ts';
import { boundedList, line, lines, milliseconds, textUpTo, whole } from '../../../core/schemas.ts';
import { ALL_FLAGS, type Answer, flagsWhere } from '../answer.ts';
import type { Challenge } from '../challenge.ts';
import { TOOLS } from '../explain/dialects.ts';
import { PATTERN_LIMIT } from '../matching.ts';
import { keepingTabs, LESSON_LIMITS } from '../types/contract.ts';

const { words, pairs, groups, spans, word, text, hiddenSets, name, prose } = LESSON_LIMITS;

const sample = (longest: number, tidy = plainLines): v.GenericSchema<string> =>
  v.pipe(textUpTo(longest), v.transform(keepingTabs(tidy)));

const sampleWords = boundedList(sample(word, plainText), words);
const markedText = v.object({
  text: sample(text),
  spans: boundedList(v.strictTuple([whole(0, text), whole(0, text)]), spans),
});

const wireSamples = v.variant('type', [
  v.object({ type: v.picklist(['search', 'full']), match: sampleWords, skip: sampleWords }),
  v.object({ type: v.literal('select'), ...markedText.entries }),
  v.object({ type: v.literal('replace'), pairs: boundedList(v.strictTuple([sample(word), sample(word)]), pairs) }),
  v.object({
    type: v.literal('extract'),
    pairs: boundedList(v.strictTuple([sample(word), boundedList(sample(word), groups)]), pairs),
  }),
]);

const typed = line(PATTERN_LIMIT);
const flags = v.pipe(
  line(ALL_FLAGS.length),
  v.transform((letters) => flagsWhere((flag) => letters.includes(flag))),
);

/** The fields that a puzzle and its challenge share. */
const rules = {
  flags: v.optional(flags),
  switches: v.optional(flags),
  tool: v.optional(v.picklist(TOOLS)),
  given: v.optional(v.picklist(['pattern', 'replacement'])),
};

export const puzzleSchema = v.object({
  title: line(name),
  description: lines(prose),
  samples: wireSamples,
  par: v.pipe(typed, v.nonEmpty()),
  replacement: v.optional(typed),
  hidden: v.optional(boundedList(wireSamples, hiddenSets)),
  draft: v.optional(typed),
  ...rules,
});
export type DuelPuzzle = v.InferOutput<typeof puzzleSchema>;

/** What the dealer hands to the room. It holds the answers, so no player is sent it. */
export interface DuelDeal {
  challenge: Challenge;
  par: Answer;
  difficulty?: number;
  key?: string;
}

const besidePattern = { replacement: v.optional(typed), flags: v.optional(flags) };

export const patternMove = { pattern: typed, ...besidePattern, final: v.boolean() };
export type RegexMove = { type: 'pattern'; pattern: string; replacement?: string; flags?: string; final: boolean };

export const viewSchema = v.object({
  challenge: v.object({
    samples: wireSamples,
    title: line(120),
    description: lines(prose),
    par: whole(1),
    draft: v.optional(v.object({ pattern: v.optional(typed), replacement: v.optional(typed) })),
    serverHides: v.optional(v.boolean()),
    ...rules,
  }),
  /** This player's own latest. */
  pattern: typed,
  ...besidePattern,
  /** The hidden cases that this player has failed, oldest first. */
  revealed: v.optional(boundedList(v.object({ sample: wireSamples, reason: line(400) }), 1000)),
  endsAtMs: milliseconds,
});
export type RegexView = v.InferOutput<typeof viewSchema>;
