import { answersTo, type Position } from './answers.ts';
import type { Familiarity } from './lexicon.ts';

/** Roughly how readily a word comes to a person's mind, by familiarity. */
const RECALL: Record<Familiarity, number> = { 0: 1, 1: 0.5, 2: 0.15, 3: 0 };
/** Beyond this comfort, one link is as easy as another. */
export const PLENTY = 20;
/** About three everyday answers. */
export const COMFORTABLE = 3;

/** How easily a person can answer a link: its answers, each weighted by how readily it comes to mind. */
export function comfortOf(position: Position, link: string): number {
  let comfort = 0;
  for (const { familiarity } of answersTo(position, link)) {
    comfort += RECALL[familiarity];
    if (comfort >= PLENTY) return PLENTY;
  }
  return comfort;
}
