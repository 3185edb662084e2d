import { whenText } from '../../common/dates.ts';
import { looksLike } from '../../common/look-alike.ts';
import { nameProblem, sameName, tidyName } from '../../common/names.ts';
import { sum } from '../../common/numbers.ts';
import { counted, pad } from '../../common/text.ts';
import type { PageInput } from '../../core/ports.ts';
import type { Player } from '../../core/profile.ts';
import { type Binding, type Context, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import { bold, type Line, selectable, span } from '../../ui/line.ts';
import { type Editor, editorKeys, editorLine, editorText, editorWith } from '../../ui/line-editor.ts';
import {
  box,
  centredIn,
  columns,
  inner,
  type Pane,
  pageStart,
  positionKeys,
  type Rect,
  rows,
  USUAL_HEIGHT_UNDER_BANNER,
  underBanner,
} from '../../ui/pane.ts';
import { typeName } from '../input.ts';
import { loadTabs, type PlayerStats, resultsOf, statsOf } from '../scores/tabs.ts';

interface PlayersState {
  /** By player id: their figures in each game. */
  statsByPlayer: Readonly<Record<string, readonly PlayerStats[]>>;
  games: readonly string[];
  selected: number;
  task?: { kind: 'create' | 'rename'; editor: Editor } | { kind: 'delete' };
}

const selectedPlayer = ({ selected }: PlayersState, { players }: Context): Player | undefined =>
  players[Math.min(selected, players.length - 1)];

function submitName(
  state: PlayersState,
  typed: string,
  renaming: Player | undefined,
  { players }: Context,
): Step<PlayersState> {
  const name = tidyName(typed);
  // A player who already looks like another may still change their capitals.
  const clashes = renaming && sameName(renaming.name, name) ? sameName : looksLike;
  const namesake = players.find((player) => clashes(player.name, name) && player.id !== renaming?.id);
  const problem = namesake ? `There is already a player called ${namesake.name}.` : nameProblem(name);
  if (problem) return step(state, { type: 'notice', text: problem });
  if (renaming) return step({ ...state, task: undefined }, { type: 'rename', player: renaming.id, name });
  return step(
    { ...state, task: undefined, selected: 0 },
    { type: 'switch-player', name },
    { type: 'notice', text: `Welcome aboard, ${name}.` },
  );
}

function keys(state: PlayersState, context: Context): Binding<PlayersState>[] {
  const { task } = state;
  const player = selectedPlayer(state, context);
  const begin = (next: PlayersState['task']) => (): Step<PlayersState> => step({ ...state, task: next });
  if (task?.kind === 'delete' && player) {
    const leave = context.players.length === 1 ? [{ type: 'back' } as const] : [];
    return [
      {
        keys: ['y'],
        label: 'yes, delete',
        run: () => step({ ...state, task: undefined }, { type: 'delete', player: player.id }, ...leave),
      },
      { keys: ['n', 'escape'], label: 'no, keep', run: begin(undefined) },
    ];
  }
  if (task && task.kind !== 'delete') {
    const renaming = task.kind === 'rename' ? player : undefined;
    return [
      { keys: ['enter'], label: task.kind, run: () => submitName(state, editorText(task.editor), renaming, context) },
      { keys: ['escape'], label: 'cancel', run: begin(undefined) },
      ...editorKeys(task.editor, (editor) => begin({ ...task, editor })()),
    ];
  }
  const create: Binding<PlayersState> = {
    keys: ['n'],
    label: 'new',
    run: begin({ kind: 'create', editor: editorWith() }),
  };
  if (!player) return [create];
  const range = { position: state.selected, last: context.players.length - 1, page: 10 };
  return [
    ...positionKeys('select', range, (selected) => step({ ...state, selected })),
    {
      keys: ['enter'],
      label: 'switch',
      run: () => step(state, { type: 'switch-player', name: player.name }, { type: 'back' }),
    },
    create,
    { keys: ['r'], label: 'rename', run: begin({ kind: 'rename', editor: editorWith(player.name) }) },
    { keys: ['d', 'delete'], label: 'delete', run: begin({ kind: 'delete' }) },
  ];
}

function gamesPlayed({ statsByPlayer }: PlayersState, player: Player | undefined): number {
  return sum((statsByPlayer[player?.id ?? ''] ?? []).map(({ games }) => games));
}

function listPane(state: PlayersState, context: Context, rect: Rect): Pane {
  const { height } = inner(rect);
  const selected = selectedPlayer(state, context);
  const first = pageStart(Math.min(state.selected, context.players.length - 1), height);
  const lines = context.players
    .slice(first, first + height)
    .map(
      (player): Line => [
        bold(player === selected ? '> ' : '  ', 'key'),
        span(pad(player.name, 24), 'plain', { bold: player === selected }),
        span(player.id === context.player.id ? ' *' : '', 'accent'),
      ],
    );
  return box(
    rect,
    `${counted(context.players.length, 'passenger')} (* you)`,
    selectable(lines, context.players.indexOf(selected as Player) - first),
  );
}

function statsPane(state: PlayersState, context: Context, rect: Rect): Pane {
  const player = selectedPlayer(state, context);
  const row = (cells: string[]): string => cells.map((cell, index) => pad(cell, [8, 7, 6, 9, 14][index] ?? 0)).join('');
  const lines = state.games.map((game, index) => {
    const stats = state.statsByPlayer[player?.id ?? '']?.[index];
    if (!stats?.lastPlayed) return [span(row([game, '0', '-', '-', 'never']), 'dim')];
    const { games, best, average, lastPlayed } = stats;
    return row([game, `${games}`, `${best}`, `${average}`, whenText(lastPlayed, context.now)]);
  });
  return box(rect, player?.name ?? '', [
    [bold(row(['', 'Games', 'Best', 'Average', 'Last played']), 'accent')],
    ...lines,
  ]);
}

function taskPane(state: PlayersState, context: Context, rect: Rect): Pane {
  const { task } = state;
  const player = selectedPlayer(state, context);
  if (!task) return box(rect, '', [[span('Each passenger has their own scores, options and suspended games.', 'dim')]]);
  if (task.kind !== 'delete') {
    return box(rect, task.kind === 'create' ? 'Name of the new player' : 'New name', [
      editorLine(task.editor, inner(rect).width),
    ]);
  }
  const question = `Delete ${player?.name} and ${counted(gamesPlayed(state, player), 'result')} for good? (Y/N)`;
  return box(rect, 'No return ticket', [[bold(question, 'bad')]]);
}

const playersScreen: Screen<PlayersState> = {
  keys,
  help: () => [
    'Switch to a player, add one, rename one or delete one. A name can be up to 24 columns wide, in any script; capitals make no difference.',
    'Deleting removes that player and all their results, and cannot be undone.',
  ],
  update(state, event) {
    if (!state.task || state.task.kind === 'delete') return step(state);
    const typed = typeName(state.task.editor, event);
    return { ...typed, state: { ...state, task: { ...state.task, editor: typed.state } } };
  },
  view(state, context) {
    const [banner, rest] = underBanner('Players', context.size);
    // The list is no taller than it need be, so that the input stays near it.
    const height = Math.max(USUAL_HEIGHT_UNDER_BANNER, context.players.length + 5);
    const [top, bottom] = rows(centredIn(rest, rest.width, height), ['rest', 3]);
    const [left, right] = columns(top, [32, 'rest']);
    return {
      title: 'PLAYERS',
      panes: [
        banner,
        listPane(state, context, left),
        statsPane(state, context, right),
        taskPane(state, context, bottom),
      ],
    };
  },
};

export async function playersPage(input: PageInput): Promise<Scene> {
  const tabs = await loadTabs(input);
  const statsByPlayer = Object.fromEntries(
    input.context.players.map(({ id, name }) => [id, tabs.map((tab) => statsOf(tab.sheet, resultsOf(tab, name)))]),
  );
  return scene(playersScreen, { statsByPlayer, games: tabs.map(({ entry }) => entry.tab), selected: 0 });
}
