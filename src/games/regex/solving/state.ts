import * as v from 'valibot';
import { roundTo } from '../../../common/numbers.ts';
import { boundedCount, boundedList, boundedMs, boundedText } from '../../../core/schemas.ts';
import type { ItemName } from '../../../core/study.ts';
import { type Editor, editorText } from '../../../ui/line-editor.ts';
import { type Answer, isSameAnswer, lengthOf } from '../answer.ts';
import { challengeSchema } from '../challenge.ts';
import type { RegexDetails } from '../details.ts';
import { PATTERN_LIMIT } from '../matching.ts';
import { type Assessment, assess, moduleOf } from '../puzzle.ts';
import type { Finding } from '../types/judging.ts';

const editorSchema = v.object({ before: boundedText, after: boundedText });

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
  /** The pattern's box. */
  editor: editorSchema,
  replacement: editorSchema,
  focus: v.picklist(['editor', 'replacement']),
  flags: boundedText,
  /** Oldest first. `mark` is such as "7/10" or "slow". */
  attempts: boundedList(
    v.object({
      pattern: boundedText,
      replacement: boundedText,
      flags: boundedText,
      mark: boundedText,
    }),
  ),
  ms: boundedMs,
  keystrokes: boundedCount,
  backspaces: boundedCount,
  hintsTaken: boundedCount,
  /** The texts of the hidden cases that have joined the samples. */
  revealed: boundedList(boundedText),
  /** Present while Enter waits for its verdict: what has been pressed since. */
  held: v.optional(boundedList(inputSchema)),
  ending: v.optional(v.picklist(['solved', 'gave-up'])),
});
export type SavedSolving = v.InferOutput<typeof savedSolvingSchema>;

export type Boxes = Pick<SavedSolving, 'editor' | 'replacement' | 'flags'>;

export interface Solving extends SavedSolving {
  /** Set in a lesson, whose attempts and hints are counted. */
  lesson?: ItemName;
  /** The id of the latest request to the matcher. */
  asked: number;
  /** The latest request is for the hidden cases. */
  triesHidden?: boolean;
  /** The last answer that ran, and what it found. It stays lit while a later one cannot run. */
  lit?: Answer & { found: Finding[] };
  /** Why the answer in the boxes did not run or did not win, where the samples alone do not show it. */
  warning?: string;
  /** While Up and Down are in use: the attempt shown, and what was in the boxes before. */
  recalled?: { index: number; draft: Boxes };
  showsHint?: boolean;
  overlay?: { kind: 'reference' | 'give-up' | 'explanation' | 'flags' } | { kind: 'picker'; selected: number };
  /** How far panes with too many lines are scrolled. */
  page: number;
}

export function answerOf({ editor, replacement, flags }: Boxes): Answer {
  return { pattern: editorText(editor), replacement: editorText(replacement), flags };
}

export function focused(state: Solving): Editor {
  return state[state.focus];
}

/** Judges the last answer that ran. Before any has run, no sample counts as matched. */
export function assessmentOf({ challenge, lit }: Solving): Assessment {
  return assess(challenge.samples, lit?.found ?? []);
}

/** Whether the highlights on screen come from the answer that is now in the boxes. */
export function isJudged(state: Solving): boolean {
  return state.lit !== undefined && isSameAnswer(state.lit, answerOf(state));
}

/** Whether the answer passes all the samples in sight. */
export function isWinning(state: Solving): boolean {
  return isJudged(state) && assessmentOf(state).solved;
}

export function isUntouched({ keystrokes, hintsTaken }: SavedSolving): boolean {
  return keystrokes === 0 && hintsTaken === 0;
}

/** What a result records of any puzzle. The solution is empty unless it was solved. */
export function figuresOf(solving: SavedSolving): RegexDetails {
  const { challenge, ending, ms, keystrokes, backspaces, hintsTaken } = solving;
  const { type } = challenge.samples;
  const answer = ending === 'solved' ? answerOf(solving) : { pattern: '', replacement: '', flags: '' };
  return {
    solution: answer.pattern,
    ...(answer.pattern && moduleOf(type).hasReplacement && { replacement: answer.replacement }),
    ...(answer.flags && { flags: answer.flags }),
    length: lengthOf(answer),
    par: challenge.par,
    seconds: roundTo(ms / 1000, 1),
    keystrokes,
    backspaces,
    hints: hintsTaken,
    type,
  };
}
