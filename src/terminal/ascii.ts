import { displayWidth, withoutAccents } from '../common/text.ts';

const SUBSTITUTES: readonly [string, string][] = [
  ['┌┐└┘├┤┬┴┼✓', '+'],
  ['─·–—♡', '-'],
  ['│', '|'],
  ['✗×', 'x'],
  ['↑', '^'],
  ['↓', 'v'],
  ['←«', '<'],
  ['→»►↵', '>'],
  ['…', '.'],
  ['♥★•', '*'],
  ['█▓▒', '#'],
  ['░', '.'],
  ['‘’', "'"],
  ['“”', '"'],
  ['©', 'c'],
  ['\u00a0', ' '],
];

/** The nearest ASCII of the same width, so that no border moves. */
export function asciiFor(grapheme: string): string {
  if (/^[ -~]$/.test(grapheme)) return grapheme;
  if (/^[\u2800-\u28ff]$/.test(grapheme)) return '*';
  const nearest = SUBSTITUTES.find(([from]) => from.includes(grapheme))?.[1] ?? withoutAccents(grapheme);
  return /^[ -~]$/.test(nearest) ? nearest : '?'.repeat(displayWidth(grapheme));
}
