// The Grand Tour as a game. One play is one visit to a station, and the map is its lobby.
import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import { seededRandom } from '../../common/random.ts';
import type { Frame } from '../../core/frame.ts';
import { defineGame, type Game, type GameEntry, type Suspension, type TourStop } from '../../core/game.ts';
import type { Outcome } from '../../core/result.ts';
import { boundedText } from '../../core/schemas.ts';
import { type Context, type Screen, step } from '../../core/screen.ts';
import { type ActiveGame, stopRunner } from '../route.ts';
import { mapScene } from './map.ts';
import {
  detailsSchema,
  learn,
  type Progress,
  progressSchema,
  starsText,
  type TourDetails,
  tourProgress,
} from './progress.ts';
import { isReached, nextStation, readStations, type Station, starsFor } from './stations.ts';
import { summaryOf } from './summary.ts';

interface Visit {
  station: Station;
  stop: TourStop;
  active?: ActiveGame;
  /** Present once it is over. */
  details?: TourDetails;
}

function ended({ station, stop }: Visit, stars: number, remark: string, wentRound = false): Visit {
  const line = stars > 0 && !station.word ? { line: station.line.id } : {};
  return { station, stop, details: { station: station.id, stars, remark, ...line, ...(wentRound && { wentRound }) } };
}

const forfeited = (visit: Visit): Visit => ended(visit, 0, 'You left before the end.');

const atStop = stopRunner<Visit>({
  gameOf: ({ stop }) => stop.game,
  after(visit, ending) {
    if (ending === 'forfeited') return forfeited(visit);
    const { figures, remark } = visit.stop.judge(ending.state);
    return ended(visit, starsFor(visit.station, figures), remark);
  },
});

const playScreen: Screen<Visit> = {
  keys: (visit, context) => (visit.active ? atStop.keys(visit, context) : []),
  update: (visit, event, context) => (visit.active ? atStop.update(visit, event, context) : step(visit)),
  tickMs: (visit, context) => visit.active && atStop.tickMs(visit, context),
  view(visit, context) {
    const { name, goals } = visit.station;
    const { status, panes }: Frame = visit.active ? atStop.view(visit, context) : { panes: [] };
    return { title: `GRAND TOUR · ${name}`, status: status ?? `★★ ${goals[1]?.text}  ★★★ ${goals[2]?.text}`, panes };
  },
  help(visit, context) {
    const { rule, goals } = visit.station;
    const stars = goals.map(({ text }, index) => `${starsText(index + 1)} ${text}`).join('\n');
    return [rule, stars, ...(visit.active ? atStop.help(visit, context) : [])];
  },
};

const outcomesOf = ({ station, details }: Visit): Outcome<TourDetails>[] | undefined =>
  details && [{ mode: station.name, score: details.stars, details }];

const snapshotSchema = v.object({
  station: boundedText,
  /** The snapshot of the station's game, or else how the visit ended. */
  stop: v.optional(v.unknown()),
  details: v.optional(detailsSchema),
});

function snapshot(visit: Visit): v.InferOutput<typeof snapshotSchema> {
  const { station, stop, active, details } = visit;
  return { station: station.id, details, stop: active && stop.game.suspension?.snapshot(active.state) };
}

function stationAskedFor(number: number | undefined, { library, profile }: Context): Station {
  const progress = tourProgress(profile);
  const next = nextStation(library, progress);
  const station = readStations(library)[(number ?? next?.number ?? 1) - 1] as Station;
  if (isReached(station, library, progress)) return station;
  throw new InputError(`You have not reached station ${number}. Your next is ${next?.number}, ${next?.name}.`);
}

export async function loadTourGame(games: readonly GameEntry[]): Promise<Game> {
  const makers = new Map(await Promise.all(games.map(async ({ id, tourStop }) => [id, await tourStop?.()] as const)));
  const visitTo = (station: Station | undefined): Visit => {
    const make = station && makers.get(station.game);
    if (!station || !make) throw new Error('The Grand Tour has no such station.');
    return { station, stop: make(station.setup, station.host) };
  };
  const suspension: Suspension<Visit> = {
    snapshot,
    restore(stored, context) {
      const { station, stop, details } = v.parse(snapshotSchema, stored);
      const visit = visitTo(readStations(context.library).find(({ id }) => id === station));
      const own = visit.stop.game.suspension;
      if (details) return step({ ...visit, details });
      // A race cannot be suspended, and nothing is at stake, so it starts again.
      return atStop.apply(
        visit,
        (blank) => (own ? own.restore(stop, blank) : visit.stop.start(seededRandom(station), blank)),
        context,
      );
    },
    label: ({ station }) => `stop ${station.number}`,
    options: ({ station }) => ({ station: station.number }),
    abandon: () => [],
  };
  return defineGame<Visit, { station?: number; goesRound?: boolean }, Progress>({
    progress: progressSchema,
    pages: { lobby: (context: Context, _?: unknown, options?: object) => mapScene(context, options) },
    start({ station, goesRound }, random, context) {
      const visit = visitTo(stationAskedFor(station, context));
      if (goesRound) return step(ended(visit, 0, 'You went round by the loop line.', true));
      return atStop.apply(visit, (blank) => visit.stop.start(random, blank), context);
    },
    play: playScreen,
    outcomes: outcomesOf,
    summary: ({ station, details }, context) => summaryOf(station, details as TourDetails, context),
    learn,
    suspension,
  });
}
