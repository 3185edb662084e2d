import { clockText } from '../../../common/dates.ts';
import { counted } from '../../../common/text.ts';
import type { Summary } from '../../../core/game.ts';
import type { Context } from '../../../core/screen.ts';
import { arrivalPicture } from '../../../ui/art.ts';
import { bold, hanging, type Line, span, spread } from '../../../ui/line.ts';
import type { MenuItem } from '../../../ui/menu.ts';
import { closingItems } from '../../../ui/summary.ts';
import { answerText, lengthOf, readAnswer } from '../answer.ts';
import { againstPar, fullMarksLength, isSolved, type RegexDetails, scoreParts } from '../details.ts';
import type { Tool } from '../explain/dialects.ts';
import { ownEscapesNote } from '../explain/syntax.ts';
import { regexProgress } from '../progress.ts';
import { RULES } from '../solving/reference.ts';
import { type Origin, outcomeOf, playEffect, type RegexState } from '../state.ts';

interface EndedPuzzle {
  origin: Origin;
  details: RegexDetails;
  score: number;
  tool?: Tool;
}

const LABEL_WIDTH = 10;

function onwardItems({ origin, details }: EndedPuzzle, { profile }: Context): MenuItem[] {
  if (origin.kind === 'dealt') {
    const difficulty = isSolved(details) ? regexProgress(profile).difficulty : origin.difficulty;
    const note = `${difficulty > origin.difficulty ? 'up to ' : ''}level ${difficulty}`;
    return [{ label: '[N]ext puzzle', note, effects: [playEffect({ difficulty, type: origin.type }, profile)] }];
  }
  const { number, count, pack } = origin;
  const again: MenuItem = { label: '[A]gain', effects: [playEffect({ lesson: number, pack }, profile)] };
  const onward: MenuItem =
    number < count
      ? { label: '[N]ext lesson', effects: [playEffect({ lesson: number + 1, pack }, profile)] }
      : {
          label: '[N]ext puzzle',
          note: 'endless',
          effects: [playEffect({ difficulty: regexProgress(profile).difficulty }, profile)],
        };
  return [onward, again];
}

function headline({ origin, details }: EndedPuzzle): Line {
  if (!isSolved(details)) return [bold('Shunted into a siding. ', 'warn'), 'Here is the way through, for next time.'];
  if (origin.kind === 'lesson' && origin.number === origin.count && !origin.review) {
    return [bold('Solved! ', 'good'), 'That was the last lesson: all change, please.'];
  }
  const { length, par } = details;
  if (details.parSeen && length >= par) return [bold('Solved! ', 'good'), 'You have travelled this line before.'];
  if (length < par) return [bold('Solved, and par beaten! ', 'good'), 'You found a line that is not on our map.'];
  if (origin.kind === 'lesson' && length > par) {
    return [bold('Solved! ', 'good'), `That is right. A challenge, for a ★: do it in ${counted(par, 'character')}.`];
  }
  const remark = length === par ? 'Right on par, and right on time.' : 'You arrived, though there is a shorter route.';
  return [bold('Solved! ', 'good'), remark];
}

/** Each pattern gets two lines at most. */
function answerLines({ origin, details, tool }: EndedPuzzle, width: number): Line[] {
  const row = (label: string, text: string, tone: 'good' | 'accent' | 'plain'): Line[] =>
    hanging(span(label.padEnd(LABEL_WIDTH), 'dim'), text, width, tone);
  const pattern = (label: string, answer: Parameters<typeof answerText>[0], tone: 'good' | 'accent'): Line[] => {
    const text = answerText(answer);
    const [first = '', ...rest] = row(label, `${text}   (${counted(lengthOf(answer), 'character')})`, tone);
    return rest.length <= 1 ? [first, ...rest] : [[span(label.padEnd(LABEL_WIDTH), 'dim'), span(text, tone)]];
  };
  const intended = origin.kind === 'dealt' ? origin.key : origin.par;
  const { replacement } = origin;
  const flags = (origin.kind === 'lesson' && origin.flags) || '';
  const explanation = readAnswer({ pattern: intended, replacement: '', flags }, tool);
  return [
    ...(isSolved(details) ? pattern('Yours', { ...details, pattern: details.solution }, 'good') : []),
    ...pattern('Par', { pattern: origin.par, replacement, flags }, 'accent'),
    ...(intended === origin.par ? [] : pattern('Intended', { pattern: intended, replacement }, 'accent')),
    ...(explanation.ok ? row('It means', explanation.meaning, 'plain') : []),
  ];
}

function lengthText(details: RegexDetails): string {
  const { length, par } = details;
  return `${length}, ${length > par && length <= fullMarksLength(details) ? 'full marks' : againstPar(details)}`;
}

function scoreLines({ details, score }: EndedPuzzle, width: number): Line[] {
  const parts = isSolved(details) ? scoreParts(details) : undefined;
  const row = (label: string, figure: string, points?: number): Line =>
    spread([span(label.padEnd(LABEL_WIDTH + 2), 'dim'), figure], points === undefined ? '' : `${points}`, width);
  return [
    row('Length', parts ? lengthText(details) : 'gave up', parts?.length),
    row('Time', clockText(details.seconds * 1000), parts?.time),
    row('Keystrokes', `${details.keystrokes}, with ${counted(details.backspaces, 'backspace')}`, parts?.typing),
    ...(parts?.underPar ? [row('Bonus', 'for beating par', parts.underPar)] : []),
    ...(details.hints > 0 ? [row('Hints', `${details.hints} taken`, parts?.hint)] : []),
    ...(details.parSeen ? [row('Par was seen', ' on an earlier try', parts?.parSeen)] : []),
    spread([bold('Score', 'title')], [bold(`${score}`, 'title')], width),
  ];
}

export function summaryOf(game: RegexState, context: Context): Summary {
  const { origin } = game;
  const puzzle = { ...outcomeOf(game), origin, tool: game.solving.challenge.tool };
  const solved = isSolved(puzzle.details);
  const note = ownEscapesNote(puzzle.details.solution, origin.par, origin.kind === 'dealt' ? origin.key : '');
  const name = origin.kind === 'lesson' ? `Lesson ${origin.number}: ${origin.title}` : `Level ${origin.difficulty}`;
  return {
    title: `REGEX EXPRESS · ${name}`,
    picture: arrivalPicture(context.library, solved ? 'regex' : 'regex-siding'),
    headline: [headline(puzzle)],
    widePanel: { label: note ? `Answers · ${note}` : 'Answers', lines: (width) => answerLines(puzzle, width) },
    panels: [{ label: 'Your ticket', lines: (width) => scoreLines(puzzle, width) }],
    next: [...onwardItems(puzzle, context), ...closingItems('regex')],
    help: RULES,
    interruptsTyping: solved,
  };
}
