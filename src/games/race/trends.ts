import { condensed, cycle, mean, roundTo } from '../../common/numbers.ts';
import { capitalised, counted, pad } from '../../common/text.ts';
import { progressOf } from '../../core/profile.ts';
import type { Result } from '../../core/result.ts';
import { readable } from '../../core/score-sheet.ts';
import { type Binding, type Context, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { bold, centred, type Line, type Span, span, type Tone } from '../../ui/line.ts';
import { body, box, columns, type Frame, inner, type Pane, type Rect, rows } from '../../ui/pane.ts';
import {
  combinedTally,
  detailsSchema,
  type KeyTally,
  keyAccuracy,
  keyWpm,
  type RaceDetails,
  seriesOf,
  slowestKeys,
  talliesByKey,
} from './figures.ts';
import { KEYBOARD_WIDTH, keyCap, keyRow } from './lessons/keyboard-view.ts';
import { HOME_ROW, LAYOUTS, type Layout, type Position, strokeAt, strokesAt, strokesOf } from './lessons/layout.ts';
import { progressSchema } from './progress.ts';

interface Measure {
  title: string;
  /** Nothing for a key that gives no such figure. */
  value(tally: KeyTally): number | undefined;
  /** `usual` is the figure for all keys together. */
  tone(value: number, usual: number): Tone;
}

const SPEED: Measure = {
  title: 'words per minute',
  value: (tally) => keyWpm(tally) || undefined,
  tone: (wpm, usual) => (wpm >= usual * 0.95 ? 'good' : wpm >= usual * 0.8 ? 'title' : 'bad'),
};

const MISSES: Measure = {
  title: 'misses in 100',
  value: (tally) => (tally[1] + tally[2] > 0 ? 100 - keyAccuracy(tally) : undefined),
  tone: (misses) => (misses < 3 ? 'good' : misses < 8 ? 'title' : 'bad'),
};

/** All the characters of one key, together. */
function tallyAt(layout: Layout, position: Position, tallies: readonly KeyTally[]): KeyTally {
  const characters = strokesAt(layout, position).map(({ character }) => character);
  return combinedTally(
    '',
    tallies.filter(([key]) => characters.includes(key)),
  );
}

interface HeatMap {
  layout: Layout;
  tallies: readonly KeyTally[];
  measure: Measure;
  selected: Position;
}

/** Each row of keys, with a row of figures under it. The worst are marked, so that colour does not stand alone. */
function heatMapLines({ layout, tallies, measure, selected }: HeatMap, width: number, ascii: boolean): Line[] {
  const usual = measure.value(combinedTally('', tallies)) ?? 0;
  const figure = (position: Position): Span => {
    const value = measure.value(tallyAt(layout, position, tallies));
    if (value === undefined) return span(' · ', 'dim');
    const tone = measure.tone(value, usual);
    return span(`${Math.min(999, Math.round(value))}`.padStart(2).padEnd(3), tone, { inverse: tone === 'bad' });
  };
  const cap = (position: Position): Span => {
    const character = keyCap(strokeAt(layout, position)?.character, ascii);
    const isSelected = position.row === selected.row && position.column === selected.column;
    return { ...figure(position), text: isSelected ? `[${character}]` : ` ${character} `, bold: true };
  };
  const margin = ' '.repeat((width - KEYBOARD_WIDTH) >> 1);
  return layout.plain.flatMap((_, row) => [cap, figure].map((draw) => [margin, ...keyRow(layout, row, draw)]));
}

const COUNT = 10;
const FIGURES = [
  ['Speed', 'wpm'],
  ['Raw speed', 'rawWpm'],
  ['Accuracy', 'accuracy'],
  ['Consistency', 'consistency'],
] as const;

function changeSpan(change: number): Span {
  const text = `${change > 0 ? '+' : ''}${change.toFixed(1)}`.padStart(7);
  return change === 0 ? span(text, 'dim') : bold(text, change > 0 ? 'good' : 'bad');
}

/** The means of the last ten races beside those of the ten before. Takes one series, oldest first. */
function lastTenLines(races: readonly RaceDetails[]): Line[] {
  const [earlier, latest] = [races.slice(-2 * COUNT, -COUNT), races.slice(-COUNT)];
  const figures = FIGURES.map(([title, figure]): Line => {
    const [before = 0, now = 0] = [earlier, latest].map((part) => roundTo(mean(part.map((race) => race[figure])), 1));
    return [
      pad(title, 11),
      (earlier.length > 0 ? before.toFixed(1) : '-').padStart(10),
      bold(now.toFixed(1).padStart(9), 'accent'),
      earlier.length > 0 ? changeSpan(roundTo(now - before, 1)) : '',
    ];
  });
  const heading = `${earlier.length || COUNT} before`.padStart(21) + `last ${latest.length}`.padStart(9);
  const note =
    earlier.length > 0
      ? `${counted(races.length, 'race')} in this mode.`
      : `Comparing starts in ${counted(COUNT + 1 - races.length, 'race')}.`;
  return [[span(heading, 'dim')], ...figures, '', [span(note, 'dim')]];
}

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
  return { kind: 'chart', rect, label, series: [condensed(values, width)], last: values.length };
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
  const races = readable(detailsSchema, await results());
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
