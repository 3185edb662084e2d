import { giveUpQuestion } from '../../../core/give-up.ts';
import { bold, type Line, paragraph, span } from '../../../core/line.ts';
import { editorLine, editorText } from '../../../core/line-editor.ts';
import { box, inner, type Rect, type TextPane } from '../../../core/pane.ts';
import { displayWidth, truncate, wrap } from '../../../core/text.ts';
import { againstPar } from '../details.ts';
import { explain } from '../explain/explain.ts';
import { isWinning, type Solving } from './state.ts';

const PROMPT_WIDTH = 2;
const MEANS = 'Means: ';
const IN_SLASHES = /^\/.+\/[gim]*$/;

function cut(text: string, { width, height }: Pick<Rect, 'width' | 'height'>): string[] {
  const lines = wrap(text, width);
  if (lines.length <= height) return lines;
  return [...lines.slice(0, height - 1), truncate(lines.slice(height - 1).join(' '), width)];
}

/** Too long a meaning loses its middle, as its end tells of what was typed last. */
function meaningLines(meaning: string, { width, height }: Pick<Rect, 'width' | 'height'>): string[] {
  const lines = wrap(MEANS + meaning, width);
  if (lines.length <= height) return lines;
  const lead = height > 1 ? '… ' : `${MEANS}… `;
  const words = lines
    .slice(height - 1)
    .join(' ')
    .split(' ');
  while (words.length > 1 && displayWidth(lead + words.join(' ')) > width) words.shift();
  return [...lines.slice(0, height - 1), truncate(lead + words.join(' '), width)];
}

/** The lines under the pattern: what it means, or what is wrong with it. */
function commentary(state: Solving, { width, height }: Pick<Rect, 'width' | 'height'>): Line[] {
  if (state.overlay?.kind === 'give-up') return [giveUpQuestion('shows the answer, for no score')];
  const pattern = editorText(state.editor);
  if (pattern === '') return paragraph('Start typing: what your regex finds lights up as you go.', width, 'dim');
  const explanation = explain(pattern);
  if (!explanation.ok) {
    const lines = paragraph(explanation.problem, width, 'warn');
    const inSight = displayWidth(pattern) < width - PROMPT_WIDTH;
    const pointer = [bold(`${' '.repeat(PROMPT_WIDTH + displayWidth(pattern.slice(0, explanation.index)))}↑`, 'warn')];
    return inSight && lines.length < height ? [pointer, ...lines] : lines.slice(0, height);
  }
  if (state.runError) return cut(state.runError, { width, height }).map((line) => [bold(line, 'warn')]);
  const { meaning } = explanation;
  if (!isWinning(state)) {
    if (!IN_SLASHES.test(pattern)) return meaningLines(meaning, { width, height });
    return [
      ...meaningLines(meaning, { width, height: height - 1 }),
      [span('Here a regex needs no slashes round it.', 'warn')],
    ];
  }
  const standing = againstPar({ length: pattern.length, par: state.challenge.par });
  return [
    ...meaningLines(meaning, { width, height: height - 1 }),
    [bold('✓ Solved! Enter to finish.', 'good'), span(`  That is ${standing}.`, 'dim')],
  ];
}

export function inputPane(state: Solving, rect: Rect): TextPane {
  const { width, height } = inner(rect);
  return box(rect, 'Your regex', [
    editorLine(state.editor, width),
    ...commentary(state, { width, height: height - 1 }),
  ]);
}

/** The latest attempts, or those round the one that is recalled. */
export function attemptsPane({ attempts, recalled }: Solving, rect: Rect): TextPane {
  const { width, height } = inner(rect);
  if (attempts.length === 0) return box(rect, 'Attempts', paragraph('Enter keeps a try here.', width, 'dim'));
  const first = Math.max(0, Math.min(attempts.length - height, recalled?.index ?? attempts.length));
  const lines = attempts.map(({ pattern, mark }, index) => [
    span(`${mark.padStart(5)} `, 'dim'),
    span(pattern, 'plain', { inverse: index === recalled?.index }),
  ]);
  return box(rect, width < 12 ? 'Attempts' : 'Attempts ↑↓', lines.slice(first, first + height));
}
