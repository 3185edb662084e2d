import { STOP_POINTS } from './details.ts';

export const RULES = [
  `One journey a day, the same for everyone: a riddle, a regex puzzle, a short chain and a short race, each worth up to ${STOP_POINTS} points. The regex grows harder from Monday to Sunday. Any stop can be skipped for no points.`,
  'Your first finish counts for the day on which it began, and days in a row make a streak. Replays and other dates are practice. You can leave and come back, but leaving in mid-race forfeits that stop.',
];
