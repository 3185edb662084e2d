import { displayWidth, truncate, wrap } from '../../../common/text.ts';
import { giveUpQuestion } from '../../../ui/keys.ts';
import { bold, type Line, paragraph, type Span, span, spansOf } from '../../../ui/line.ts';
import { type Editor, editorLine, editorText } from '../../../ui/line-editor.ts';
import { box, inner, type Rect, type Size, type TextPane } from '../../../ui/pane.ts';
import { type Answer, lengthOf, type ParsedAnswer, readAnswer } from '../answer.ts';
import { againstPar } from '../details.ts';
import type { Tool } from '../explain/dialects.ts';
import { replacementNote } from '../explain/replacement.ts';
import { explainFully, reportRows } from '../explain/report.ts';
import { ownEscapesNote } from '../explain/syntax.ts';
import { moduleOf } from '../puzzle.ts';
import { flagsLabel } from './reference.ts';
import { answerOf, isJudged, isWinning, type Solving } from './state.ts';

const MEANS = 'Means: ';
const COMMENTARY_LABEL_WIDTH = 9;

/** As many lines as fit, the last of them cut. */
function cut(text: string, { width, height }: Size): string[] {
  const lines = wrap(text, width);
  if (lines.length <= height) return lines;
  return [...lines.slice(0, height - 1), truncate(lines.slice(height - 1).join(' '), width)];
}

export function warningLines(text: string, size: Size): Line[] {
  return cut(text, size).map((line) => [bold(line, 'warn')]);
}

/** Cuts a long meaning to its start. Given two lines, it keeps the end too, which describes what was typed last. */
function meaningLines(meaning: string, { width, height }: Size): string[] {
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

/** The note gets the lines that it needs, and the meaning gets the rest. */
export function meaningWithNote(meaning: string, note: string | undefined, size: Size): Line[] {
  const noted = note ? cut(note, size).map((line): Line => [span(line, 'warn')]) : [];
  return [...meaningLines(meaning, { ...size, height: size.height - noted.length }), ...noted];
}

/** `indent` is the width of what stands before the pattern; without it, the pattern is not on the line above. */
export function problemLines(
  { problem, index, notes: [note] }: Extract<ParsedAnswer, { ok: false }>,
  pattern: string,
  size: Size,
  indent?: number,
): Line[] {
  const lines = paragraph(note ?? problem, size.width, 'warn');
  if (indent === undefined || indent + displayWidth(pattern) >= size.width || lines.length >= size.height)
    return lines.slice(0, size.height);
  return [[bold(`${' '.repeat(indent + displayWidth(pattern.slice(0, index)))}↑`, 'warn')], ...lines];
}

/** All that can be said of a pattern, for the explanation's own pane. */
export function explanationLines({ pattern, flags }: Answer, tool: Tool | undefined, width: number): Line[] {
  if (pattern === '') return paragraph('Type a regex, and its whole meaning is shown here.', width, 'dim');
  const room = width - COMMENTARY_LABEL_WIDTH;
  return reportRows(explainFully(pattern, flags, tool), room)
    .flatMap(([label, lines]): Line[] => [
      ...(label === 'Shell' ? wrap(lines.join(''), room) : lines).map((line, index) => [
        bold((index === 0 ? label : '').padEnd(COMMENTARY_LABEL_WIDTH), 'key'),
        line,
      ]),
      '',
    ])
    .slice(0, -1);
}

/** For the label of the box that shows these patterns. */
export function ownEscapesLabel(...patterns: string[]): Span[] {
  const note = ownEscapesNote(...patterns);
  return note ? [span(' · ', 'dim'), span(note, 'warn')] : [];
}

const PROMPT_WIDTH = 2;
const LABEL_WIDTH = 8;

/** One of several boxes. Only the one in focus has a prompt and the cursor; `aside` follows the text of another. */
export function boxLine(label: string, editor: Editor, width: number, hasFocus: boolean, aside = ''): Line {
  const name = span(label.padEnd(LABEL_WIDTH), hasFocus ? 'title' : 'dim');
  if (hasFocus) return [name, ...spansOf(editorLine(editor, width - LABEL_WIDTH))];
  return [name, '  ', editorText(editor), span(aside, 'dim')];
}

function boxLines({ challenge, editor, replacement, focus }: Solving, width: number): Line[] {
  if (!moduleOf(challenge.samples.type).hasReplacement) return [editorLine(editor, width)];
  const aside = (other: Editor): string =>
    challenge.given ? '   (given)' : editorText(other) ? '' : '(Tab comes here)';
  return [
    boxLine('Find', editor, width, focus === 'editor', aside(editor)),
    boxLine('Replace', replacement, width, focus === 'replacement', aside(replacement)),
  ];
}

function successLine(state: Solving): Line {
  const { hidden, serverHides, par } = state.challenge;
  const comparison = span(`  That is ${againstPar({ length: lengthOf(answerOf(state)), par })}.`, 'dim');
  return [
    bold(hidden || serverHides ? '✓ These pass! Enter tries the hidden cases.' : '✓ Solved! Enter to finish.', 'good'),
    comparison,
  ];
}

/** The lines under the boxes: what the pattern means, or what is wrong with it. */
function commentary(state: Solving, size: Size): Line[] {
  if (state.overlay?.kind === 'give-up') return [giveUpQuestion('shows the answer, for no score')];
  if (state.warning) return warningLines(state.warning, size);
  const answer = answerOf(state);
  const { pattern } = answer;
  if (pattern === '') return paragraph('Start typing: what your regex finds lights up as you go.', size.width, 'dim');
  const { samples, tool } = state.challenge;
  const { advise, hasReplacement } = moduleOf(samples.type);
  const parsed = readAnswer(answer, tool);
  if (!parsed.ok) return problemLines(parsed, pattern, size, hasReplacement ? undefined : PROMPT_WIDTH);
  if (isWinning(state))
    return [...meaningLines(parsed.meaning, { ...size, height: size.height - 1 }), successLine(state)];
  const advice = state.lit && isJudged(state) ? advise?.(samples, state.lit.found) : undefined;
  const note = parsed.notes[0] ?? replacementNote(answer.replacement, parsed.runnable, tool !== undefined);
  return meaningWithNote(parsed.meaning, note ?? advice, size);
}

export function inputPane(state: Solving, rect: Rect): TextPane {
  const { width, height } = inner(rect);
  const { tool, switches = '' } = state.challenge;
  const boxes = boxLines(state, width);
  const label = [
    tool ? `Your regex, as ${tool} reads it` : 'Your regex',
    ...flagsLabel(state.flags, switches),
    ...(editorText(state.editor) ? [' · ', bold('F5', 'key'), ' explains it'] : []),
    ...(tool ? [] : ownEscapesLabel(editorText(state.editor), ...state.attempts.map(({ pattern }) => pattern))),
  ];
  return box(rect, label, [...boxes, ...commentary(state, { width, height: height - boxes.length })]);
}

/** The latest attempts, or those round the one that is recalled. */
export function attemptsPane({ attempts, recalled }: Solving, rect: Rect): TextPane {
  const { width, height } = inner(rect);
  if (attempts.length === 0) return box(rect, 'Attempts', paragraph('Enter keeps a try here.', width, 'dim'));
  const first = Math.max(0, Math.min(attempts.length - height, recalled?.index ?? attempts.length));
  const lines = attempts.map(({ pattern, replacement, mark }, index) => [
    span(`${mark.padStart(5)} `, 'dim'),
    span(pattern, 'plain', { inverse: index === recalled?.index }),
    span(replacement && `  ${replacement}`, 'accent'),
  ]);
  return box(rect, width < 12 ? 'Attempts' : 'Attempts ↑↓', lines.slice(first, first + height));
}
