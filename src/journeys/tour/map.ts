// The map, where a station is chosen.
import { clamp, cycle } from '../../common/numbers.ts';
import {
  type Binding,
  type Context,
  type Effect,
  type Scene,
  type Screen,
  type Step,
  scene,
  step,
} from '../../core/screen.ts';
import { mapView, prologueView } from './map-view.ts';
import { STATIONS, STATIONS_IN_A_LINE, tourProgress } from './progress.ts';
import { isReached, nextStation, readStations, type Station } from './stations.ts';

interface MapState {
  /** A station's number. Without one, the selection follows the train. */
  selected?: number;
  /** Where the train is drawn, in stations. It runs on to the next when the player comes back with a word. */
  trainAt: number;
  showsPrologue: boolean;
}

export const RULES = [
  'Each station has a short game with a twist, and up to three stars. One star earns its word and opens the next station. Any station can be played again, and your best stars stand.',
  'Hints are free, and a station that needs regexes or the shell teaches them. After one go at a station, W goes round it, for its word and no star.',
  'The riddle at the end of a line turns on what its nine words have in common. It has tips, but no way round, and it earns your train a carriage.',
];

const FRAME_MS = 60;
const MS_BETWEEN_STATIONS = 900;

const frontOf = ({ library, profile }: Context): number =>
  nextStation(library, tourProgress(profile))?.number ?? STATIONS;

const suspendedAt = ({ profile }: Context): number | undefined =>
  Number(profile.suspended.tour?.options.station) || undefined;

export function mayGoRound({ id, word, number }: Station, context: Context): boolean {
  const { stars, passed } = tourProgress(context.profile);
  return word !== undefined && !passed.includes(id) && (id in stars || suspendedAt(context) === number);
}

export function goRound({ number }: Station): Effect {
  return { type: 'play', game: 'tour', options: { station: number, goesRound: true }, suspended: 'end' };
}

function selectedIn({ selected }: MapState, context: Context): Station {
  return readStations(context.library)[(selected ?? frontOf(context)) - 1] as Station;
}

function keys(state: MapState, context: Context): Binding<MapState>[] {
  const toggle = (): Step<MapState> => step({ ...state, showsPrologue: !state.showsPrologue });
  if (state.showsPrologue) return [{ keys: ['enter', ' '], label: 'all aboard', run: toggle }];
  const station = selectedIn(state, context);
  const { number } = station;
  const select = (selected: number): Step<MapState> => step({ ...state, selected: clamp(selected, 1, STATIONS) });
  const leaving = (effect: Effect) => (): Step<MapState> =>
    step({ ...state, selected: number === frontOf(context) ? undefined : number }, effect);
  const offered: (Binding<MapState> | false)[] = [
    isReached(station, context.library, tourProgress(context.profile)) && {
      keys: ['enter', ' '],
      label: suspendedAt(context) === number ? 'resume' : 'play',
      run: leaving({ type: 'play', game: 'tour', options: { station: number } }),
    },
    mayGoRound(station, context) && { keys: ['w'], label: 'way round', run: leaving(goRound(station)) },
    { keys: ['left', 'right'], label: 'station', run: (key) => select(number + (key === 'left' ? -1 : 1)) },
    { keys: ['up', 'down'], label: 'row', quiet: true, run: (key) => select(number + (key === 'up' ? -5 : 5)) },
    { keys: ['tab'], label: 'line', run: () => select(cycle(number - 1, STATIONS_IN_A_LINE, STATIONS) + 1) },
    { keys: ['l'], label: "Q's letter", run: toggle },
  ];
  return offered.filter((binding) => binding !== false);
}

const isRunning = ({ trainAt }: MapState, context: Context): boolean =>
  context.settings.animation && trainAt < frontOf(context);

const mapScreen: Screen<MapState> = {
  keys,
  help: () => RULES,
  tickMs: (state, context) => (isRunning(state, context) ? FRAME_MS : undefined),
  update(state, event, context) {
    if (event.type !== 'tick') return step(state);
    return step({ ...state, trainAt: Math.min(frontOf(context), state.trainAt + event.ms / MS_BETWEEN_STATIONS) });
  },
  view(state, context) {
    if (state.showsPrologue) return prologueView(context);
    return mapView(selectedIn(state, context), isRunning(state, context) ? state.trainAt : frontOf(context), context);
  },
};

/** `options` come from the command, which plays the station that it names, or else resumes a suspended one. */
export function mapScene(context: Context, options?: { station?: number }): Scene {
  const station = options && (options.station ?? suspendedAt(context));
  const { progress, suspended } = context.profile;
  const state = { trainAt: frontOf(context), showsPrologue: !progress.tour && !suspended.tour && !station };
  return station
    ? scene(mapScreen, state, { type: 'play', game: 'tour', options: { station } })
    : scene(mapScreen, state);
}
