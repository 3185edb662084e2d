import { capitalised, pad } from '../../common/text.ts';
import type { Context } from '../../core/screen.ts';
import { giveUpQuestion } from '../../ui/keys.ts';
import { bold, type Line, paragraph, span } from '../../ui/line.ts';
import { editorLine } from '../../ui/line-editor.ts';
import {
  body,
  box,
  centredIn,
  columns,
  type Frame,
  inner,
  type Rect,
  rows,
  type Size,
  scrolledBox,
} from '../../ui/pane.ts';
import { hasLongAnswer } from './matching.ts';
import type { Allowance } from './modes.ts';
import type { RiddlesState } from './play.ts';
import { KIND_NAMES, type Riddle } from './riddle.ts';
import { riddleLines } from './riddle-view.ts';
import {
  allowanceFor,
  attemptsSpent,
  attemptsUsed,
  currentIndex,
  isSolved,
  type Quiz,
  type Round,
  scoreOf,
  tipsShown,
} from './rules.ts';
import { lastExplanation, verdictOf } from './verdict.ts';

const USUAL_PANE_HEIGHT = 18;
const INPUT_HEIGHT = 4;

/** In a tall window the panes grow only for a riddle that needs it, so that the input stays near the text. */
function layout(size: Size, riddle: Riddle): { left: Rect; right: Rect; input: Rect } {
  const rightWidth = Math.floor(size.width * 0.4);
  const [fullLeft] = columns(body(size), ['rest', rightWidth]);
  const needed = riddleLines(riddle, [riddle.tip1, riddle.tip2], inner(fullLeft).width).length + 2;
  const area = centredIn(body(size), size.width, Math.max(USUAL_PANE_HEIGHT, needed) + INPUT_HEIGHT);
  const [top, input] = rows(area, ['rest', INPUT_HEIGHT]);
  const [left, right] = columns(top, ['rest', rightWidth]);
  return { left, right, input };
}

/** The riddle in play, or the last one once the game is over. */
function shownRound(quiz: Quiz): { round: Round; index: number } {
  const current = currentIndex(quiz);
  const index = current < 0 ? quiz.rounds.length - 1 : current;
  return { round: quiz.rounds[index] as Round, index };
}

function shownLines(round: Round, allowance: Allowance, rect: Rect): Line[] {
  return riddleLines(round.riddle, tipsShown(round, allowance), inner(rect).width);
}

export function riddlePaneOf({ quiz }: RiddlesState, size: Size): { rect: Rect; lines: Line[] } {
  const { round } = shownRound(quiz);
  const rect = layout(size, round.riddle).left;
  return { rect, lines: shownLines(round, quiz.allowance, rect) };
}

function attemptName(number: number, { tries }: Allowance): string {
  return number <= tries ? `try ${number}` : `retry ${number - tries}`;
}

function attemptLines(round: Round, allowance: Allowance): Line[] {
  let number = 0;
  const lines = round.guesses.map(({ text, kind }): Line => {
    if (kind === 'close') return [pad('', 10), span(`~ ${text}: close!`, 'warn')];
    const label = `  ${pad(attemptName(++number, allowance), 8)}`;
    if (kind === 'skip') return [label, span('✗ (passed)', 'dim')];
    return [label, kind === 'right' ? span(`✓ ${text}`, 'good') : span(`✗ ${text}`, 'bad')];
  });
  return [...lines, [bold(`  ${pad(attemptName(number + 1, allowance), 8)}`), bold('_', 'key')]];
}

const PAST_SHOWN = 4;

function pastLines({ rounds, allowance }: Quiz, index: number): Line[] {
  const first = Math.max(0, index - PAST_SHOWN);
  return rounds
    .slice(first, index)
    .map(
      (done, offset): Line => [
        `${first + offset + 1} `,
        isSolved(done)
          ? span(`✓ solved on ${attemptName(attemptsSpent(done), allowance)}`, 'good')
          : span('✗ not solved', 'bad'),
      ],
    );
}

function historyLines(quiz: Quiz, { width, height }: Rect): Line[] {
  const { round, index } = shownRound(quiz);
  const allowance = allowanceFor(round, quiz.allowance);
  const { tries, retries } = attemptsUsed(round, allowance);
  const remainingLine = (label: string, gone: number, allowed: number): Line =>
    allowed === 0
      ? [span(`${label}none ${round.riddle.choices ? 'for this one' : 'in this mode'}`, 'dim')]
      : [label, bold(`${allowed - gone} left`, 'accent'), ` of ${allowed}`];
  const remaining = [
    remainingLine('Tries    ', tries, allowance.tries),
    remainingLine('Retries  ', retries, allowance.retries),
  ];
  // Until the next guess, the riddle just solved is explained under its line.
  const why = lastExplanation(quiz);
  const whyLines = why ? paragraph(why, width, 'dim').slice(0, height - PAST_SHOWN - 6) : [];
  const past = [...pastLines(quiz, index), ...whyLines];
  const heading: Line[] = [...past, ...(past.length > 0 ? [''] : []), [bold(`Riddle ${index + 1}`)]];
  const room = height - heading.length - remaining.length - 1;
  const attempts = attemptLines(round, allowance).slice(-room);
  return [...heading, ...attempts, ...Array<Line>(room - attempts.length + 1).fill(''), ...remaining];
}

function inputLabel(riddle: Riddle): string {
  if (riddle.choices) return 'Your choice';
  return hasLongAnswer(riddle) ? 'Your answer, in a few words' : 'Your one-word answer';
}

export function riddlesView(state: RiddlesState, { size, player }: Context): Frame {
  const { quiz } = state;
  const verdict = verdictOf(quiz, state.refusal);
  const { round, index } = shownRound(quiz);
  const { left, right, input } = layout(size, round.riddle);
  const { kind, grade } = round.riddle;
  const label = [`Riddle ${index + 1} of ${quiz.rounds.length}`, kind && KIND_NAMES[kind], grade && '★'.repeat(grade)];
  return {
    title: `RIDDLES · ${capitalised(quiz.mode)}`,
    status: `${player.name} · Score ${scoreOf(quiz)}`,
    panes: [
      scrolledBox(left, label.filter(Boolean).join(' · '), shownLines(round, quiz.allowance, left), state.top),
      box(right, 'Attempts', historyLines(quiz, inner(right))),
      box(input, inputLabel(round.riddle), [
        editorLine(state.editor, inner(input).width),
        state.givingUp ? giveUpQuestion('gives up', 'Give up this riddle?') : [bold(verdict.text, verdict.tone)],
      ]),
    ],
  };
}
