import * as v from 'valibot';
import { sum } from '../../common/numbers.ts';
import { packLabelSchema } from '../../core/study.ts';

export const detailsSchema = v.object({
  /** Empty when the player gave up. */
  solution: v.string(),
  replacement: v.optional(v.string()),
  flags: v.optional(v.string()),
  /** Of the pattern and the replacement together. */
  length: v.number(),
  par: v.number(),
  seconds: v.number(),
  keystrokes: v.number(),
  backspaces: v.number(),
  hints: v.number(),
  /** The lesson had been ended before, which shows its par. */
  parSeen: v.optional(v.boolean()),
  /** It was dealt by Review. */
  review: v.optional(v.boolean()),
  type: v.optional(v.string()),
  difficulty: v.optional(v.number()),
  /** Its id, after `PACK_PREFIX` if it is from a pack. */
  lesson: v.optional(v.string()),
  title: v.optional(v.string()),
  pack: v.optional(packLabelSchema),
});
export type RegexDetails = v.InferOutput<typeof detailsSchema>;

/** Keeps the lessons of a pack apart from the tutorial's. */
export const PACK_PREFIX = 'pack:';

export function isSolved({ solution }: RegexDetails): boolean {
  return solution !== '';
}

/** Such as "2 over par". */
export function againstPar({ length, par }: Pick<RegexDetails, 'length' | 'par'>): string {
  return length === par ? 'on par' : `${Math.abs(length - par)} ${length < par ? 'under' : 'over'} par`;
}

interface ScoreFigures {
  length: number;
  /** The length of the shortest known answer. */
  par: number;
  seconds: number;
  keystrokes: number;
  backspaces: number;
  hints: number;
  parSeen?: boolean;
  /** From 1 to 10; a lesson has none. */
  difficulty?: number;
  lesson?: string;
}

type ScoreParts = Record<'length' | 'time' | 'typing' | 'underPar' | 'hint' | 'parSeen', number>;

/** A lesson asks for a right answer, not a short one. Only one that is long enough to be a list of the samples loses. */
export function fullMarksLength({ par, lesson }: Pick<ScoreFigures, 'par' | 'lesson'>): number {
  return lesson === undefined ? par : 2 * par + 20;
}

/** The formula is set out in docs/regex.md. */
export function scoreParts(figures: ScoreFigures): ScoreParts {
  const { length, par, seconds, keystrokes, backspaces, parSeen, difficulty = 0 } = figures;
  // Every part shrinks with the share, so that no speed of typing makes up for spelling the list out.
  const share = Math.min(1, fullMarksLength(figures) / length) ** 2;
  const earned = {
    length: Math.ceil(share * (500 + 50 * difficulty)),
    time: Math.round((share * 150 * 120) / (120 + seconds)),
    typing: Math.round((share * 100 * length) / Math.max(length, keystrokes + backspaces)),
    underPar: 100 * Math.max(0, par - length),
  };
  const total = sum(Object.values(earned));
  const hint = Math.min(total - 1, Math.round(total * (1 - 0.75 ** figures.hints)));
  return { ...earned, hint: 0 - hint, parSeen: parSeen ? 0 - Math.floor((total - hint) / 2) : 0 };
}

/** The points for a solved puzzle: at least 1. */
export function scoreOf(figures: ScoreFigures): number {
  return sum(Object.values(scoreParts(figures)));
}
