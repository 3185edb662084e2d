import { displayWidth, truncate, wrap } from '../../../common/text.ts';
import { bold, hanging, type Line, paragraph, span } from '../../../ui/line.ts';
import type { Size } from '../../../ui/pane.ts';
import { type Answer, type Reading, readAnswer } from '../answer.ts';
import { explainFully, reportRows } from '../explain/report.ts';
import type { Tool } from '../tools.ts';

const MEANS = 'Means: ';
const LABEL_WIDTH = 9;

/** As many lines as fit, the last of them cut. */
function cut(text: string, { width, height }: Size): string[] {
  const lines = wrap(text, width);
  if (lines.length <= height) return lines;
  return [...lines.slice(0, height - 1), truncate(lines.slice(height - 1).join(' '), width)];
}

export function warningLines(text: string, size: Size): Line[] {
  return cut(text, size).map((line) => [bold(line, 'warn')]);
}

/** Too long a meaning keeps its start. With two lines or more it keeps its end too, which tells of what was typed last. */
export function meaningLines(meaning: string, { width, height }: Size): string[] {
  if (height < 1) return [];
  const lines = wrap(MEANS + meaning, width);
  if (lines.length <= height || height === 1) return cut(MEANS + meaning, { width, height });
  const words = lines
    .slice(height - 1)
    .join(' ')
    .split(' ');
  while (words.length > 1 && displayWidth(`… ${words.join(' ')}`) > width) words.shift();
  return [...lines.slice(0, height - 1), truncate(`… ${words.join(' ')}`, width)];
}

/** The note comes first for room, and the meaning has what is left. */
export function meaningWithNote(meaning: string, note: string | undefined, size: Size): Line[] {
  const noted = note ? cut(note, size).map((line): Line => [span(line, 'warn')]) : [];
  return [...meaningLines(meaning, { ...size, height: size.height - noted.length }), ...noted];
}

/** `indent` is the width of what stands before the pattern; without it, the pattern is not on the line above. */
export function problemLines(
  { problem, index, notes: [note] }: Extract<Reading, { ok: false }>,
  pattern: string,
  size: Size,
  indent?: number,
): Line[] {
  const lines = paragraph(note ?? problem, size.width, 'warn');
  if (indent === undefined || indent + displayWidth(pattern) >= size.width || lines.length >= size.height)
    return lines.slice(0, size.height);
  return [[bold(`${' '.repeat(indent + displayWidth(pattern.slice(0, index)))}↑`, 'warn')], ...lines];
}

/** The two syntaxes for a group in a replacement are easily mixed up. */
export function replacementNote({ replacement }: Answer, tool?: Tool): string | undefined {
  const [, number] = (tool ? /\$(\d)/ : /\\(\d)/).exec(replacement) ?? [];
  if (number === undefined) return undefined;
  return tool
    ? `In sed's replacement, group ${number} is \\${number}.`
    : `In this replacement, group ${number} is $${number}. It is sed that writes \\${number}.`;
}

/** All that can be said of a pattern, for the explanation's own pane. */
export function explanationLines(answer: Answer, tool: Tool | undefined, width: number): Line[] {
  if (answer.pattern === '') return paragraph('Type a regex, and its whole meaning is shown here.', width, 'dim');
  const reading = readAnswer(answer, tool);
  if (!reading.ok && tool) return paragraph(reading.problem, width, 'warn');
  const { pattern, flags } = reading.ok ? reading.runnable : answer;
  // The notes on a pattern that was written for a tool would be about its translation.
  const rows = reportRows(explainFully(pattern, flags)).slice(0, tool ? 1 : undefined);
  return rows
    .flatMap(([label, text]) => [...hanging(bold(label.padEnd(LABEL_WIDTH), 'key'), text, width), ''])
    .slice(0, -1);
}
