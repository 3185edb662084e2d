import type { ListenReply } from '../core/ports.ts';

/** Turns a WAV file into guesses. A recogniser is made ready while the recording runs. */
export type Recogniser = (wav: Buffer) => Promise<ListenReply>;

export const MAX_GUESSES = 5;

export const NOT_CAUGHT = 'Did not catch that. Try again, or type the word.';

export function guessesReply(guesses: readonly string[]): ListenReply {
  if (guesses.length === 0) return { guesses: [], problem: NOT_CAUGHT };
  return { guesses: [...new Set(guesses)].slice(0, MAX_GUESSES) };
}
