import type { MouseEvent } from '../core/ports.ts';

/** Presses and the wheel, in the SGR form where the terminal has it. Movement is not asked for. */
export const [MOUSE_ON, MOUSE_OFF] = ['\x1b[?1000h\x1b[?1006h', '\x1b[?1006l\x1b[?1000l'];

const ACTIONS: Record<number, MouseEvent['action']> = { 0: 'click', 64: 'wheel-up', 65: 'wheel-down' };
/** The oldest form adds this to each number, to make it a printable byte. */
const BYTE_OFFSET = 32;

function numbersIn(report: string): number[] | undefined {
  if (/^.\[M...$/s.test(report)) return [3, 4, 5].map((at) => report.charCodeAt(at) - BYTE_OFFSET);
  return /^.\[<(\d+);(\d+);(\d+)M$/.exec(report)?.slice(1).map(Number);
}

/** Nothing for a release, another button, a press with a modifier key, or any other sequence. */
export function mouseEventFor(sequence: string): MouseEvent | undefined {
  const [button = -1, column = 0, row = 0] = numbersIn(sequence) ?? [];
  const action = ACTIONS[button];
  return action && { type: 'mouse', action, x: column - 1, y: row - 1 };
}
