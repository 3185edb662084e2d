import { displayWidth, takeColumns, wrap } from '../common/text.ts';
import type { ArtColour, Line, Span, Tone } from '../core/frame.ts';

export type { ArtColour, Line, Span, Tone };

export const ART_COLOURS: readonly ArtColour[] = ['red', 'gold', 'green', 'cyan', 'blue', 'magenta'];

export function span(text: string, tone: Tone, style: Omit<Span, 'text' | 'tone'> = {}): Span {
  return { text, tone, ...style };
}

export function bold(text: string, tone: Tone = 'plain'): Span {
  return { text, tone, bold: true };
}

export function spansOf(line: Line): Span[] {
  return (typeof line === 'string' ? [line] : line).map((part) => (typeof part === 'string' ? { text: part } : part));
}

export function lineWidth(line: Line): number {
  if (typeof line === 'string') return displayWidth(line);
  return line.reduce((total, part) => total + displayWidth(typeof part === 'string' ? part : part.text), 0);
}

/** Cuts a line that is too wide, and marks the cut. */
export function fitLine(line: Line, width: number): Span[] {
  if (lineWidth(line) <= width) return spansOf(line);
  const fitted: Span[] = [];
  let room = width - 1;
  for (const part of spansOf(line)) {
    const text = takeColumns(part.text, room);
    fitted.push({ ...part, text });
    if (text !== part.text) break;
    room -= displayWidth(text);
  }
  return width < 1 ? [] : [...fitted, span('…', 'dim')];
}

/** Exactly `width` columns. */
export function padLine(line: Line, width: number): Span[] {
  const spare = width - lineWidth(line);
  if (spare >= 0) return [...spansOf(line), { text: ' '.repeat(spare) }];
  const fitted = fitLine(line, width);
  return [...fitted, { text: ' '.repeat(Math.max(0, width - lineWidth(fitted))) }];
}

export function centred(line: Line, width: number): Span[] {
  const fitted = fitLine(line, width);
  return [{ text: ' '.repeat((width - lineWidth(fitted)) >> 1) }, ...fitted];
}

/** `left` and `right` at the two ends of a line; `left` is cut if both do not fit. */
export function spread(left: Line, right: Line, width: number): Span[] {
  const end = fitLine(right, width - 1);
  return [...padLine(left, width - lineWidth(end) - 1), { text: ' ' }, ...end];
}

export function paragraph(text: string, width: number, tone: Tone = 'plain'): Line[] {
  return wrap(text, width).map((line) => [span(line, tone)]);
}

/** A label, with wrapped text hanging beside it. */
export function hanging(label: Span, text: string, width: number, tone: Tone = 'plain'): Line[] {
  const indent = displayWidth(label.text);
  return wrap(text, width - indent).map((line, row) => [row === 0 ? label : ' '.repeat(indent), span(line, tone)]);
}

export function divider(width: number): Line {
  return [span('─'.repeat(width), 'border')];
}

const UP_DOWN = ['up', 'down'] as const;
export const LEFT_RIGHT = ['left', 'right'] as const;

/** A click anywhere on this line presses these keys. Parts that already have keys of their own keep them. */
export function clickable(line: Line, click: readonly string[]): Span[] {
  return spansOf(line).map((part) => ({ click, ...part }));
}

/** The presses of a pair of arrows that move a selection. */
export function arrowsBetween(from: number, to: number, [back, on]: readonly [string, string] = UP_DOWN): string[] {
  return Array<string>(Math.abs(to - from)).fill(to < from ? back : on);
}

/** A click selects one of these lines, and in a list that ↑ and ↓ move through, a second click presses Enter. */
export function selectable(
  lines: readonly Line[],
  selected: number,
  arrows: readonly [string, string] = UP_DOWN,
): Line[] {
  return lines.map((line, index) =>
    clickable(line, index === selected && arrows === UP_DOWN ? ['enter'] : arrowsBetween(selected, index, arrows)),
  );
}
