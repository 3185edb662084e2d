import { roundTo } from '../../../common/numbers.ts';
import { lengthOf } from '../answer.ts';
import type { RegexDetails } from '../details.ts';
import { moduleOf } from '../puzzle.ts';
import { answerOf, hintsTaken, type SavedSolving } from './state.ts';

/** What a result records of any puzzle. The solution is empty unless it was solved. */
export function figuresOf(solving: SavedSolving): RegexDetails {
  const { challenge, ending, ms, keystrokes, backspaces, hinted } = solving;
  const { type } = challenge.samples;
  const answer = ending === 'solved' ? answerOf(solving) : { pattern: '', replacement: '', flags: '' };
  return {
    solution: answer.pattern,
    ...(answer.pattern && moduleOf(type).hasReplacement && { replacement: answer.replacement }),
    ...(answer.flags && { flags: answer.flags }),
    length: lengthOf(answer),
    par: challenge.par,
    seconds: roundTo(ms / 1000, 1),
    keystrokes,
    backspaces,
    hinted,
    hints: hintsTaken(solving),
    type,
  };
}
