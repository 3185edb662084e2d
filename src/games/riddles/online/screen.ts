import { timeLeftText } from '../../../common/dates.ts';
import { untilNextBeat } from '../../../common/numbers.ts';
import { counted, pad, truncate } from '../../../common/text.ts';
import { isAway, type LiveMatch, type MatchScreen, sendMove } from '../../../core/online.ts';
import { type Binding, type Context, type Step, step } from '../../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys, giveUpQuestion } from '../../../ui/keys.ts';
import { bold, hanging, type Line, paragraph, span, spread } from '../../../ui/line.ts';
import { type Editor, editorKeys, editorLine, editorText, editorWith, typing } from '../../../ui/line-editor.ts';
import { countdownPane, leaderboardLines, type Ranked, roomStatus } from '../../../ui/match-panes.ts';
import {
  body,
  box,
  columns,
  type Frame,
  inner,
  lastTop,
  type Pane,
  positionKeys,
  type Rect,
  rows,
  type Size,
  scrolledBox,
} from '../../../ui/pane.ts';
import { LONGEST_CHOICE, labelsOf } from '../answers.ts';
import { choiceAdvice, choiceKeys } from '../choice-list.ts';
import { riddleLines } from '../view.ts';
import { POINTS, TRIES } from './match.ts';
import { type QuizView, type Tally, viewSchema } from './view.ts';

type LiveQuiz = LiveMatch<QuizView>;

/** What this player has typed for one riddle. */
interface Answering {
  /** The riddle's number. */
  number: number;
  editor: Editor;
  givingUp: boolean;
  /** Why the server turned the last guess away at no cost. */
  remark?: string;
  /** The first line shown of a riddle too long for its pane. */
  top: number;
}

const RULE = 'The sooner you answer rightly, the more you score.';
const WARNING_MS = 5000;
const GUESS_LENGTH = 80;

const isHost = ({ room }: LiveQuiz): boolean => room.you === room.host;

function canAnswer({ match: { own, solution }, elapsedMs }: LiveQuiz): boolean {
  return elapsedMs >= 0 && !solution && (own?.triesLeft ?? 0) > 0;
}

const BAR_WIDTH = 8;

function tallyLines(tally: Tally, { choices }: QuizView, width: number): Line[] {
  const labels = choices ? labelsOf(choices) : [];
  const most = Math.max(1, ...tally.map(({ count }) => count));
  return tally.flatMap(({ answer, count, right }, index) => {
    const tone = right ? 'good' : 'plain';
    const label = bold(`${right ? '✓' : '✗'} ${choices ? `${labels[index]}) ` : ''}`, right ? 'good' : 'bad');
    const bar = pad('█'.repeat(Math.ceil((BAR_WIDTH * count) / most)), BAR_WIDTH);
    const figure = [span(bar, right ? 'good' : 'bad'), bold(`${count}`.padStart(3), tone)];
    const [first = '', ...rest] = hanging(label, answer, width - BAR_WIDTH - 4, tone);
    return [spread(first, figure, width), ...rest];
  });
}

function paneLines({ match }: LiveQuiz, { width, height }: Size): Line[] {
  const { name, riddle, tip, solution, own } = match;
  if (!solution) return riddleLines(match, tip === undefined ? [] : [tip], width, own?.chosen);
  const rights = solution.tally?.flatMap(({ answer, right }) => (right ? answer : [])) ?? [solution.answer];
  const answer = [
    ...paragraph(`The answer: ${rights.join(', or ')}`, width, 'good'),
    ...(solution.why ? paragraph(solution.why, width, 'accent') : []),
    ...(solution.tally ? ['', ...tallyLines(solution.tally, match, width)] : []),
  ];
  const asked = riddleLines({ name, riddle }, [], width);
  // Nobody scrolls at a projector, so it is the riddle that gives way.
  return asked.length + answer.length < height ? [...asked, '', ...answer] : [...answer, '', ...asked];
}

/** The standings give up their pane to choices or a tally that would not fit beside them. */
function layout(live: LiveQuiz, size: Size): { left: Rect; lines: Line[]; right?: Rect; input: Rect } {
  const [top, input] = rows(body(size), ['rest', live.watching ? 0 : 4]);
  const [left, right] = columns(top, ['rest', Math.floor(size.width * (size.width >= 110 ? 0.48 : 0.4))]);
  const lines = paneLines(live, inner(left));
  const isCrowded = (live.match.choices || live.match.solution?.tally) && lastTop(lines, left) > 0;
  return isCrowded ? { left: top, lines: paneLines(live, inner(top)), input } : { left, lines, right, input };
}

function standingsPane(live: LiveQuiz, rect: Rect): Pane {
  const { lanes, match, room } = live;
  const gains = new Map(match.solution?.gains);
  // Until then, a lane tells only that a choice was made. Beside a tally, no cross points to whose a miss was.
  const isSecret = match.choices && !match.solution;
  const ranking = lanes
    .toSorted((one, other) => other.done - one.done)
    .map(({ id, name, status, done }): Ranked => {
      const mark =
        status === 'finished'
          ? isSecret
            ? bold('*', 'accent')
            : bold('✓', 'good')
          : status === 'out' && !match.solution?.tally
            ? span('✗', 'dim')
            : isAway(live, id)
              ? span('?', 'warn')
              : undefined;
      const gain = gains.get(id);
      return {
        name,
        isOwn: id === room.you,
        mark,
        figure: [span(gain ? `+${gain} ` : '', 'good'), span(`${done}`.padStart(4), 'accent')],
      };
    });
  const solved = lanes.filter(({ status }) => status === 'finished').length;
  const label = match.solution
    ? `Standings · ${solved} got it`
    : `${solved} of ${lanes.length} ${solved === 1 ? 'has' : 'have'} ${isSecret ? 'chosen' : 'it'}`;
  // Counted back from the next riddle, so that the standings open on the leaders.
  return box(rect, label, leaderboardLines(ranking, inner(rect), live.elapsedMs - match.endsAtMs));
}

function verdictLine({ givingUp, remark }: Answering, live: LiveQuiz): Line {
  const { own, solution, choices, severalRight = false } = live.match;
  const { misses = [], triesLeft = 0, points, chosen } = own ?? {};
  const waiting = solution ? '' : ' Waiting for the others.';
  if (points !== undefined) return [bold(`✓ Right, for ${points} points!`, 'good'), waiting];
  const choice = chosen && `You chose "${truncate(chosen, 30)}".`;
  if (solution) return [bold(`✗ ${choice ? `${choice} ` : ''}No points this time.`, 'bad')];
  if (choice) return [bold(choice, 'accent'), waiting];
  const miss = misses.length > 0 ? `✗ Not "${truncate(misses.at(-1) ?? '', 30)}". ` : '';
  if (triesLeft === 0) return [bold(`${miss}You are out of this one.`, 'bad'), waiting];
  if (givingUp) return giveUpQuestion('gives up', 'Give up this riddle?');
  if (remark) return [bold(`~ ${remark}`, 'warn')];
  if (choices) return [span(choiceAdvice(choices, severalRight), 'accent')];
  return miss
    ? [bold(`${miss}${counted(triesLeft, 'try', 'tries')} left.`, 'bad')]
    : [span(`You have ${counted(triesLeft, 'try', 'tries')}. ${RULE}`, 'accent')];
}

function quizView(answering: Answering, live: LiveQuiz, size: Size): Frame {
  const { number, count, endsAtMs, solution, paced, choices, exact } = live.match;
  if (live.elapsedMs < 0) return { title: 'ONLINE · RIDDLES', panes: [countdownPane(body(size), live, [RULE])] };
  const { left, lines, right, input } = layout(live, size);
  const leftMs = Math.max(0, endsAtMs - live.elapsedMs);
  const when = paced
    ? `when ${isHost(live) ? 'you press Enter' : 'the host is ready'}`
    : `in ${Math.ceil(leftMs / 1000)}`;
  const label = solution ? `${number < count ? 'Next riddle' : 'Results'} ${when}` : timeLeftText(leftMs);
  const wanted = choices ? 'Your choice' : exact ? 'Your exact answer: capitals and signs count' : 'Your answer';
  const riddle = scrolledBox(left, label, lines, answering.top);
  const editor = canAnswer(live) ? editorLine(answering.editor, inner(input).width) : '';
  return {
    title: `ONLINE · RIDDLES · ${number} of ${count}`,
    status: roomStatus(live),
    panes: [
      !solution && leftMs <= WARNING_MS ? { ...riddle, label: [bold(`${riddle.label}!`, 'bad')] } : riddle,
      ...(right ? [standingsPane(live, right)] : []),
      ...(live.watching ? [] : [box(input, wanted, [editor, verdictLine(answering, live)])]),
    ],
  };
}

const blank = ({ match: { number } }: LiveQuiz): Answering => ({
  number,
  editor: editorWith(),
  givingUp: false,
  top: 0,
});

/** What was typed for one riddle does not carry over to the next. */
const current = (answering: Answering, live: LiveQuiz): Answering =>
  answering.number === live.match.number ? answering : blank(live);

function submit(answering: Answering, guess: string, live: LiveQuiz): Step<Answering> {
  if (guess.trim() === '') return step({ ...answering, remark: 'Type your answer first. F8 gives up this riddle.' });
  return step(
    { ...answering, editor: editorWith(), remark: undefined },
    sendMove(live, { type: 'guess', riddle: answering.number, guess }),
  );
}

function hostKeys(answering: Answering, live: LiveQuiz): Binding<Answering>[] {
  const { paced, solution, number, count } = live.match;
  if (!paced || !isHost(live) || live.elapsedMs < 0) return [];
  const send = (type: string): Step<Answering> => step(answering, sendMove(live, { type, riddle: number }));
  if (!solution) return [{ keys: ['f4'], label: 'show the answer', run: () => send('reveal') }];
  // An Enter that comes too late for the host's own answer must not skip the solution.
  const run = (): Step<Answering> =>
    editorText(answering.editor) === '' ? send('next') : step({ ...answering, editor: editorWith() });
  return [{ keys: ['enter'], label: number < count ? 'next riddle' : 'results', run }];
}

function keys(answering: Answering, live: LiveQuiz, { size }: Context): Binding<Answering>[] {
  const { left, lines } = layout(live, size);
  const range = { position: answering.top, last: lastTop(lines, left), page: inner(left).height };
  const scroll = positionKeys('scroll', range, (top) => step({ ...answering, top })).slice(0, 2);
  if (!canAnswer(live)) return [...hostKeys(answering, live), ...scroll];
  const asking = (givingUp: boolean): Answering => ({ ...answering, givingUp });
  if (answering.givingUp)
    return giveUpKeys(
      () => step(asking(false), sendMove(live, { type: 'give-up' })),
      () => step(asking(false)),
    );
  return [
    { keys: ['enter'], label: 'answer', run: () => submit(answering, editorText(answering.editor), live) },
    ...choiceKeys(live.match.choices, (choice) => submit(answering, choice, live)),
    { keys: [GIVE_UP_KEY], label: 'give up', run: () => step(asking(true)) },
    ...hostKeys(answering, live),
    ...scroll,
    ...editorKeys(answering.editor, (editor) => step({ ...answering, editor })),
  ];
}

export const quizScreen: MatchScreen<Answering, QuizView> = {
  viewSchema,
  open: (live) => step(blank(live)),
  refused: (answering, message) => step({ ...answering, remark: message }),
  keys: (answering, live, context) => keys(current(answering, live), live, context),
  update(before, event, live) {
    const answering = current(before, live);
    const limit = live.match.choices || live.match.exact ? LONGEST_CHOICE : GUESS_LENGTH;
    return canAnswer(live) && !answering.givingUp ? typing(answering, event, limit) : step(answering);
  },
  view: (answering, live, { size }) => quizView(current(answering, live), live, size),
  help: () => [
    `Everyone gets the same riddle at once, with ${TRIES} tries, or one if it offers choices. ${RULE} A tip comes at half time. Other players are never shown whose a wrong answer was, but the host can save every answer with its name.`,
    `A right answer earns from ${POINTS.most} points down to ${POINTS.least} as the time runs out, less ${POINTS.miss} for each miss. A riddle closes early once everyone has done with it.`,
    'A choice is marked only once the riddle has closed. In a paced quiz the host then moves on, and may close a riddle early.',
    'The server keeps the clock, so it runs on under Help.',
  ],
  tickMs: (_, { match, elapsedMs }) => untilNextBeat(elapsedMs < 0 ? elapsedMs : elapsedMs - match.endsAtMs),
};
