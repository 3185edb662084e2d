import { clockText } from '../../../common/dates.ts';
import { highest } from '../../../common/numbers.ts';
import { counted } from '../../../common/text.ts';
import type { Profile } from '../../../core/profile.ts';
import { type Context, type Scene, type Screen, scene, step } from '../../../core/screen.ts';
import { JUST_OPENED, onceSettled, SETTLED, type Settling, settled, settlingWait } from '../../../ui/keys.ts';
import { bold, centred, hanging, type Line, span, spread } from '../../../ui/line.ts';
import { type MenuItem, menuKeys, whatNextPane } from '../../../ui/menu.ts';
import { body, box, centredIn, columns, inner, rows, unboxed } from '../../../ui/pane.ts';
import { answerText, lengthOf, readAnswer } from '../answer.ts';
import { dueLessons, reviewEffect } from '../course.ts';
import { againstPar, isSolved, type RegexDetails, scoreParts } from '../details.ts';
import type { Tool } from '../explain/other-tools.ts';
import { regexProgress } from '../progress.ts';
import { RULES } from '../solving/reference.ts';
import { readLessons } from '../start.ts';
import { type Origin, outcomeOf, playEffect, type RegexState } from '../state.ts';

interface Summary {
  origin: Origin;
  details: RegexDetails;
  score: number;
  tool?: Tool;
  /** After a review: the numbers of the other lessons that are due. */
  due: number[];
  art: string[];
  selected: number;
  settling: Settling;
}

const LABEL_WIDTH = 10;

function onwardItems({ origin, details, due }: Summary, profile: Profile): MenuItem[] {
  if (origin.kind === 'dealt') {
    const difficulty = isSolved(details) ? regexProgress(profile).difficulty : origin.difficulty;
    const note = `${difficulty > origin.difficulty ? 'up to ' : ''}level ${difficulty}`;
    return [{ label: '[N]ext puzzle', note, effects: [playEffect({ difficulty, type: origin.type }, profile)] }];
  }
  const { number, count, pack } = origin;
  const again: MenuItem = { label: '[A]gain', effects: [playEffect({ lesson: number, pack }, profile)] };
  if (origin.review) {
    return [
      due[0]
        ? { label: '[N]ext review', note: `${due.length} left`, effects: [reviewEffect(due[0], profile)] }
        : { label: '[N]ext: the menu', note: 'review done', effects: [{ type: 'back' }] },
      again,
    ];
  }
  const onward: MenuItem =
    number < count
      ? { label: '[N]ext lesson', effects: [playEffect({ lesson: number + 1, pack }, profile)] }
      : { label: '[N]ext puzzle', note: 'endless', effects: [playEffect({}, profile)] };
  return [onward, again];
}

function itemsFor(summary: Summary, profile: Profile): MenuItem[] {
  return [
    ...onwardItems(summary, profile),
    { label: '[S]cores', effects: [{ type: 'open', page: 'scores', game: 'regex' }] },
    { label: '[B]ack', effects: [{ type: 'back' }] },
  ];
}

function headline({ origin, details }: Summary): Line {
  if (!isSolved(details)) return [bold('Shunted into a siding. ', 'warn'), 'Here is the way through, for next time.'];
  if (origin.kind === 'lesson' && origin.number === origin.count && !origin.review) {
    return [bold('Solved! ', 'good'), 'That was the last lesson: all change, please.'];
  }
  const { length, par } = details;
  if (details.parSeen && length >= par) return [bold('Solved! ', 'good'), 'You have travelled this line before.'];
  if (length < par) return [bold('Solved, and par beaten! ', 'good'), 'You found a line that is not on our map.'];
  const remark = length === par ? 'Right on par, and right on time.' : 'You arrived, though there is a shorter route.';
  return [bold('Solved! ', 'good'), remark];
}

/** Each pattern gets two lines at most, and the meaning what is left. */
function answerLines({ origin, details, tool }: Summary, width: number, height: number): Line[] {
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
  ].slice(0, height);
}

function scoreLines({ details, score }: Summary, width: number): Line[] {
  const parts = isSolved(details) ? scoreParts(details) : undefined;
  const row = (label: string, figure: string, points?: number): Line =>
    spread([span(label.padEnd(LABEL_WIDTH + 2), 'dim'), figure], points === undefined ? '' : `${points}`, width);
  return [
    row('Length', parts ? `${details.length}, ${againstPar(details)}` : 'gave up', parts?.length),
    row('Time', clockText(details.seconds * 1000), parts?.time),
    row('Keystrokes', `${details.keystrokes}, with ${counted(details.backspaces, 'backspace')}`, parts?.typing),
    ...(parts?.underPar ? [row('Bonus', 'for beating par', parts.underPar)] : []),
    ...(details.hints > 0 ? [row('Hints', `${details.hints} taken`, parts?.hint)] : []),
    ...(details.parSeen ? [row('Par was seen', ' on an earlier try', parts?.parSeen)] : []),
    spread([bold('Score', 'title')], [bold(`${score}`, 'title')], width),
  ];
}

const summaryScreen: Screen<Summary> = {
  help: () => RULES,
  keys: (summary, { profile }) => onceSettled(summary, menuKeys(itemsFor(summary, profile), summary)),
  tickMs: ({ settling }) => settlingWait(settling),
  update: (summary, event) => step({ ...summary, settling: settled(summary.settling, event) }),
  view(summary, { size, profile }) {
    const { origin, art, details, selected } = summary;
    const [picture, heading, answers, bottom] = rows(centredIn(body(size), 100, 26), [
      art.length,
      1,
      'rest',
      Math.max(8, scoreLines(summary, 0).length + 2),
    ]);
    const [left, right] = columns(bottom, ['rest', 36]);
    const painted = art.map((line) => [span(line, isSolved(details) ? 'gold' : 'dim')]);
    const name = origin.kind === 'lesson' ? `Lesson ${origin.number}: ${origin.title}` : `Level ${origin.difficulty}`;
    return {
      title: `REGEX EXPRESS · ${name}`,
      panes: [
        unboxed(centredIn(picture, highest(art.map(({ length }) => length)), art.length), painted),
        unboxed(heading, [centred(headline(summary), heading.width)]),
        box(answers, 'Answers', answerLines(summary, inner(answers).width, inner(answers).height)),
        box(left, 'Your ticket', scoreLines(summary, inner(left).width)),
        whatNextPane(right, itemsFor(summary, profile), selected),
      ],
    };
  },
};

export function summaryScene(game: RegexState, context: Context): Scene {
  const { details, score } = outcomeOf(game);
  const art = context.library
    .asset(isSolved(details) ? 'art/regex-arrival.txt' : 'art/regex-siding.txt')
    .trimEnd()
    .split(/\r?\n/);
  const { origin } = game;
  const due =
    origin.kind === 'lesson' && origin.review
      ? dueLessons(context.profile, readLessons(context.library)).filter((number) => number !== origin.number)
      : [];
  const settling = isSolved(details) ? JUST_OPENED : SETTLED;
  const { tool } = game.solving.challenge;
  return scene(summaryScreen, { origin, details, score, tool, due, art, selected: 0, settling });
}
