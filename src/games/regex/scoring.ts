import { sum } from '../../common/numbers.ts';
import { hintsOf } from './details.ts';

export interface ScoreFigures {
  length: number;
  /** A length too. */
  par: number;
  seconds: number;
  keystrokes: number;
  backspaces: number;
  hinted?: boolean;
  hints?: number;
  parSeen?: boolean;
  /** From 1 to 10; a lesson has none. */
  difficulty?: number;
}

export type ScoreParts = Record<'length' | 'time' | 'typing' | 'underPar' | 'hint' | 'parSeen', number>;

/** The formula is set out in docs/regex.md. */
export function scoreParts(figures: ScoreFigures): ScoreParts {
  const { length, par, seconds, keystrokes, backspaces, parSeen, difficulty = 0 } = figures;
  // Every part shrinks with the share, so that no speed of typing makes up for spelling the list out.
  const share = Math.min(1, par / length) ** 2;
  const earned = {
    length: Math.ceil(share * (500 + 50 * difficulty)),
    time: Math.round((share * 150 * 120) / (120 + seconds)),
    typing: Math.round((share * 100 * length) / Math.max(length, keystrokes + backspaces)),
    underPar: 100 * Math.max(0, par - length),
  };
  const total = sum(Object.values(earned));
  const hint = Math.min(total - 1, Math.round(total * (1 - 0.75 ** hintsOf(figures))));
  return { ...earned, hint: 0 - hint, parSeen: parSeen ? 0 - Math.floor((total - hint) / 2) : 0 };
}

/** The points for a solved puzzle: at least 1. */
export function scoreOf(figures: ScoreFigures): number {
  return sum(Object.values(scoreParts(figures)));
}
