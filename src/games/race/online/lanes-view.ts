import { clamp } from '../../../common/numbers.ts';
import { ordinal } from '../../../common/text.ts';
import { leaderboardLines, leadersAndNeighbours } from '../../../core/online/leaderboard.ts';
import { isAway, type Live } from '../../../core/online/screen.ts';
import { type Line, span } from '../../../ui/line.ts';
import { box, inner, type Pane, type Rect } from '../../../ui/pane.ts';
import { liveWpm } from '../figures.ts';
import type { Run } from '../rules.ts';
import { type Lane, timedTrackLength, trackPane } from '../view.ts';
import type { RaceView } from './wire.ts';

const BAR_CELLS = 10;

/** In seating order. The player's own is drawn from `run`, which is ahead of what the server has said. */
function trackLanes(run: Run, live: Live<RaceView>): (Lane & { finishWpm: number })[] {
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
export function lanesPane(run: Run, live: Live<RaceView>, rect: Rect, puff: number | undefined): Pane {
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
