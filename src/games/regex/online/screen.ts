import { clockText } from '../../../core/dates.ts';
import type { Effect } from '../../../core/effects.ts';
import { mapBindings } from '../../../core/keys.ts';
import { bold, type Line, span } from '../../../core/line.ts';
import { editorText, editorWith } from '../../../core/line-editor.ts';
import { untilNextBeat } from '../../../core/numbers.ts';
import { leaderboardLines } from '../../../core/online/leaderboard.ts';
import type { Lane } from '../../../core/online/match.ts';
import {
  countdownPane,
  isAway,
  type Live,
  type MatchScreen,
  messagePane,
  ownStatus,
  sendMove,
} from '../../../core/online/screen.ts';
import { body, box, inner, type Pane, type Rect, rows } from '../../../core/pane.ts';
import { type Step, step } from '../../../core/screen.ts';
import { resumeSolving, startSolving } from '../solving/moves.ts';
import { solvingScreen } from '../solving/screen.ts';
import type { Solving } from '../solving/state.ts';
import { solvingView } from '../solving/view.ts';
import { RULES } from '../wording.ts';
import type { RegexView } from './wire.ts';

type LiveDuel = Live<RegexView>;

const TITLE = 'ONLINE · REGEX DUEL';

/** Only a pattern that has run here is sent, so a slow one never reaches the server. */
function report({ ending, editor, lit }: Solving, live: LiveDuel): Effect[] {
  if (ending === 'gave-up') return [sendMove(live, { type: 'give-up' })];
  const pattern = ending ? editorText(editor) : lit?.pattern;
  return pattern ? [sendMove(live, { type: 'pattern', pattern, final: ending === 'solved' })] : [];
}

function reported(before: Solving, { state, effects = [] }: Step<Solving>, live: LiveDuel): Step<Solving> {
  const isNews = state.ending !== before.ending || state.lit?.pattern !== before.lit?.pattern;
  return step(state, ...effects, ...(isNews ? report(state, live) : []));
}

const isClosed = (solving: Solving, live: LiveDuel): boolean =>
  live.watching || live.elapsedMs < 0 || Boolean(solving.ending) || ownStatus(live) !== 'playing';

function rivalsPane(live: LiveDuel, rect: Rect): Pane {
  const progress = ({ status, done }: Lane): number => (status === 'finished' ? Number.MAX_SAFE_INTEGER : done);
  const ranking = live.lanes
    .toSorted((one, other) => progress(other) - progress(one))
    .map(({ id, name, status, done, total }) => {
      const playing = isAway(live, id) ? span('away', 'warn') : span(`${done}/${total}`, 'accent');
      const figure = status === 'finished' ? bold('✓ solved', 'good') : status === 'out' ? span('out', 'dim') : playing;
      return { name, isOwn: id === live.room.you, figure: [figure] };
    });
  const left = `${clockText(Math.max(0, live.match.endsAtMs - live.elapsedMs + 999))} left`;
  return box(rect, left, leaderboardLines(ranking, inner(rect)));
}

function closedLine(solving: Solving, live: LiveDuel): Line {
  const solved = `${live.lanes.filter(({ status }) => status === 'finished').length} of ${live.lanes.length} have solved it.`;
  if (live.watching) return [bold('You are watching. ', 'accent'), solved];
  const words = solving.ending === 'solved' || ownStatus(live) === 'finished' ? '✓ Handed in. ' : 'You gave up. ';
  return [bold(words, 'good'), 'Waiting for the others.'];
}

export const regexScreen: MatchScreen<Solving, RegexView> = {
  open: ({ match }) => resumeSolving({ ...startSolving(match.challenge).state, editor: editorWith(match.pattern) }),
  resend: (solving, live) => step(solving, ...(live.watching || live.elapsedMs < 0 ? [] : report(solving, live))),
  refused: (solving, { message }) =>
    step({ ...solving, ending: undefined, held: undefined, overlay: undefined }, { type: 'notice', text: message }),
  keys: (solving, live, context) =>
    isClosed(solving, live)
      ? []
      : mapBindings(solvingScreen.keys(solving, context), (next) => reported(solving, next, live)),
  update: (solving, event, live, context) =>
    event.type !== 'reply' && isClosed(solving, live)
      ? step(solving)
      : reported(solving, solvingScreen.update(solving, event, context), live),
  help: () => [
    'Everyone has the same puzzle. You see how many samples the others have right, but not their patterns until the end. The best score wins, so a shorter regex can beat a faster one. Enter hands in a working regex for good.',
    'The duel ends after five minutes, or 90 seconds after the first solution.',
    ...RULES.slice(1),
  ],
  tickMs: (_, { elapsedMs }) => untilNextBeat(elapsedMs),
  view(solving, live, context) {
    if (live.elapsedMs < 0) return { title: TITLE, panes: [countdownPane(body(context.size), live)] };
    const closed = isClosed(solving, live);
    const shown = { ...solving, ms: live.elapsedMs, overlay: closed ? undefined : solving.overlay };
    const frame = solvingView(shown, context, { title: TITLE, side: (rect) => rivalsPane(live, rect) });
    if (!closed) return frame;
    const [, bottom] = rows(body(context.size), ['rest', 5]);
    return {
      ...frame,
      panes: [...frame.panes.slice(0, -1), messagePane(bottom, '', [closedLine(solving, live)])],
    };
  },
};
