import { cycle } from '../../common/numbers.ts';
import type { PageInput } from '../../core/ports.ts';
import type { PlayerResult } from '../../core/result.ts';
import { type Binding, type Context, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import { mapBindings } from '../../ui/keys.ts';
import { bold, centred, lineWidth } from '../../ui/line.ts';
import {
  body,
  box,
  columns,
  type Frame,
  inner,
  type Pane,
  pageStart,
  positionKeys,
  type Rect,
  rows,
  type Size,
} from '../../ui/pane.ts';
import { type Comparison, comparisonKeys, comparisonPanes, startComparison } from './comparison.ts';
import { breakdownPane, type Glance, glanceAt, glancePane, historyPane, resultsTable, tabLine } from './panes.ts';
import { bestFirst, countingOfAll } from './standing.ts';
import { loadTabs, ordersOf, type Tab } from './tabs.ts';

interface Choices {
  tabs: readonly Tab[];
  viewer: string;
  tab: number;
  order: number;
  /** Whose results are listed; everyone's if absent. */
  only?: string;
  mode?: string;
}

interface ScoresState extends Choices {
  /** The results that match the choices, oldest first and in the chosen order. Cached, as lists can be long. */
  filtered: readonly PlayerResult[];
  listed: readonly PlayerResult[];
  glance: Glance;
  selected: number;
  topTen?: readonly PlayerResult[];
  comparison?: Comparison;
}

/** A column at each end of the header, and one before its status. */
const HEADER_MARGINS = 3;

const tabOf = ({ tabs, tab }: Choices): Tab => tabs[tab] as Tab;

function withResultsListed({ tabs, viewer, tab, order, only, mode }: Choices): ScoresState {
  const { results, sheet } = tabs[tab] as Tab;
  const inMode = results.filter((result) => (mode ?? result.mode) === result.mode);
  const filtered = inMode.filter(({ player }) => (only ?? player) === player);
  return {
    tabs,
    viewer,
    tab,
    order,
    only,
    mode,
    filtered,
    listed: ordersOf(sheet)[order]?.sorted(filtered) ?? [],
    glance: glanceAt(sheet, inMode, viewer),
    selected: 0,
  };
}

function layout(size: Size): { glance: Rect; rest: Rect; table: Rect; lower: Rect; page: number } {
  const [glance, rest] = rows(body(size), [1, 'rest']);
  const [table, lower] = rows(rest, ['rest', Math.max(9, Math.floor(rest.height * 0.42))]);
  return { glance, rest, table, lower, page: inner(table).height - 1 };
}

function keys(state: ScoresState, { player, size }: Context): Binding<ScoresState>[] {
  const closeOverlay = (): Step<ScoresState> => step({ ...state, comparison: undefined, topTen: undefined });
  if (state.comparison) {
    return [
      ...mapBindings(comparisonKeys(state.comparison), (next) => step({ ...state, comparison: next.state })),
      { keys: ['escape'], label: 'back', run: closeOverlay },
    ];
  }
  const choose = (changes: Partial<Choices>): Step<ScoresState> => {
    const next = withResultsListed({ ...state, ...changes });
    return step(state.topTen ? withTopTen(next) : next);
  };
  const { sheet, results } = tabOf(state);
  const nextMode = (): string | undefined => {
    const modes = [...new Set(results.map(({ mode }) => mode))].sort();
    return modes[state.mode === undefined ? 0 : modes.indexOf(state.mode) + 1];
  };
  const changeTab = (key: string): Step<ScoresState> =>
    choose({ tab: cycle(state.tab, key === 'left' ? -1 : 1, state.tabs.length), order: 0, mode: undefined });
  const game: Binding<ScoresState> = { keys: ['left', 'right'], label: 'game', run: changeTab };
  if (results.length === 0) return [game];
  const filters: Binding<ScoresState>[] = [
    {
      keys: ['m'],
      label: state.only ? 'all' : 'mine',
      run: () => choose({ only: state.only ? undefined : player.name }),
    },
    { keys: ['f'], label: 'mode', run: () => choose({ mode: nextMode() }) },
  ];
  if (state.topTen) return [game, ...filters, { keys: ['escape', 't'], label: 'back', run: closeOverlay }];

  const compare = (): Step<ScoresState> => {
    const inMode = results.filter(({ mode }) => (state.mode ?? mode) === mode);
    const comparison = startComparison(inMode, player.name, state.listed[state.selected]);
    if (comparison) return step({ ...state, comparison });
    return step(state, { type: 'notice', text: 'Comparing takes two players, or two games of your own.' });
  };
  const range = { position: state.selected, last: state.listed.length - 1, page: layout(size).page };
  return [
    game,
    { keys: ['s'], label: 'sort', run: () => choose({ order: cycle(state.order, 1, ordersOf(sheet).length) }) },
    ...filters,
    { keys: ['t'], label: 'top ten', run: () => step(withTopTen(state)) },
    { keys: ['c'], label: 'compare', run: compare },
    ...positionKeys('select', range, (selected) => step({ ...state, selected })),
  ];
}

function withTopTen(state: ScoresState): ScoresState {
  const { sheet } = tabOf(state);
  return { ...state, topTen: bestFirst(sheet, countingOfAll(sheet, state.filtered)).slice(0, 10) };
}

function emptyPane(state: ScoresState, rect: Rect): Pane {
  const { entry, results } = tabOf(state);
  const lines =
    results.length === 0
      ? ['No games yet: this carriage is empty.', `Go and play one! ${entry.blurb}`]
      : ['No games of this kind yet. Go and play one!', 'M and F bring the other results back.'];
  return box(rect, 'Results', ['', '', ...lines.map((line) => centred(line, inner(rect).width))]);
}

function listPanes(state: ScoresState, { size, now, player: viewer }: Context): Pane[] {
  const { glance, rest, table, lower, page } = layout(size);
  const { sheet } = tabOf(state);
  const chosen = state.listed[state.selected];
  if (!chosen) return [emptyPane(state, body(size))];
  const top = glancePane(sheet, state.glance, viewer.name, glance);
  const mode = state.mode ?? 'all modes';
  if (state.topTen)
    return [top, resultsTable(sheet, { results: state.topTen, first: 0 }, rest, `Top ten · ${mode}`, now)];
  const first = pageStart(state.selected, page);
  const results = state.listed.slice(first, first + page);
  const label = `Results ${first + 1}-${first + results.length} of ${state.listed.length} · by ${ordersOf(sheet)[state.order]?.title} · ${mode}`;
  const [left, right] = columns(lower, ['rest', Math.max(44, Math.floor(lower.width / 2))]);
  const history = { name: chosen.player, results: state.filtered.filter(({ player }) => player === chosen.player) };
  return [
    top,
    resultsTable(sheet, { results, first, selected: state.selected - first }, table, label, now),
    historyPane(sheet, [history], left, now, chosen),
    breakdownPane(sheet, chosen, viewer, right, 'Selected game'),
  ];
}

function view(state: ScoresState, context: Context): Frame {
  const { comparison, only, tabs, tab } = state;
  const status = comparison ? 'Side by side' : (only ?? 'All players');
  const heading = bold('SCORES  ', 'title');
  const room = context.size.width - HEADER_MARGINS - lineWidth([heading, status]);
  const titles = tabs.map(({ entry }) => entry.tab);
  return {
    title: [heading, ...tabLine(titles, tab, room)],
    status,
    panes: comparison ? comparisonPanes(comparison, tabOf(state).sheet, context) : listPanes(state, context),
  };
}

const scoresScreen: Screen<ScoresState> = {
  keys,
  view,
  help: () => [
    'The top line sets the later half of your recent games against the earlier half, and ranks the players by their bests.',
    'Every finished game is listed, one tab for each game. The chart follows the player of the selected row, and the box beside it shows that game. Your answers show only to you.',
    'Sort by any column, list only your own games or one mode, or see the top ten of what is listed.',
    'Compare puts two players, or two of your games, side by side. A star marks the better of each pair, and a dash a figure that does not apply.',
  ],
};

export async function scoresPage(input: PageInput): Promise<Scene> {
  const tabs = await loadTabs(input);
  const lastPlayed = (tab: Tab): string => tab.results.at(-1)?.finishedAt ?? '';
  const latest = tabs.reduce((one, other) => (lastPlayed(other) > lastPlayed(one) ? other : one));
  const asked = tabs.find(({ entry }) => entry.id === input.request.game);
  return scene(
    scoresScreen,
    withResultsListed({ tabs, viewer: input.context.player.name, tab: tabs.indexOf(asked ?? latest), order: 0 }),
  );
}
