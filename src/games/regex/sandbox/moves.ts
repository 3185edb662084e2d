import { withCommas } from '../../../common/numbers.ts';
import { ask, type Effect, type Step, step } from '../../../core/screen.ts';
import type { Size } from '../../../ui/pane.ts';
import { type Answer, isSameAnswer, readAnswer } from '../answer.ts';
import { answerOf, type Boxes } from '../solving/state.ts';
import { movedTop, rowStartAt } from './rows.ts';
import { SCAN, TEXT_LIMIT } from './scan.ts';
import { rowsInSight, type Sandbox, selectedMatch, textSize } from './state.ts';

/** A jump leaves this many rows above the match. */
const ROWS_OF_CONTEXT = 2;

export const TOO_MUCH_TEXT = `the sandbox takes ${withCommas(TEXT_LIMIT)} characters at most`;

/** A new id also drops the reply that is still on its way. */
export function rescan(sandbox: Sandbox, size: Size): Step<Sandbox> {
  const asked = sandbox.asked + 1;
  const answer = answerOf(sandbox);
  if (answer.pattern === '') return step({ ...sandbox, asked, scan: undefined });
  const reading = readAnswer(answer);
  if (!reading.ok) return step({ ...sandbox, asked });
  const { text, top } = sandbox;
  const end = rowsInSight(sandbox, size).at(-1)?.end ?? top;
  // Only at the very end can an empty match at `end` be in sight.
  return step(
    { ...sandbox, asked },
    ask(SCAN, asked, { ...reading.runnable, text, window: [top, end < text.length ? end - 1 : end] }),
  );
}

/** The pattern stands alone on its line, for copying. */
function farewell({ pattern, flags, replacement }: Answer): Effect {
  const lines = [pattern, flags && `Flags: ${flags}`, replacement && `Replacement: ${replacement}`];
  return { type: 'farewell', text: pattern && lines.filter(Boolean).join('\n') };
}

export function editBoxes(sandbox: Sandbox, boxes: Partial<Boxes>, size: Size): Step<Sandbox> {
  const next = { ...sandbox, ...boxes };
  if (isSameAnswer(answerOf(next), answerOf(sandbox))) return step(next);
  const { state, effects = [] } = rescan({ ...next, warning: undefined }, size);
  return step(state, ...effects, farewell(answerOf(next)));
}

export function scrollTo(sandbox: Sandbox, top: number, size: Size): Step<Sandbox> {
  return top === sandbox.top ? step(sandbox) : rescan({ ...sandbox, top, selectedFrom: top }, size);
}

/** The top that puts the end of the text on the last row but one. */
export function lastTopOf(text: string, size: Size): number {
  const { width, height } = textSize(size);
  return movedTop(text, text.length, 1 - height, width);
}

/** Text is only added or removed at its end, which is kept in sight. */
export function editText(sandbox: Sandbox, text: string, size: Size): Step<Sandbox> {
  if (text.length > TEXT_LIMIT) return step(sandbox, { type: 'notice', text: `That is too much: ${TOO_MUCH_TEXT}.` });
  return rescan({ ...sandbox, text, top: lastTopOf(text, size), scan: undefined, warning: undefined }, size);
}

/** Selects the next match or the previous, and scrolls if it is out of sight. */
export function goToMatch(sandbox: Sandbox, by: -1 | 1, size: Size): Step<Sandbox> {
  const { scan, text } = sandbox;
  const selected = selectedMatch(sandbox);
  const inSight =
    selected && scan?.matches.find(({ number, range }) => number === selected.number + by && range[0] >= sandbox.top);
  if (inSight) return step({ ...sandbox, selectedFrom: inSight.range[0] });
  const cutOff = by < 0 && selected !== scan?.matches[0] ? scan?.matches[0]?.range[0] : undefined;
  const start = by > 0 ? scan?.after : (cutOff ?? scan?.before);
  if (start === undefined)
    return step(sandbox, { type: 'notice', text: `There is no ${by > 0 ? 'later' : 'earlier'} match.` });
  const { width } = textSize(size);
  const top = movedTop(text, rowStartAt(text, start, width), -ROWS_OF_CONTEXT, width);
  return rescan({ ...sandbox, top, selectedFrom: start }, size);
}
