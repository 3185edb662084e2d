import { timeLeftText } from '../../../common/dates.ts';
import { untilNextBeat } from '../../../common/numbers.ts';
import { isAway, type Lane, type LiveMatch, type MatchScreen, ownStatus, sendMove } from '../../../core/online.ts';
import { type Context, type Effect, type ScreenEvent, type Step, step } from '../../../core/screen.ts';
import { mapBindings } from '../../../ui/keys.ts';
import { bold, type Line, span } from '../../../ui/line.ts';
import { countdownPane, leaderboardLines, messagePane } from '../../../ui/match-panes.ts';
import { body, box, inner, type Pane, type Rect } from '../../../ui/pane.ts';
import { isSameAnswer } from '../answer.ts';
import { isUnmarked } from '../challenge.ts';
import { boxesWith, resumeSolving, reveal, startSolving } from '../solving/moves.ts';
import { SYNTAX } from '../solving/reference.ts';
import { solvingScreen } from '../solving/screen.ts';
import { answerOf, type Solving } from '../solving/state.ts';
import { layoutOf, solvingView } from '../solving/view.ts';
import { type RegexView, viewSchema } from './wire.ts';

type LiveDuel = LiveMatch<RegexView>;

const TITLE = 'ONLINE · REGEX DUEL';

/** Only a pattern that has run here is sent, so a slow one never reaches the server. */
function movesToSend(solving: Solving, live: LiveDuel): Effect[] {
  if (solving.ending === 'gave-up') return [sendMove(live, { type: 'give-up' })];
  const { pattern, replacement, flags } = (solving.ending ? answerOf(solving) : solving.lit) ?? {};
  const final = solving.ending === 'solved';
  return pattern
    ? [
        sendMove(live, {
          type: 'pattern',
          pattern,
          ...(replacement && { replacement }),
          ...(flags && { flags }),
          final,
        }),
      ]
    : [];
}

function open({ match }: LiveDuel): Step<Solving> {
  return resumeSolving({ ...startSolving(match.challenge).state, ...(match.pattern && boxesWith(match)) });
}

/** What the server has shown since this screen last looked: the marks of a text, or a hidden case. */
function caughtUp(solving: Solving, live: LiveDuel): Step<Solving> | undefined {
  if (isUnmarked(solving.challenge.samples) && !isUnmarked(live.match.challenge.samples)) return open(live);
  const failure = live.match.revealed?.[solving.revealed.length];
  return failure && reveal(solving, failure);
}

function update(solving: Solving, event: ScreenEvent, live: LiveDuel, context: Context): Step<Solving> {
  if (event.type === 'tick') {
    const next = caughtUp(solving, live);
    if (next) return next;
    // The server marks such a text at the first move.
    const awaitsMove = isUnmarked(solving.challenge.samples) && live.elapsedMs >= 0 && ownStatus(live) === 'playing';
    if (awaitsMove) return step(solving, sendMove(live, { type: 'pattern', pattern: '', final: false }));
  }
  if (event.type !== 'reply' && isClosed(solving, live)) return step(solving);
  return withMovesSent(solving, solvingScreen.update(solving, event, context), live);
}

function withMovesSent(before: Solving, { state, effects = [] }: Step<Solving>, live: LiveDuel): Step<Solving> {
  const hasChanged = state.ending !== before.ending || !isSameAnswer(state.lit ?? {}, before.lit ?? {});
  return step(state, ...effects, ...(hasChanged ? movesToSend(state, live) : []));
}

const isClosed = (solving: Solving, live: LiveDuel): boolean =>
  live.watching ||
  live.elapsedMs < 0 ||
  Boolean(solving.ending) ||
  isUnmarked(solving.challenge.samples) ||
  ownStatus(live) !== 'playing';

const timeLeft = (live: LiveDuel): string => timeLeftText(live.match.endsAtMs - live.elapsedMs);

const solvedCount = ({ lanes }: LiveDuel): string =>
  `${lanes.filter(({ status }) => status === 'finished').length} of ${lanes.length}`;

function rivalsPane(live: LiveDuel, rect: Rect): Pane {
  const progress = ({ status, done }: Lane): number => (status === 'finished' ? Number.MAX_SAFE_INTEGER : done);
  const ranking = live.lanes
    .toSorted((one, other) => progress(other) - progress(one))
    .map(({ id, name, status, done, total }) => {
      const playing = isAway(live, id) ? span('away', 'warn') : span(`${done}/${total}`, 'accent');
      const figure = status === 'finished' ? bold('✓ solved', 'good') : status === 'out' ? span('out', 'dim') : playing;
      return { name, isOwn: id === live.room.you, figure: [figure] };
    });
  return box(rect, timeLeft(live), leaderboardLines(ranking, inner(rect), live.elapsedMs));
}

function closedLine(solving: Solving, live: LiveDuel): Line {
  if (live.watching) return [bold('You are watching. ', 'accent'), `${solvedCount(live)} have solved it.`];
  if (isUnmarked(solving.challenge.samples)) return 'Marking the text…';
  const words = solving.ending === 'solved' || ownStatus(live) === 'finished' ? '✓ Handed in. ' : 'You gave up. ';
  return [bold(words, 'good'), 'Waiting for the others.'];
}

export const duelScreen: MatchScreen<Solving, RegexView> = {
  viewSchema,
  open,
  resend: (solving, live) => step(solving, ...(live.watching || live.elapsedMs < 0 ? [] : movesToSend(solving, live))),
  refused: (solving, message) =>
    step({ ...solving, ending: undefined, held: undefined, overlay: undefined, warning: message }),
  keys: (solving, live, context) =>
    isClosed(solving, live)
      ? []
      : mapBindings(solvingScreen.keys(solving, context), (next) => withMovesSent(solving, next, live)),
  update,
  help: () => [
    'Everyone has the same puzzle. You see how many samples the others have right, but not their patterns until the end. The best score wins, so a shorter regex can beat a faster one. Enter hands in a working regex for good.',
    'The duel ends after five minutes, or 90 seconds after the first solution.',
    'A lesson has hidden cases too. If your regex fails one when you hand it in, that case joins your screen and you play on.',
    SYNTAX,
  ],
  tickMs: (solving, live) => (caughtUp(solving, live) ? 1 : untilNextBeat(live.elapsedMs)),
  view(solving, live, context) {
    if (live.elapsedMs < 0) return { title: TITLE, panes: [countdownPane(body(context.size), live)] };
    const closed = isClosed(solving, live);
    const shown = { ...solving, ms: live.elapsedMs, overlay: closed ? undefined : solving.overlay };
    const { input, side, spare } = layoutOf(shown, context);
    // A watcher types nothing, so the players take the input's place wherever that shows more of them.
    const listsBelow = live.watching && (!side || (spare !== undefined && live.lanes.length > inner(side).height));
    const drawn = solvingView(shown, context, {
      title: TITLE,
      side: (rect) => (listsBelow ? box(rect, 'Solved', [solvedCount(live)]) : rivalsPane(live, rect)),
      sideInBrief: timeLeft(live),
    });
    const frame = live.watching ? { ...drawn, status: `Watching · Par ${solving.challenge.par}` } : drawn;
    if (!closed) return frame;
    if (listsBelow) {
      const below = { ...input, height: input.height + (spare?.height ?? 0) };
      return { ...frame, panes: [...frame.panes.slice(0, spare ? -2 : -1), rivalsPane(live, below)] };
    }
    return {
      ...frame,
      panes: [...frame.panes.slice(0, -1), messagePane(input, '', [closedLine(solving, live)])],
    };
  },
};
