import { clockText } from '../../../common/dates.ts';
import { clamp, untilNextBeat } from '../../../common/numbers.ts';
import { capitalised, ordinal } from '../../../common/text.ts';
import { isAway, type LiveMatch, type MatchScreen, ownStatus, SMALL_ROOM, sendMove } from '../../../core/online.ts';
import { type Context, type Step, step } from '../../../core/screen.ts';
import { bold, type Line, paragraph, span } from '../../../ui/line.ts';
import { leaderboardLines, leadersAndNeighbours, roomStatus } from '../../../ui/match-panes.ts';
import { body, box, type Frame, inner, type Pane, type Rect, rows, type Size } from '../../../ui/pane.ts';
import { liveWpm } from '../figures.ts';
import { isAscii } from '../plain-forms.ts';
import { ERROR_RULE_TEXT } from '../play.ts';
import { finishTime, isComplete, labelOf, newRun, press, type Run, typeKeys } from '../rules.ts';
import { typeEvent, typingKeys } from '../typing.ts';
import { passagePane, statusPane, type Train, timedTrackLength, trackPane } from '../view.ts';
import { KEYS_PER_MESSAGE, type RaceView, viewSchema } from './match.ts';

type LiveRace = LiveMatch<RaceView>;

const BAR_CELLS = 10;

/** In seating order. The player's own is drawn from `run`, which is ahead of what the server has said. */
function trackLanes(run: Run, live: LiveRace): (Train & { finishWpm: number })[] {
  const length = run.raceText.seconds ? timedTrackLength(run.raceText.seconds, 100) : run.target.length;
  return live.lanes.map(({ id, name, status, done, wpm = 0 }) => {
    const own = id === live.room.you;
    const speed = `${own && status === 'playing' ? Math.round(liveWpm(run, live.elapsedMs)) : wpm} wpm`;
    const note = status === 'out' ? 'out' : status === 'finished' ? `✓ ${speed}` : isAway(live, id) ? 'away' : speed;
    return {
      name,
      kind: own ? 'own' : 'rival',
      progress: (own ? run.done : done) / length,
      note,
      finishWpm: status === 'finished' ? wpm : 0,
    };
  });
}

function bar(progress: number): Line {
  const full = Math.round(clamp(progress, 0, 1) * BAR_CELLS);
  return [span('█'.repeat(full), 'accent'), span('░'.repeat(BAR_CELLS - full), 'dim')];
}

/** Trains while they fit. In a crowd a racer sees the leaders and their neighbours, and a watcher sees everyone. */
function lanesPane(run: Run, live: LiveRace, rect: Rect, puff: number | undefined): Pane {
  const lanes = trackLanes(run, live);
  const area = inner(rect);
  if (lanes.length <= area.height) return trackPane(lanes, rect, puff);
  const ranked = lanes.toSorted((one, other) => other.progress - one.progress || other.finishWpm - one.finishWpm);
  if (live.watching) {
    const ranking = ranked.map(({ name, progress, note }) => ({
      name,
      isOwn: false,
      figure: [...bar(progress), note.padStart(10)],
    }));
    return box(rect, `Track · ${lanes.length} trains`, leaderboardLines(ranking, area, live.elapsedMs));
  }
  const own = ranked.findIndex(({ kind }) => kind === 'own');
  const shown = leadersAndNeighbours(ranked.length, own, area.height).flatMap((index) => {
    const lane = ranked[index ?? -1];
    return lane ? { ...lane, name: `${`${(index ?? 0) + 1}`.padStart(2)} ${lane.name}`.padEnd(16) } : [];
  });
  return { ...trackPane(shown, rect, puff), label: `Track · you are ${ordinal(own + 1)} of ${lanes.length}` };
}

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
  viewSchema,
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
