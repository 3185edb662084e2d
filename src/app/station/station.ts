import { DEFAULT_NAME, tidyName } from '../../common/names.ts';
import { cycle, sum, untilNextBeat } from '../../common/numbers.ts';
import type { GameEntry } from '../../core/game.ts';
import { type Binding, type Context, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import { editorKeys, editorText, editorWith } from '../../ui/line-editor.ts';
import { menuKeys, withoutBrackets } from '../../ui/menu.ts';
import { typeName } from '../name-input.ts';
import { stationMenu } from './menu-items.ts';
import type { StationState } from './state.ts';
import { FRAME_MS } from './train.ts';
import { stationView } from './view.ts';

const INTRO_MS = 1600;

function changeColumn(state: StationState, key: string, context: Context): Step<StationState> {
  const lengths = stationMenu(state.games, context).columns.map((column) => column.length);
  const startOf = (column: number): number => sum(lengths.slice(0, column));
  const from = lengths.findLastIndex((_, column) => startOf(column) <= state.selected);
  const to = cycle(from, key === 'left' ? -1 : 1, lengths.length);
  return step({ ...state, selected: startOf(to) + Math.min(state.selected - startOf(from), (lengths[to] ?? 1) - 1) });
}

function keys(current: StationState, context: Context): Binding<StationState>[] {
  const state = { ...current, inIntro: false };
  const skip: Binding<StationState>[] = current.inIntro
    ? [{ keys: ['enter', 'up', 'down', 'left', 'right'], label: 'skip the entrance', run: () => step(state) }]
    : [];
  const stay: Binding<StationState> = { keys: ['escape'], label: 'stay at the station', run: () => step(state) };
  if (context.player.id === '') {
    const name = tidyName(editorText(state.editor)) || DEFAULT_NAME;
    return [
      ...skip,
      {
        keys: ['enter'],
        label: 'board',
        run: () => step({ ...state, editor: editorWith() }, { type: 'switch-player', name }),
      },
      ...editorKeys(state.editor, (editor) => step({ ...state, editor })),
      stay,
    ];
  }
  const { columns, continuation } = stationMenu(state.games, context);
  const carryOn: Binding<StationState>[] =
    continuation && !current.inIntro
      ? [{ keys: [' '], label: 'continue', run: () => step(state, ...continuation.effects) }]
      : [];
  return [
    ...skip,
    ...carryOn,
    { keys: ['left', 'right'], label: 'change column', run: (key) => changeColumn(state, key, context) },
    ...menuKeys(columns.flat(), state),
    stay,
  ];
}

const stationScreen: Screen<StationState> = {
  keys,
  view: stationView,
  help: ({ games }) => [
    'Press the letter in brackets, in either case, or choose with the arrows and Enter, or click. Space continues what you played last.',
    games.map(({ menuLabel, blurb }) => `${withoutBrackets(menuLabel)}: ${blurb}`).join('\n'),
    'Esc goes back from anywhere, and keeps any game but a race for later. Every function key has a Ctrl twin.',
  ],
  tickMs: ({ elapsedMs }, { settings }) => (settings.animation ? untilNextBeat(elapsedMs, FRAME_MS) : undefined),
  update(state, event, { player }) {
    if (event.type === 'tick') {
      const elapsedMs = state.elapsedMs + event.ms;
      return step({ ...state, elapsedMs, inIntro: state.inIntro && elapsedMs < INTRO_MS });
    }
    const skipsOnly = player.id !== '' || (state.inIntro && event.type === 'key' && event.name === ' ');
    const typed = skipsOnly ? step(state.editor) : typeName(state.editor, event);
    return { ...typed, state: { ...state, inIntro: false, editor: typed.state } };
  },
};

export function stationScene(games: readonly GameEntry[], context: Context, withIntro: boolean): Scene {
  const inIntro = withIntro && context.settings.animation;
  return scene(stationScreen, { games, elapsedMs: 0, inIntro, selected: 0, editor: editorWith() });
}
