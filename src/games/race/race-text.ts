import type { ErrorRule } from './choices.ts';

export const LONGEST_PASSAGE = 5000;

/** The text of one race, and the rules for it. Plain data, so that a server can deal it. */
export interface RaceText {
  /** Such as `passage`, `time 30` or `words 25 +punct`. Bests are kept for each mode. */
  mode: string;
  /** Only code has line ends and indentation. */
  text: string;
  /** Ends the race by the clock. */
  seconds?: number;
  /** The keys that a drill practises. */
  focus?: string;
  /** What a mistake does; `fix` if absent. */
  errors?: ErrorRule;
  /** The fingerprint of the player's own file, since each keeps its own best. */
  file?: string;
}

/** What must be typed, key by key: indentation is skipped. */
export function keysToType(text: string): string[] {
  return [...text.replace(/^ +/gm, '')];
}

export function isCode({ text }: RaceText): boolean {
  return text.includes('\n');
}

/** The heading of the box that holds the text. */
export function labelOf(raceText: RaceText): string {
  if (raceText.focus) return `Drill on ${raceText.focus}`;
  if (isCode(raceText)) return 'Code';
  return /^(time|word)/.test(raceText.mode) ? 'Words' : 'Passage';
}
