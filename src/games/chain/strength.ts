import type { Level } from './preferences.ts';

/** For this many answers every level plays as Easy, so that no game ends before it has begun. */
const OPENING_ANSWERS = 3;
/** After this many, Normal plays as Hard, so that no game drags on. */
const ENDGAME_ANSWERS = 24;

/** How hard a computer that plays by level presses, once it has given so many answers. Its vocabulary stays the same. */
export function strengthOf(level: Level, answersGiven: number): Level {
  if (answersGiven < OPENING_ANSWERS) return 'easy';
  return level === 'normal' && answersGiven >= ENDGAME_ANSWERS ? 'hard' : level;
}
