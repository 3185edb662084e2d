import { condensed, cycle } from '../../../common/numbers.ts';
import { capitalised } from '../../../common/text.ts';
import { progressOf } from '../../../core/profile.ts';
import type { Result } from '../../../core/result.ts';
import { readable } from '../../../core/score-sheet.ts';
import { type Binding, type Context, type Scene, type Screen, scene, step } from '../../../core/screen.ts';
import { centred, span } from '../../../ui/line.ts';
import { body, box, columns, type Frame, inner, type Pane, type Rect, rows } from '../../../ui/pane.ts';
import { detailsSchema, type RaceDetails, seriesOf } from '../details.ts';
import { slowestKeys, talliesByKey } from '../key-stats.ts';
import { HOME_ROW, LAYOUTS, strokeAt, strokesOf } from '../lessons/layout.ts';
import { progressSchema } from '../progress.ts';
import { type HeatMap, heatMapLines, MISSES, SPEED, tallyAt } from './heat-map.ts';
import { lastTenLines } from './last-ten.ts';

interface Series {
  mode: string;
  /** Oldest first. */
  races: RaceDetails[];
}

interface Trends extends HeatMap {
  /** The one played last comes first. */
  series: readonly Series[];
  shown: number;
}

const RACES_IN_HEAT_MAP = 30;
const RACES_IN_TREND = 200;

function trendPane({ layout, measure, selected }: Trends, { races }: Series, rect: Rect): Pane {
  const label = `${strokeAt(layout, selected)?.character}: ${measure.title}, by race`;
  const values = races
    .slice(-RACES_IN_TREND)
    .flatMap(({ keys }) => measure.value(tallyAt(layout, selected, keys)) ?? []);
  const { width } = inner(rect);
  if (values.length < 2) return box(rect, label, ['', centred([span('Too few races have this key.', 'dim')], width)]);
  const shown = condensed(values, width);
  const labels = shown.map((_, index) => `${Math.round((index * (values.length - 1)) / (shown.length - 1)) + 1}`);
  return { kind: 'chart', rect, label, series: [shown], labels };
}

function view(state: Trends, { size, settings }: Context): Frame {
  const title = 'TYPE RACE · Progress';
  const series = state.series[state.shown];
  if (!series) {
    const note = centred('Nothing to show yet. Finish a race or a lesson, and your keys appear here.', size.width - 4);
    return { title, panes: [box(body(size), 'Your keys', ['', '', note])] };
  }
  const [top, bottom] = rows(body(size), [11, 'rest']);
  const [trend, lastTen] = columns(bottom, ['rest', 41]);
  const { width } = inner(top);
  const legend = centred([span('Your weakest keys are shaded. Press a key to see its trend.', 'dim')], width);
  return {
    title,
    panes: [
      box(top, `Your keys lately: ${state.measure.title}`, [...heatMapLines(state, width, settings.ascii), legend]),
      trendPane(state, series, trend),
      box(lastTen, capitalised(series.mode), lastTenLines(series.races)),
    ],
  };
}

function keys(state: Trends): Binding<Trends>[] {
  const { measure, series, shown } = state;
  if (series.length === 0) return [];
  return [
    {
      keys: ['tab'],
      label: measure === SPEED ? 'misses' : 'speed',
      run: () => step({ ...state, measure: measure === SPEED ? MISSES : SPEED }),
    },
    {
      keys: ['left', 'right'],
      label: 'mode',
      run: (key) => step({ ...state, shown: cycle(shown, key === 'left' ? -1 : 1, series.length) }),
    },
  ];
}

const trendsScreen: Screen<Trends> = {
  keys,
  view,
  update: (state, event) =>
    step({
      ...state,
      selected: (event.type === 'key' && strokesOf(state.layout).get(event.text ?? '')) || state.selected,
    }),
  help: () => [
    `The keyboard sums up your last ${RACES_IN_HEAT_MAP} races and lessons, on the layout chosen under Lessons. A key is shaded if it is a fifth slower than your usual speed, or missed 8 times in 100.`,
    'The chart follows the key in brackets; press any key to choose it. The chart and the box beside it keep to one mode, which the arrows change.',
  ],
};

export async function trendsPage({ profile }: Context, results: () => Promise<Result[]>): Promise<Scene> {
  const races = readable({ details: detailsSchema }, await results());
  const bySeries = new Map<string, Series>();
  for (const { mode, details } of races) {
    const name = seriesOf(mode, details.file);
    const series = bySeries.get(name) ?? { mode, races: [] };
    series.races.push(details);
    bySeries.delete(name);
    bySeries.set(name, series);
  }
  const layout = LAYOUTS[progressOf(profile, 'race', progressSchema).layout];
  const tallies = talliesByKey(races.slice(-RACES_IN_HEAT_MAP).flatMap(({ details }) => details.keys));
  const [slowest] = slowestKeys(tallies, tallies.length).flatMap(([key]) => strokesOf(layout).get(key) ?? []);
  const selected = slowest ?? { row: HOME_ROW, column: 4 };
  return scene(trendsScreen, {
    layout,
    tallies,
    measure: SPEED,
    selected,
    series: [...bySeries.values()].reverse(),
    shown: 0,
  });
}
