import { untilNextBeat } from '../../../common/numbers.ts';
import { type MatchScreen, sendMove } from '../../../core/online/screen.ts';
import { type Binding, type Context, type Step, step } from '../../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys } from '../../../ui/keys.ts';
import { editorKeys, editorText, editorWith, typing } from '../../../ui/line-editor.ts';
import { inner, lastTop, positionKeys } from '../../../ui/pane.ts';
import { POINTS, TRIES } from './match.ts';
import { type Answering, canAnswer, type LiveQuiz, quizView, RULE, riddlePane } from './view.ts';
import { GUESS_LENGTH, type QuizView } from './wire.ts';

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
  open: (live) => step(blank(live)),
  resend: (answering) => step(answering),
  refused: (answering, { message }) => step({ ...answering, remark: message }),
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
