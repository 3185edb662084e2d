import { bold } from '../../../core/line.ts';
import { untilNextBeat } from '../../../core/numbers.ts';
import { isAway, type Live, type MatchScreen, ownStatus, sendMove } from '../../../core/online/screen.ts';
import { body, box, rows } from '../../../core/pane.ts';
import { type Step, step } from '../../../core/screen.ts';
import { capitalised } from '../../../core/text.ts';
import { liveWpm } from '../figures.ts';
import { passagePane } from '../passage-view.ts';
import { finishTime, isComplete, newRun, press, type Run } from '../rules.ts';
import { type Lane, statusPane, timedTrackLength, trackPane } from '../track-view.ts';
import { typeEvent, typingKeys } from '../typing-input.ts';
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

function flush(racing: Racing, live: LiveRace): Step<Racing> {
  const { keys, sent, restMs } = racing;
  if (sent === keys.length || restMs > 0) return step(racing);
  const batch = keys.slice(sent, sent + KEYS_PER_MESSAGE);
  const message = sendMove(live, { type: 'keys', from: sent, keys: batch.join('') });
  return step({ ...racing, sent: sent + batch.length, restMs: BETWEEN_MESSAGES_MS }, message);
}

const isOver = ({ run }: Racing, live: LiveRace): boolean =>
  finishTime(run, live.elapsedMs) !== undefined || ownStatus(live) !== 'playing';

function typeKeys(racing: Racing, keys: readonly string[], live: LiveRace): Step<Racing> {
  if (live.elapsedMs < 0 || isOver(racing, live)) return step(racing);
  const run = keys.reduce((pressed, key) => press(pressed, key, live.elapsedMs), racing.run);
  return flush({ ...racing, run, keys: [...racing.keys, ...keys] }, live);
}

function lanesOf({ run }: Racing, live: LiveRace): Lane[] {
  const length = run.raceText.seconds ? timedTrackLength(run.raceText.seconds, 100) : run.target.length;
  return live.lanes.map(({ id, name, status, done, wpm = 0 }) => {
    const own = id === live.room.you;
    const speed = `${own && status === 'playing' ? Math.round(liveWpm(run, live.elapsedMs)) : wpm} wpm`;
    const note = status === 'out' ? 'out' : status === 'finished' ? `✓ ${speed}` : isAway(live, id) ? 'away' : speed;
    return { name, kind: own ? 'own' : 'rival', progress: (own ? run.done : done) / length, note };
  });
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
    live.elapsedMs < 0 || isOver(racing, live) ? [] : typingKeys(racing.run, (keys) => typeKeys(racing, keys, live)),
  update: (racing, event, live) =>
    event.type === 'tick'
      ? flush({ ...racing, restMs: racing.restMs - event.ms }, live)
      : typeEvent(racing, event, (keys) => typeKeys(racing, keys, live)),
  help: () => [
    'Everyone types the same text, from one countdown. From a mistake on, what you type shows red and underlined until you delete back to it. The highest speed wins.',
    'The server keeps the clock, so it runs on under Help. Once someone is done, a player who gets no further for 15 seconds is not waited for.',
  ],
  tickMs: ({ keys, sent, restMs }, { elapsedMs }) =>
    sent < keys.length ? Math.max(1, restMs) : Math.min(250, untilNextBeat(elapsedMs)),
  view(racing, live, { size, settings }) {
    const { run } = racing;
    const count = live.lanes.length;
    const [track, text, gauges] = rows(body(size), [(count <= size.height / 6 ? count * 2 : count) + 2, 'rest', 3]);
    const waiting = [bold(isComplete(run) ? '✓ Arrived! ' : 'Your race is over. ', 'good'), 'Waiting for the others.'];
    return {
      title: `ONLINE · TYPE RACE · ${capitalised(run.raceText.mode)}`,
      panes: [
        trackPane(
          lanesOf(racing, live),
          track,
          settings.animation ? Math.max(0, Math.floor(live.elapsedMs / 250)) : undefined,
        ),
        passagePane(run, text, 'Passage', !isOver(racing, live)),
        isOver(racing, live) ? box(gauges, '', [waiting]) : statusPane(run, live.elapsedMs, gauges),
      ],
    };
  },
};
