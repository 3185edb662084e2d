import * as v from 'valibot';
import type { Profile } from '../../core/profile.ts';
import type { Outcome } from '../../core/result.ts';
import { boundedCount, boundedText } from '../../core/schemas.ts';
import type { Effect } from '../../core/screen.ts';
import type { ItemName } from '../../core/study.ts';
import { packLabelSchema } from '../../core/study.ts';
import { isSolved, type RegexDetails, scoreOf } from './details.ts';
import { difficultySchema, levelMode } from './progress.ts';
import { type PuzzleType, puzzleTypes } from './puzzle.ts';
import { figuresOf, isUntouched, type Solving, savedSolvingSchema } from './solving/state.ts';

export interface RegexOptions {
  difficulty?: number;
  type?: PuzzleType;
  lesson?: number;
  pack?: string;
  /** The lesson is dealt by Review, on other samples. */
  review?: boolean;
  /** Given on the command line. */
  seed?: string;
  /** A file for the sandbox. */
  try?: string;
}

/** Where a puzzle came from, with the answers that are shown at its end. */
const originSchema = v.variant('kind', [
  v.object({
    kind: v.literal('lesson'),
    par: boundedText,
    id: boundedText,
    title: boundedText,
    number: boundedCount,
    count: boundedCount,
    pack: v.optional(boundedText),
    packLabel: v.optional(packLabelSchema),
    replacement: v.optional(boundedText),
    flags: v.optional(boundedText),
    parSeen: v.boolean(),
    review: v.optional(v.boolean()),
  }),
  v.object({
    kind: v.literal('dealt'),
    par: boundedText,
    key: boundedText,
    replacement: v.optional(boundedText),
    difficulty: difficultySchema,
    /** The type that the player asked for, if any. */
    type: v.optional(v.picklist(puzzleTypes)),
  }),
]);
export type Origin = v.InferOutput<typeof originSchema>;

export const snapshotSchema = v.object({ origin: originSchema, solving: savedSolvingSchema });
type Snapshot = v.InferOutput<typeof snapshotSchema>;

/** One lesson or generated puzzle in play. */
export interface RegexState {
  origin: Origin;
  solving: Solving;
}

/** What a lesson's attempts and hints are counted under. */
export function lessonName(origin: Origin): ItemName | undefined {
  if (origin.kind !== 'lesson') return undefined;
  const { id, packLabel, number, title, count, pack } = origin;
  return { course: 'regex', item: id, pack: packLabel && { ...packLabel, number, title, size: count, file: pack } };
}

export function outcomeOf({ origin, solving }: RegexState): Outcome<RegexDetails> {
  const source =
    origin.kind === 'lesson'
      ? {
          lesson: origin.id,
          title: origin.title,
          parSeen: origin.parSeen,
          ...(origin.packLabel && { pack: origin.packLabel }),
          ...(origin.review && { review: true }),
        }
      : { difficulty: origin.difficulty };
  const details = { ...figuresOf(solving), ...source };
  const mode = origin.kind === 'lesson' ? `lesson ${origin.number}` : levelMode(origin.difficulty);
  return { mode, score: isSolved(details) ? scoreOf(details) : 0, details };
}

export function suspendedPuzzle(profile: Profile): Snapshot | undefined {
  const parsed = v.safeParse(snapshotSchema, profile.suspended.regex?.snapshot);
  return parsed.success ? parsed.output : undefined;
}

/** Asks about a suspended puzzle only when work would be lost, and never between one lesson and another. */
export function playEffect(options: RegexOptions, profile: Profile): Effect {
  const effect = { type: 'play', game: 'regex', options } as const;
  const suspended = suspendedPuzzle(profile);
  if (!suspended) return effect;
  const { origin, solving } = suspended;
  if (origin.kind === 'lesson' && options.lesson !== undefined) {
    const same = origin.number === options.lesson && origin.pack === options.pack;
    return { ...effect, suspended: same && !isUntouched(solving) ? 'resume' : 'end' };
  }
  return { ...effect, suspended: isUntouched(solving) ? 'end' : 'ask' };
}
