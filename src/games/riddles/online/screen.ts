import { timeLeftText } from '../../../common/dates.ts';
import { untilNextBeat } from '../../../common/numbers.ts';
import { counted, truncate } from '../../../common/text.ts';
import { isAway, type LiveMatch, type MatchScreen, sendMove } from '../../../core/online.ts';
import { type Binding, type Context, type Step, step } from '../../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys, giveUpQuestion } from '../../../ui/keys.ts';
import { bold, type Line, paragraph, span } from '../../../ui/line.ts';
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
import { riddleLines } from '../view.ts';
import { GUESS_LENGTH, POINTS, type QuizView, TRIES, viewSchema } from './match.ts';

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

function canAnswer({ match: { own, solution }, elapsedMs }: LiveQuiz): boolean {
  return elapsedMs >= 0 && !solution && (own?.triesLeft ?? 0) > 0;
}

function layout({ watching }: LiveQuiz, size: Size): { left: Rect; right: Rect; input: Rect } {
  const [top, input] = rows(body(size), ['rest', watching ? 0 : 4]);
  const [left, right] = columns(top, ['rest', Math.floor(size.width * (size.width >= 110 ? 0.48 : 0.4))]);
  return { left, right, input };
}

function riddlePane(live: LiveQuiz, size: Size): { rect: Rect; lines: Line[] } {
  const { tip, solution } = live.match;
  const rect = layout(live, size).left;
  const { width } = inner(rect);
  if (!solution) return { rect, lines: riddleLines(live.match, tip === undefined ? [] : [tip], width) };
  const answer = [
    ...paragraph(`The answer: ${solution.answer}`, width, 'good'),
    ...(solution.why ? paragraph(solution.why, width, 'accent') : []),
  ];
  return { rect, lines: ['', ...answer, ...riddleLines(live.match, [], width)] };
}

function standingsPane(live: LiveQuiz, rect: Rect): Pane {
  const { lanes, match, room } = live;
  const gains = new Map(match.solution?.gains);
  const ranking = lanes
    .toSorted((one, other) => other.done - one.done)
    .map(({ id, name, status, done }): Ranked => {
      const mark =
        status === 'finished'
          ? bold('✓', 'good')
          : status === 'out'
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
    : `${solved} of ${lanes.length} ${solved === 1 ? 'has' : 'have'} it`;
  // Counted back from the next riddle, so that the standings open on the leaders.
  return box(rect, label, leaderboardLines(ranking, inner(rect), live.elapsedMs - match.endsAtMs));
}

function verdictLine({ givingUp, remark }: Answering, live: LiveQuiz): Line {
  const { own, solution } = live.match;
  const { misses = [], triesLeft = 0, points } = own ?? {};
  const waiting = solution ? '' : ' Waiting for the others.';
  if (points !== undefined) return [bold(`✓ Right, for ${points} points!`, 'good'), waiting];
  if (solution) return [bold('✗ No points this time.', 'bad')];
  const miss = misses.length > 0 ? `✗ Not "${truncate(misses.at(-1) ?? '', 30)}". ` : '';
  if (triesLeft === 0) return [bold(`${miss}You are out of this one.`, 'bad'), waiting];
  if (givingUp) return giveUpQuestion('gives up', 'Give up this riddle?');
  if (remark) return [bold(`~ ${remark}`, 'warn')];
  return miss
    ? [bold(`${miss}${counted(triesLeft, 'try', 'tries')} left.`, 'bad')]
    : [span(`You have ${counted(triesLeft, 'try', 'tries')}. ${RULE}`, 'accent')];
}

function quizView(answering: Answering, live: LiveQuiz, size: Size): Frame {
  const { number, count, endsAtMs, solution } = live.match;
  if (live.elapsedMs < 0) return { title: 'ONLINE · RIDDLES', panes: [countdownPane(body(size), live, [RULE])] };
  const { right, input } = layout(live, size);
  const { rect, lines } = riddlePane(live, size);
  const leftMs = Math.max(0, endsAtMs - live.elapsedMs);
  const label = solution
    ? `${number < count ? 'Next riddle' : 'Results'} in ${Math.ceil(leftMs / 1000)}`
    : timeLeftText(leftMs);
  const riddle = scrolledBox(rect, label, lines, answering.top);
  const editor = canAnswer(live) ? editorLine(answering.editor, inner(input).width) : '';
  return {
    title: `ONLINE · RIDDLES · ${number} of ${count}`,
    status: roomStatus(live),
    panes: [
      !solution && leftMs <= WARNING_MS ? { ...riddle, label: [bold(`${riddle.label}!`, 'bad')] } : riddle,
      standingsPane(live, right),
      ...(live.watching ? [] : [box(input, 'Your answer', [editor, verdictLine(answering, live)])]),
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

function submit(answering: Answering, live: LiveQuiz): Step<Answering> {
  const guess = editorText(answering.editor);
  if (guess.trim() === '') return step({ ...answering, remark: 'Type your answer first. F8 gives up this riddle.' });
  return step(
    { ...answering, editor: editorWith(), remark: undefined },
    sendMove(live, { type: 'guess', riddle: answering.number, guess }),
  );
}

function keys(answering: Answering, live: LiveQuiz, { size }: Context): Binding<Answering>[] {
  const { rect, lines } = riddlePane(live, size);
  const range = { position: answering.top, last: lastTop(lines, rect), page: inner(rect).height };
  const scroll = positionKeys('scroll', range, (top) => step({ ...answering, top })).slice(0, 2);
  if (!canAnswer(live)) return scroll;
  const asking = (givingUp: boolean): Answering => ({ ...answering, givingUp });
  if (answering.givingUp)
    return giveUpKeys(
      () => step(asking(false), sendMove(live, { type: 'give-up' })),
      () => step(asking(false)),
    );
  return [
    { keys: ['enter'], label: 'answer', run: () => submit(answering, live) },
    { keys: [GIVE_UP_KEY], label: 'give up', run: () => step(asking(true)) },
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
    return canAnswer(live) && !answering.givingUp ? typing(answering, event, GUESS_LENGTH) : step(answering);
  },
  view: (answering, live, { size }) => quizView(current(answering, live), live, size),
  help: () => [
    `Everyone gets the same riddle at once, with ${TRIES} tries, or one if it offers choices. ${RULE} A tip comes at half time. Nobody sees your guesses.`,
    `A right answer earns from ${POINTS.most} points down to ${POINTS.least} as the time runs out, less ${POINTS.miss} for each miss. A riddle closes early once everyone has done with it.`,
    'The server keeps the clock, so it runs on under Help.',
  ],
  tickMs: (_, { match, elapsedMs }) => untilNextBeat(elapsedMs < 0 ? elapsedMs : elapsedMs - match.endsAtMs),
};
