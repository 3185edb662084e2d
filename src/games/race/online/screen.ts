import { clockText } from '../../../common/dates.ts';
import { untilNextBeat } from '../../../common/numbers.ts';
import { capitalised } from '../../../common/text.ts';
import { SMALL_ROOM } from '../../../core/online/limits.ts';
import { type Live, type MatchScreen, ownStatus, roomStatus, sendMove } from '../../../core/online/screen.ts';
import { type Context, type Step, step } from '../../../core/screen.ts';
import { bold, type Line, paragraph } from '../../../ui/line.ts';
import { body, box, type Frame, type Pane, rows, type Size } from '../../../ui/pane.ts';
import { isAscii } from '../plain-forms.ts';
import { ERROR_RULE_TEXT } from '../play.ts';
import { finishTime, isComplete, labelOf, newRun, press, type Run, typeKeys } from '../rules.ts';
import { typeEvent, typingKeys } from '../typing.ts';
import { passagePane, statusPane } from '../view.ts';
import { lanesPane } from './lanes-view.ts';
import { KEYS_PER_MESSAGE, type RaceView } from './wire.ts';

type LiveRace = Live<RaceView>;

/** The run is kept here too, so that typing shows at once. The server's own is the one that counts. */
interface Racing {
  run: Run;
  keys: readonly string[];
  sent: number;
  /** Keys wait for this to run out, which keeps the fastest typist inside the server's rate. */
  restMs: number;
}

const BETWEEN_MESSAGES_MS = 25;
const AFTER_REFUSAL_MS = 500;
const NOT_IN_ASCII = 'This screen is in plain ASCII, which lacks some letters of this text. Turn that off in Options.';

function flush(racing: Racing, live: LiveRace): Step<Racing> {
  const { keys, sent, restMs } = racing;
  if (sent === keys.length || restMs > 0) return step(racing);
  const batch = keys.slice(sent, sent + KEYS_PER_MESSAGE);
  const message = sendMove(live, { type: 'keys', from: sent, keys: batch.join('') });
  return step({ ...racing, sent: sent + batch.length, restMs: BETWEEN_MESSAGES_MS }, message);
}

const isOver = ({ run }: Racing, live: LiveRace): boolean =>
  finishTime(run, live.elapsedMs) !== undefined || ownStatus(live) !== 'playing';
const takesKeys = (racing: Racing, live: LiveRace): boolean =>
  !live.watching && live.elapsedMs >= 0 && !isOver(racing, live);

function applyKeys(racing: Racing, keys: readonly string[], live: LiveRace): Step<Racing> {
  if (!takesKeys(racing, live)) return step(racing);
  const { run, pressed } = typeKeys(racing.run, keys, live.elapsedMs);
  return flush({ ...racing, run, keys: [...racing.keys, ...pressed] }, live);
}

function watcherPanes(run: Run, live: LiveRace, size: Size, puff: number | undefined): Pane[] {
  const { length } = live.lanes;
  const area = body(size);
  if (length > 12) return [lanesPane(run, live, area, puff)];
  const [track, text] = rows(area, [(length * 2 <= area.height - 10 ? length * 2 : length) + 2, 'rest']);
  return [lanesPane(run, live, track, puff), passagePane(run, text, labelOf(run.raceText), false)];
}

function view(racing: Racing, live: LiveRace, { size, settings }: Context): Frame {
  const { run } = racing;
  const { elapsedMs, lanes, watching } = live;
  const title = `ONLINE · TYPE RACE · ${capitalised(run.raceText.mode)}`;
  const puff = settings.animation ? Math.max(0, Math.floor(elapsedMs / 250)) : undefined;
  if (watching) {
    const clock = elapsedMs < 0 ? `departing in ${Math.ceil(-elapsedMs / 1000)}` : clockText(elapsedMs);
    return { title, status: `Watching · ${clock}`, panes: watcherPanes(run, live, size, puff) };
  }
  const mostRows = SMALL_ROOM + Math.floor((size.height - 24) * 0.75);
  const [track, text, status] = rows(body(size), [
    (lanes.length <= size.height / 6 ? lanes.length * 2 : Math.min(lanes.length, mostRows)) + 2,
    'rest',
    3,
  ]);
  const waiting: Line = [
    bold(isComplete(run) ? '✓ Arrived! ' : 'Your race is over. ', 'good'),
    'Waiting for the others.',
  ];
  const passage = passagePane(run, text, labelOf(run.raceText), !isOver(racing, live));
  const isUnreadable = settings.ascii && !isAscii(run.raceText.text) && elapsedMs < 0;
  return {
    title,
    status: roomStatus(live) || undefined,
    panes: [
      lanesPane(run, live, track, puff),
      isUnreadable ? box(text, 'Warning', paragraph(NOT_IN_ASCII, text.width - 4, 'warn')) : passage,
      isOver(racing, live) ? box(status, '', [waiting]) : statusPane(run, elapsedMs, status),
    ],
  };
}

export const raceScreen: MatchScreen<Racing, RaceView> = {
  open({ match }) {
    const keys = [...match.keys];
    return step({
      run: keys.reduce((run, key) => press(run, key, 0), newRun(match.course)),
      keys,
      sent: keys.length,
      restMs: 0,
    });
  },
  resend: (racing, live) => flush({ ...racing, sent: Math.min(racing.keys.length, [...live.match.keys].length) }, live),
  refused: (racing) => step({ ...racing, sent: 0, restMs: AFTER_REFUSAL_MS }),
  keys: (racing, live) =>
    takesKeys(racing, live) ? typingKeys(racing.run, (keys) => applyKeys(racing, keys, live)) : [],
  update: (racing, event, live) =>
    event.type === 'tick'
      ? flush({ ...racing, restMs: racing.restMs - event.ms }, live)
      : typeEvent(racing, event, (keys) => applyKeys(racing, keys, live)),
  help: ({ match }) => [
    `Everyone types the same text, from one countdown, and the highest speed wins. ${ERROR_RULE_TEXT[match.course.errors ?? 'fix']}`,
    'The server keeps the clock, so it runs on under Help. Once someone is done, a player who gets no further for 15 seconds is not waited for.',
  ],
  tickMs: ({ keys, sent, restMs }, { elapsedMs }) =>
    sent < keys.length ? Math.max(1, restMs) : Math.min(250, untilNextBeat(elapsedMs)),
  view,
};
