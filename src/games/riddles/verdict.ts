import { counted } from '../../common/text.ts';
import type { Tone } from '../../ui/line.ts';
import { allowanceText } from './modes.ts';
import { allowanceFor, attemptsSpent, currentIndex, isSolved, type Quiz, type Refusal } from './rules.ts';

export interface Verdict {
  text: string;
  tone: Tone;
}

const REFUSALS: Record<Refusal, string> = {
  repeated: 'You have already tried that one. No attempt spent.',
  'several words': 'One word only, please. No attempt spent.',
  misspelt: 'Nearly! Check the spelling. No attempt spent.',
  'no word': 'That has no letters in it. No attempt spent.',
};

/** What to say about the last guess. It stays in sight until the next one, even when play has moved on. */
export function verdictOf(quiz: Quiz, refusal?: Refusal): Verdict {
  if (refusal) return { text: `~ ${REFUSALS[refusal]}`, tone: 'warn' };
  const { rounds, allowance } = quiz;
  const index = rounds.findLastIndex(({ guesses }) => guesses.length > 0);
  const round = rounds[index];
  const last = round?.guesses.at(-1);
  if (!last && rounds[0]?.riddle.choices) return { text: 'Type one of the choices, or its label.', tone: 'accent' };
  if (!round || !last)
    return { text: `Your ticket allows ${allowanceText(allowance)} for each riddle.`, tone: 'accent' };
  if (last.kind === 'right')
    return { text: `✓ Correct! Riddle ${index + 1} was "${round.riddle.answer}".`, tone: 'good' };
  if (last.kind === 'close')
    return { text: `~ Close! "${last.text}" is a fair guess, but not it. No attempt spent.`, tone: 'warn' };
  const miss = last.kind === 'skip' ? '✗ Passed.' : `✗ Wrong: not "${last.text}".`;
  if (index !== currentIndex(quiz)) return { text: `${miss} Riddle ${index + 1} goes unsolved.`, tone: 'bad' };
  const triesLeft = allowanceFor(round, allowance).tries - attemptsSpent(round);
  return {
    text: `${miss} ${triesLeft > 0 ? `${counted(triesLeft, 'try', 'tries')} left.` : 'Retry, with a new tip.'}`,
    tone: 'bad',
  };
}

/** Why the last guess was right, if it was and its riddle says why. */
export function lastExplanation({ rounds }: Quiz): string | undefined {
  const round = rounds.findLast(({ guesses }) => guesses.length > 0);
  return round && isSolved(round) ? round.riddle.why : undefined;
}
