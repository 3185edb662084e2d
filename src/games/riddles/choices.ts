// This file loads at every start, with the entry, so it imports nothing.

/** For each riddle of a quiz, unless the host says otherwise. */
export const QUIZ_SECONDS = 40;
