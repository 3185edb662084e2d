import { giveUpQuestion } from '../../../ui/keys.ts';
import { bold, type Line, paragraph, span, spansOf } from '../../../ui/line.ts';
import { type Editor, editorLine, editorText } from '../../../ui/line-editor.ts';
import { box, inner, type Rect, type Size, type TextPane } from '../../../ui/pane.ts';
import { lengthOf, readAnswer } from '../answer.ts';
import { againstPar } from '../details.ts';
import { moduleOf } from '../puzzle.ts';
import { meaningLines, meaningWithNote, problemLines, replacementNote, warningLines } from './commentary.ts';
import { flagsLabel } from './flags.ts';
import { answerOf, isJudged, isWinning, type Solving } from './state.ts';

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
  const standing = span(`  That is ${againstPar({ length: lengthOf(answerOf(state)), par })}.`, 'dim');
  return [
    bold(hidden || serverHides ? '✓ These pass! Enter tries the hidden cases.' : '✓ Solved! Enter to finish.', 'good'),
    standing,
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
  const reading = readAnswer(answer, tool);
  if (!reading.ok) return problemLines(reading, pattern, size, hasReplacement ? undefined : PROMPT_WIDTH);
  if (isWinning(state))
    return [...meaningLines(reading.meaning, { ...size, height: size.height - 1 }), successLine(state)];
  const advice = state.lit && isJudged(state) ? advise?.(samples, state.lit.found) : undefined;
  return meaningWithNote(reading.meaning, reading.notes[0] ?? replacementNote(answer, tool) ?? advice, size);
}

export function inputPane(state: Solving, rect: Rect): TextPane {
  const { width, height } = inner(rect);
  const { tool, switches = '' } = state.challenge;
  const boxes = boxLines(state, width);
  const label = [
    tool ? `Your regex, as ${tool} reads it` : 'Your regex',
    ...flagsLabel(state.flags, switches),
    ...(editorText(state.editor) ? [' · ', bold('F5', 'key'), ' explains it'] : []),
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
