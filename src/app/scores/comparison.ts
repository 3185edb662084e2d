// Two players, or two games of one player, side by side.
import { whenText } from '../../common/dates.ts';
import { cycle, mean } from '../../common/numbers.ts';
import { capitalised, pad } from '../../common/text.ts';
import type { PlayerResult } from '../../core/result.ts';
import {
  counting,
  type Figure,
  type PlayerHistory,
  readable,
  type ScoreSheet,
  worthOf,
} from '../../core/score-sheet.ts';
import { type Binding, type Context, step } from '../../core/screen.ts';
import { bold, type Line, span } from '../../ui/line.ts';
import { body, box, columns, type Pane, type Rect, rows } from '../../ui/pane.ts';
import { breakdownPane, figureText, historyPane } from './panes.ts';
import { scoreTitle, statsOf } from './tabs.ts';

type Kind = 'players' | 'games';

export interface Comparison {
  kind: Kind;
  players: readonly PlayerHistory<object>[];
  /** The current player's, newest first. */
  games: readonly PlayerResult[];
  /** For each kind, the index of what is shown on the left and on the right. */
  picks: Record<Kind, readonly [number, number]>;
  /** The side that the arrows change. */
  side: 0 | 1;
}

/** Starts from the selected row; nothing if there is no pair of either kind. */
export function startComparison(
  results: readonly PlayerResult[],
  me: string,
  selected: PlayerResult | undefined,
): Comparison | undefined {
  const players = [...new Set([me, selected?.player ?? me, ...results.map(({ player }) => player)])]
    .map((name) => ({ name, results: results.filter(({ player }) => player === name) }))
    .filter((history) => history.results.length > 0);
  const games = results.filter(({ player }) => player === me).reverse();
  if (players.length < 2 && games.length < 2) return undefined;
  const game = Math.max(0, selected ? games.indexOf(selected) : 0);
  const picks: Comparison['picks'] = { players: [0, 1], games: [game, cycle(game, 1, Math.max(1, games.length))] };
  return { kind: players.length > 1 ? 'players' : 'games', players, games, picks, side: 1 };
}

export function comparisonKeys(comparison: Comparison): Binding<Comparison>[] {
  const { kind, picks, side } = comparison;
  const otherKind = kind === 'players' ? 'games' : 'players';
  const pick = (key: string): Comparison => {
    const pair = picks[kind].with(side, cycle(picks[kind][side], key === 'up' ? -1 : 1, comparison[kind].length));
    return { ...comparison, picks: { ...picks, [kind]: pair } };
  };
  const switchKind: Binding<Comparison> = {
    keys: ['tab'],
    label: otherKind === 'games' ? 'two of my games' : 'two players',
    run: () => step({ ...comparison, kind: otherKind }),
  };
  return [
    { keys: ['left', 'right'], label: 'side', run: (key) => step({ ...comparison, side: key === 'left' ? 0 : 1 }) },
    {
      keys: ['up', 'down'],
      label: kind === 'players' ? 'change player' : 'change game',
      run: (key) => step(pick(key)),
    },
    ...(comparison[otherKind].length > 1 ? [switchKind] : []),
  ];
}

interface Measure extends Pick<Figure<unknown>, 'title' | 'unit' | 'lowerIsBetter' | 'neutral'> {
  value: number | undefined;
}

interface Side {
  heading: string;
  note: string;
  measures: Measure[];
}

function averages(sheet: ScoreSheet, results: readonly PlayerResult[]): Measure[] {
  const known = readable(sheet.details, results);
  return sheet.figures.map((figure) => {
    const values = known.flatMap((result) => figure.value(result) ?? []);
    return { ...figure, value: values.length > 0 ? mean(values) : undefined };
  });
}

function playerSide(sheet: ScoreSheet, name: string, results: readonly PlayerResult[], now: number): Side {
  const { games, best, average, lastPlayed } = statsOf(sheet, results);
  return {
    heading: name,
    note: `Last played ${lastPlayed ? whenText(lastPlayed, now) : 'never'}`,
    measures: [
      { title: 'Games', value: games },
      { title: `Best ${scoreTitle(sheet).toLowerCase()}`, value: best },
      { title: `Average ${scoreTitle(sheet).toLowerCase()}`, value: average },
      ...averages(sheet, counting(sheet, results)).map((measure) => ({ ...measure, title: `${measure.title} (avg)` })),
    ],
  };
}

function gameSide(sheet: ScoreSheet, result: PlayerResult, number: number, now: number): Side {
  return {
    heading: `Game ${number}, ${whenText(result.finishedAt, now)}`,
    note: capitalised(result.mode),
    measures: [{ title: scoreTitle(sheet), value: worthOf(sheet, result) }, ...averages(sheet, [result])],
  };
}

function beats({ value, lowerIsBetter, neutral }: Measure, other: number | undefined): boolean {
  if (neutral || value === undefined || other === undefined) return false;
  return (value - other) * (lowerIsBetter ? -1 : 1) >= 0.05;
}

function sidePane({ heading, note, measures }: Side, other: Side, rect: Rect, active: boolean): Pane {
  const lines = measures.map((measure, index): Line => {
    const text = figureText(measure, measure.value);
    return [pad(measure.title, 20), beats(measure, other.measures[index]?.value) ? bold(`${text} ★`, 'good') : text];
  });
  return box(rect, active ? `${heading} ↑↓` : heading, [[span(note, 'dim')], ...lines]);
}

export function comparisonPanes(comparison: Comparison, sheet: ScoreSheet, { size, now, player }: Context): Pane[] {
  const { kind, picks, side } = comparison;
  const [top, bottom] = rows(body(size), [sheet.figures.length + 6, 'rest']);
  const players = picks.players.flatMap((index) => comparison.players[index] ?? []);
  const games = picks.games.flatMap((index) => comparison.games[index] ?? []);
  const sides =
    kind === 'players'
      ? players.map(({ name, results }) => playerSide(sheet, name, results, now))
      : games.map((game) => gameSide(sheet, game, comparison.games.length - comparison.games.indexOf(game), now));
  const upper = columns(top, ['rest', 'rest']).map((rect, index) =>
    sidePane(sides[index] as Side, sides[1 - index] as Side, rect, index === side),
  );
  if (kind === 'players') return [...upper, historyPane(sheet, players, bottom, now)];
  const lower = columns(bottom, ['rest', 'rest']).map((rect, index) =>
    breakdownPane(sheet, games[index] as PlayerResult, player, rect, 'In detail'),
  );
  return [...upper, ...lower];
}
