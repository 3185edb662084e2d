import * as v from 'valibot';
import { boundedCount, boundedList, boundedMs, boundedText } from '../../../core/bounded.ts';
import { type Editor, editorText } from '../../../core/line-editor.ts';
import { type Assessment, assess } from '../judge.ts';
import { PATTERN_LIMIT } from '../matching.ts';
import { samplesSchema } from '../puzzle.ts';
import type { Finding } from '../types/judging.ts';

/** A puzzle as the player meets it. It holds no answer, so a server can send it. */
const challengeSchema = v.object({
  samples: samplesSchema,
  title: boundedText,
  description: boundedText,
  /** A length. */
  par: boundedCount,
  /** Without one there is no hint key. */
  hint: v.optional(boundedText),
});
export type Challenge = v.InferOutput<typeof challengeSchema>;

/** This schema also makes the snapshot, so a long paste is cut and not refused. */
const pastedText = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, PATTERN_LIMIT + 1)),
);

const inputSchema = v.variant('type', [
  v.object({ type: v.literal('key'), name: boundedText, text: v.optional(boundedText) }),
  v.object({ type: v.literal('paste'), text: pastedText }),
]);

/** The part of the state that is saved. */
export const savedSolvingSchema = v.object({
  challenge: challengeSchema,
  editor: v.object({ before: boundedText, after: boundedText }),
  /** Oldest first. `mark` is such as "7/10" or "slow". */
  attempts: boundedList(v.object({ pattern: boundedText, mark: boundedText })),
  ms: boundedMs,
  keystrokes: boundedCount,
  backspaces: boundedCount,
  hinted: v.boolean(),
  /** Present while Enter waits for its verdict: what has been pressed since. */
  held: v.optional(boundedList(inputSchema)),
  ending: v.optional(v.picklist(['solved', 'gave-up'])),
});
export type SavedSolving = v.InferOutput<typeof savedSolvingSchema>;

export interface Solving extends SavedSolving {
  /** The id of the latest request to the matcher. */
  asked: number;
  /** The last pattern that ran, and what it found. It stays lit while a later one cannot run. */
  lit?: { pattern: string; found: Finding[] };
  /** Why the pattern in the box did not run, though it parses. */
  runError?: string;
  /** While Up and Down are in use: the attempt shown, and what was in the box before. */
  recalled?: { index: number; draft: Editor };
  showsHint?: boolean;
  overlay?: { kind: 'reference' } | { kind: 'give-up' } | { kind: 'picker'; selected: number };
  /** How far panes with too many lines are scrolled. */
  page: number;
}

/** How the lit pattern fares. With nothing lit, nothing has matched. */
export function assessmentOf({ challenge, lit }: Solving): Assessment {
  return assess(challenge.samples, lit?.found ?? []);
}

/** Whether what is lit belongs to the pattern in the box. */
export function isJudged({ lit, editor }: Solving): boolean {
  return lit?.pattern === editorText(editor);
}

export function isWinning(state: Solving): boolean {
  return isJudged(state) && assessmentOf(state).solved;
}

export function isUntouched({ keystrokes, hinted }: SavedSolving): boolean {
  return keystrokes === 0 && !hinted;
}
