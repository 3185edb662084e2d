import { answersTo, type Position } from './answers.ts';
import type { Familiarity } from './lexicon.ts';

/** Roughly how readily a word comes to a person's mind, by familiarity. */
const RECALL: Record<Familiarity, number> = { 0: 1, 1: 0.5, 2: 0.15, 3: 0 };
/** Beyond this ease, one link is as easy as another. */
export const MAX_EASE = 20;
/** About three everyday answers. */
export const EASY_ENOUGH = 3;

/** How easily a person can answer a link: its answers, each weighted by how readily it comes to mind. */
export function easeOf(position: Position, link: string): number {
  let ease = 0;
  for (const { familiarity } of answersTo(position, link)) {
    ease += RECALL[familiarity];
    if (ease >= MAX_EASE) return MAX_EASE;
  }
  return ease;
}
