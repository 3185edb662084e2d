import * as v from 'valibot';
import type { Random } from '../../common/random.ts';
import type { Library } from '../../core/library.ts';
import { boundedCount, boundedList, boundedText } from '../../core/schemas.ts';
import { type Answer, flagsWhere, lengthOf, readAnswer } from './answer.ts';
import { TOOLS } from './explain/dialects.ts';
import { type Lesson, parOf } from './lessons.ts';
import type { MatchRequest } from './matching.ts';
import { MIXED_TYPES, moduleOf, type PuzzleType, type Samples, samplesOf, samplesSchema } from './puzzle.ts';
import type { Generated } from './types/contract.ts';
import type { Finding } from './types/judging.ts';

const optionalText = v.optional(boundedText);

/** A puzzle as the player meets it. */
export const challengeSchema = v.object({
  samples: samplesSchema,
  title: boundedText,
  description: boundedText,
  /** The length of the shortest known answer. */
  par: boundedCount,
  /** In the order in which they are given. A duel has none. */
  hints: v.optional(boundedList(boundedText)),
  hidden: v.optional(samplesSchema),
  /** In a duel, the server keeps the hidden cases. */
  serverHides: v.optional(v.boolean()),
  /** The flags that are on at first, and those that the player may switch. */
  flags: optionalText,
  switches: optionalText,
  tool: v.optional(v.picklist(TOOLS)),
  /** What the boxes hold at first. The one that is `given` cannot be changed. */
  draft: v.optional(v.object({ pattern: optionalText, replacement: optionalText })),
  given: v.optional(v.picklist(['pattern', 'replacement'])),
  /** Present until the samples have been filled in from what this answer finds. */
  fillFrom: v.optional(v.object({ pattern: boundedText, replacement: boundedText, flags: boundedText })),
});
export type Challenge = v.InferOutput<typeof challengeSchema>;

function runnablePar(lesson: Lesson): Answer {
  const parsed = readAnswer(parOf(lesson), lesson.tool);
  return parsed.ok ? parsed.runnable : parOf(lesson);
}

export function lessonChallenge(lesson: Lesson, title = lesson.title): Challenge {
  const { description, switches = '', tool, given, draft } = lesson;
  const { join, fromPar } = moduleOf(lesson.type);
  const par = parOf(lesson);
  const samples = samplesOf(lesson);
  const hidden = lesson.hidden?.reduce((first, second) => join(first, second));
  const hints = [lesson.hint].flat().filter((hint) => hint !== '');
  const isUnfilled = fromPar?.isNeeded(allSamples({ samples, hidden }));
  return {
    ...{ samples, title, description, par: lengthOf(par), hints, hidden, switches, tool, given },
    flags: flagsWhere((flag) => par.flags.includes(flag) && !switches.includes(flag)),
    draft: { pattern: draft, ...(given && { [given]: par[given] }) },
    fillFrom: isUnfilled ? runnablePar(lesson) : undefined,
  };
}

/** Whether the visible samples still wait for par to be run, to learn what they should match. */
export function isUnmarked(samples: Samples): boolean {
  const { fromPar, assess } = moduleOf(samples.type);
  return fromPar !== undefined && assess(samples, []).total === 0;
}

type Cases = Pick<Challenge, 'samples' | 'hidden'>;

/** The samples in sight, and then the hidden ones. */
export function allSamples({ samples, hidden }: Cases): Samples {
  return hidden ? moduleOf(samples.type).join(samples, hidden) : samples;
}

/** Runs a lesson's par on all its cases. */
export function parRequest(lesson: Lesson): MatchRequest {
  return { ...runnablePar(lesson), samples: allSamples(lessonChallenge(lesson)) };
}

/** `found` is what par finds in `allSamples`. Gives nothing if that leaves nothing in sight to look for. */
export function filledIn(challenge: Challenge, found: readonly Finding[]): Challenge | undefined {
  const { texts, fromPar } = moduleOf(challenge.samples.type);
  if (!fromPar) return challenge;
  const samples = fromPar.fill(challenge.samples, found);
  const hidden = challenge.hidden && fromPar.fill(challenge.hidden, found.slice(texts(samples).length));
  return isUnmarked(samples) ? undefined : { ...challenge, samples, hidden, fillFrom: undefined };
}

export function hiddenCaseText(reason: string): string {
  return `Nearly! In a hidden case, ${reason}.`;
}

export type DealtPuzzle = Samples & Generated;

/** Deals one puzzle from a dictionary of words in a to z. The same seed and words give the same puzzle. */
export function dealPuzzle(
  { difficulty, type }: { difficulty: number; type?: PuzzleType },
  dictionary: readonly string[],
  random: Random,
): DealtPuzzle {
  return moduleOf(type ?? random.pick(MIXED_TYPES)).generate(difficulty, dictionary, random);
}

/** Deals from the game's own dictionary. */
export function dealWith(
  order: { difficulty: number; type?: PuzzleType },
  library: Library,
  random: Random,
): DealtPuzzle {
  return dealPuzzle(order, library.wordList('familiar'), random);
}

export function dealtChallenge(puzzle: DealtPuzzle): Challenge {
  const { difficulty, type, par, replacement, hint } = puzzle;
  return {
    samples: samplesOf(puzzle),
    title: `Level ${difficulty}`,
    description: moduleOf(type).task,
    par: lengthOf({ pattern: par, replacement }),
    hints: [hint],
  };
}
