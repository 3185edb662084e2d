// This file loads at every start, with the entry, so it imports nothing.

export const MODES = ['easy', 'recommended', 'hard'] as const;
export type Mode = (typeof MODES)[number];

export const KINDS = ['verse', 'letters', 'hidden', 'double', 'logic', 'lateral'] as const;
export type Kind = (typeof KINDS)[number];

/** For each riddle of a quiz, unless the host says otherwise. */
export const QUIZ_SECONDS = 40;
export const MOST_QUESTIONS = 100;
