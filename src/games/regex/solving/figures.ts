import { editorText } from '../../../core/line-editor.ts';
import { roundTo } from '../../../core/numbers.ts';
import type { RegexDetails } from '../details.ts';
import type { SavedSolving } from './state.ts';

/** What a result records of any puzzle. The solution is empty unless it was solved. */
export function figuresOf({
  challenge,
  editor,
  ending,
  ms,
  keystrokes,
  backspaces,
  hinted,
}: SavedSolving): RegexDetails {
  const solution = ending === 'solved' ? editorText(editor) : '';
  const { par, samples } = challenge;
  const seconds = roundTo(ms / 1000, 1);
  return { solution, length: solution.length, par, seconds, keystrokes, backspaces, hinted, type: samples.type };
}
