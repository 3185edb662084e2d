import { sum } from '../../core/numbers.ts';

export interface ScoreFigures {
  length: number;
  /** A length too. */
  par: number;
  seconds: number;
  keystrokes: number;
  backspaces: number;
  hinted?: boolean;
  /** From 1 to 10; a lesson has none. */
  difficulty?: number;
}

export type ScoreParts = Record<'length' | 'time' | 'typing' | 'underPar' | 'hint', number>;

/** The formula is set out in docs/regex.md. */
export function scoreParts(figures: ScoreFigures): ScoreParts {
  const { length, par, seconds, keystrokes, backspaces, hinted, difficulty = 0 } = figures;
  // Every part shrinks with the share, so that no speed of typing makes up for spelling the list out.
  const share = Math.min(1, par / length) ** 2;
  const earned = {
    length: Math.ceil(share * (500 + 50 * difficulty)),
    time: Math.round((share * 150 * 120) / (120 + seconds)),
    typing: Math.round((share * 100 * length) / Math.max(length, keystrokes + backspaces)),
    underPar: 100 * Math.max(0, par - length),
  };
  return { ...earned, hint: hinted ? 0 - Math.round(sum(Object.values(earned)) / 4) : 0 };
}

/** The points for a solved puzzle: at least 1. */
export function scoreOf(figures: ScoreFigures): number {
  return sum(Object.values(scoreParts(figures)));
}
