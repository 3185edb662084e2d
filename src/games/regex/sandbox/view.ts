import { withCommas } from '../../../common/numbers.ts';
import { plainText, wrap } from '../../../common/text.ts';
import type { Context } from '../../../core/screen.ts';
import { bold, type Line, paragraph, type Span, span } from '../../../ui/line.ts';
import { editorText } from '../../../ui/line-editor.ts';
import { box, type Frame, inner, type Pane, type Rect, type Size, scrolledBox } from '../../../ui/pane.ts';
import { ALL_FLAGS, type Answer, readAnswer } from '../answer.ts';
import { replacementNote } from '../explain/replacement.ts';
import {
  boxLine,
  explanationLines,
  meaningWithNote,
  ownEscapesLabel,
  problemLines,
  warningLines,
} from '../solving/input-view.ts';
import { flagsLabel, flagsPane, referenceLines } from '../solving/reference.ts';
import { answerOf } from '../solving/state.ts';
import { type Cell, cellRows, joinSpans, onOneLine, type Style, spanOver } from '../types/cells.ts';
import type { TextRange } from '../types/judging.ts';
import type { ScannedMatch } from './scan.ts';
import { areasOf, type Row, rowsInSight, type Sandbox, selectedMatch, showsReplacing, textSize } from './state.ts';

const PASTE_HERE = 'Paste or type some text here: a log, a list, a piece of code. Then press Tab, and type a regex.';
const CURSOR: Span = { text: ' ', cursor: true };

/** The text keeps its tabs and control characters, so that patterns can find them, and only their look is changed. */
function shown(character: string, isLit: boolean): string {
  if (character === '\n') return isLit ? '↵' : '';
  return character === '\t' ? '→' : plainText(character) || '?';
}

/** Neighbouring matches differ in tone, the selected one is bold, and groups are underlined. */
function styleIn(match: ScannedMatch, cell: Cell, selected: ScannedMatch | undefined): Style {
  const groups = match.groups.flatMap(({ range }) => (range ? [range] : []));
  const tone = match === selected ? 'key' : match.number % 2 === 0 ? 'accent' : 'good';
  return { tone, inverse: true, bold: match === selected, underline: spanOver(groups, cell) !== undefined };
}

function matchedLines(sandbox: Sandbox, rows: readonly Row[]): Span[][] {
  const selected = selectedMatch(sandbox);
  const matches = sandbox.scan?.matches ?? [];
  let next = 0;
  return rows.map(({ cells }) =>
    cells.map((cell) => {
      while ((matches[next]?.range[1] ?? Infinity) <= cell.start) next++;
      const match = matches[next];
      const isLit = match !== undefined && match.range[0] < cell.end;
      return { ...(isLit && styleIn(match, cell, selected)), text: shown(cell.text, isLit) };
    }),
  );
}

/** The part in sight as it would be after replacing, with what was put in lit. */
function replacedLines({ text, top, scan }: Sandbox, end: number, { width, height }: Size): Span[][] {
  let [result, reached] = ['', top];
  const added: TextRange[] = [];
  for (const { range, replaced } of scan?.matches ?? []) {
    if (result.length > width * height) break;
    result += text.slice(reached, Math.max(reached, Math.min(end, range[0])));
    added.push([result.length, result.length + replaced.length]);
    result += replaced;
    reached = Math.max(reached, range[1]);
  }
  result += text.slice(reached, Math.max(reached, end));
  const styled = (cell: Cell): Span =>
    spanOver(added, cell) ? span(shown(cell.text, true), 'good', { inverse: true }) : { text: shown(cell.text, false) };
  return cellRows(result, width)
    .slice(0, height)
    .map((cells) => cells.map(styled));
}

function textPane(sandbox: Sandbox, rect: Rect, size: Size): Pane {
  const { text, top, fileName = 'Your text', focus } = sandbox;
  if (text === '')
    return box(rect, fileName, [focus === 'text' ? [CURSOR] : '', ...paragraph(PASTE_HERE, inner(rect).width, 'dim')]);
  const rows = rowsInSight(sandbox, size);
  const end = rows.at(-1)?.end ?? top;
  const replacing = showsReplacing(sandbox) && focus !== 'text';
  const lines = (replacing ? replacedLines(sandbox, end, textSize(size)) : matchedLines(sandbox, rows)).map(joinSpans);
  if (focus === 'text' && end === text.length)
    lines.push([...(text.endsWith('\n') ? [] : (lines.pop() ?? [])), CURSOR]);
  const place = top > 0 || end < text.length ? ` · ${Math.floor((100 * end) / text.length)}%` : '';
  return box(rect, `${fileName}${replacing ? ', after replacing' : ''}${place}`, lines.slice(0, inner(rect).height));
}

function matchPane(sandbox: Sandbox, rect: Rect): Pane {
  const { text, scan } = sandbox;
  const { width, height } = inner(rect);
  const match = selectedMatch(sandbox);
  if (!scan || !match) {
    const remark = !scan ? '' : scan.count === 0 ? 'Nothing matches.' : 'None is in sight: Enter goes to the next.';
    return box(rect, 'Match', [[span(remark, 'dim')]]);
  }
  const quoted = (part: string): string => `"${onOneLine(part.slice(0, width))}"`;
  const groups = match.groups.map(
    ({ name, range }, index) => `$${name ? `<${name}>` : index + 1}=${range ? quoted(text.slice(...range)) : 'unused'}`,
  );
  const whole: Line = [
    bold(quoted(text.slice(...match.range)), 'key'),
    showsReplacing(sandbox) ? ` becomes ${quoted(match.replaced)}` : '',
  ];
  const label = `Match ${withCommas(match.number)} of ${withCommas(scan.count)}`;
  return box(rect, label, [whole, ...wrap(groups.join('  '), width)].slice(0, height));
}

/** Without the m flag, ^ and $ mean the ends of the whole text, which surprises users of grep. */
function anchorNote({ pattern, flags }: Answer, text: string): string | undefined {
  const applies =
    /[$^]/.test(pattern.replace(/\\.|\[(?:\\.|[^\]])*/g, '')) && !flags.includes('m') && text.includes('\n');
  return applies ? 'For ^ and $ to work on each line, press F6 and then m.' : undefined;
}

function commentary(sandbox: Sandbox, size: Size): Line[] {
  if (sandbox.warning) return warningLines(sandbox.warning, size);
  const answer = answerOf(sandbox);
  if (answer.pattern === '')
    return paragraph('What your regex finds lights up as you type. No file is ever changed.', size.width, 'dim');
  const parsed = readAnswer(answer);
  if (!parsed.ok) return problemLines(parsed, answer.pattern, size);
  return meaningWithNote(
    parsed.meaning,
    replacementNote(answer.replacement, parsed.runnable) ?? parsed.notes[0] ?? anchorNote(answer, sandbox.text),
    size,
  );
}

function inputPane(sandbox: Sandbox, rect: Rect): Pane {
  const { editor, replacement, focus, flags } = sandbox;
  const { width, height } = inner(rect);
  const ownEscapes = ownEscapesLabel(editorText(editor));
  return box(
    rect,
    [ownEscapes.length > 0 ? 'Regex' : 'Your regex', ...flagsLabel(flags, ALL_FLAGS), ...ownEscapes],
    [
      boxLine('Find', editor, width, focus === 'editor'),
      boxLine(
        'Replace',
        replacement,
        width,
        focus === 'replacement',
        editorText(replacement) ? '' : '(Tab comes here)',
      ),
      ...commentary(sandbox, { width, height: height - 2 }),
    ],
  );
}

export function overlayLines(sandbox: Sandbox, size: Size): Line[] {
  const { width } = inner(areasOf(size).upper);
  return sandbox.overlay === 'reference' ? referenceLines() : explanationLines(answerOf(sandbox), undefined, width);
}

function upperPanes(sandbox: Sandbox, size: Size): Pane[] {
  const { overlay, overlayTop, flags } = sandbox;
  const { text, match, upper } = areasOf(size);
  if (overlay === 'reference' || overlay === 'explanation') {
    const label = overlay === 'reference' ? 'Quick reference' : 'What your regex means';
    return [scrolledBox(upper, label, overlayLines(sandbox, size), overlayTop)];
  }
  return [
    textPane(sandbox, text, size),
    matchPane(sandbox, match),
    ...(overlay ? [flagsPane(upper, flags, ALL_FLAGS)] : []),
  ];
}

export function sandboxView(sandbox: Sandbox, { size }: Context): Frame {
  const count = sandbox.scan?.count;
  return {
    title: 'REGEX EXPRESS · Sandbox',
    status: count === undefined ? '' : `${withCommas(count)} ${count === 1 ? 'match' : 'matches'}`,
    panes: [...upperPanes(sandbox, size), inputPane(sandbox, areasOf(size).input)],
  };
}
