import { cycle } from '../../common/numbers.ts';
import type { PageInput } from '../../core/ports.ts';
import { type Binding, type Context, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import { RECENT_GAMES } from '../scores/standing.ts';
import { loadTabs, type Tab } from '../scores/tabs.ts';
import { type Passport, passportOf } from './contents.ts';
import { passportPanes, stampGrid } from './view.ts';

interface PassportState {
  tabs: readonly Tab[];
  names: readonly string[];
  /** One, or two side by side. */
  open: readonly Passport[];
  /** The index of a stamp. */
  selected: number;
}

/** The passport of the player after or before `from`, skipping those in `taken`. */
function adjacentPassport(
  state: PassportState,
  from: Passport,
  by: number,
  taken: readonly Passport[],
  now: number,
): Passport {
  const names = state.names.filter((name) => !taken.some((passport) => passport.name === name));
  return passportOf(state.tabs, names[cycle(names.indexOf(from.name), by, names.length)] ?? from.name, now);
}

function playerKeys(state: PassportState, { now }: Context): Binding<PassportState>[] {
  const [left, right] = state.open as [Passport, Passport?];
  const show = (...open: Passport[]): Step<PassportState> => step({ ...state, open });
  const by = (key: string): number => (key === 'tab' ? 1 : -1);
  const tab = ['tab', 'shift-tab'];
  if (state.names.length < 2) {
    const text = 'Comparing takes two players. Add one under Players.';
    return [{ keys: ['c'], label: 'compare', run: () => step(state, { type: 'notice', text }) }];
  }
  if (!right) {
    return [
      { keys: tab, label: 'next player', run: (key) => show(adjacentPassport(state, left, by(key), [], now)) },
      { keys: ['c'], label: 'compare', run: () => show(left, adjacentPassport(state, left, 1, [], now)) },
    ];
  }
  return [
    { keys: tab, label: 'next player', run: (key) => show(left, adjacentPassport(state, right, by(key), [left], now)) },
    { keys: ['s'], label: 'swap sides', run: () => show(right, left) },
    { keys: ['escape', 'c'], label: 'back', run: () => show(left) },
  ];
}

function stampKey(state: PassportState): Binding<PassportState> {
  const first = state.open[0] as Passport;
  const { rows, columns } = stampGrid(state.open);
  const count = first.stamps.length;
  const moved = (key: string): number =>
    key === 'up' || key === 'down'
      ? cycle(state.selected, key === 'up' ? -1 : 1, count)
      : Math.min(count - 1, cycle(state.selected, key === 'left' ? -rows : rows, rows * columns));
  return {
    keys: ['up', 'down', 'left', 'right'],
    label: 'stamp',
    wheel: true,
    run: (key) => step({ ...state, selected: moved(key) }),
  };
}

const passportScreen: Screen<PassportState> = {
  keys: (state, context) => [stampKey(state), ...playerKeys(state, context)],
  view: ({ open, selected }, context) => ({
    title: 'PASSPORT',
    status: open.length > 1 ? 'Side by side' : open[0]?.name,
    panes: passportPanes(open, selected, context),
  }),
  help: () => [
    `A passport sums up one player in every game. The trend sets the later half of the last ${RECENT_GAMES} games against the earlier half, and keeps to games like the latest. Practice on the Daily Express is left out.`,
    'A ★ is a stamp that is earned, and a · one that is not; select a stamp to see its picture and its feat. Side by side, each stamp has a mark for the left passport and one for the right.',
  ],
};

export async function passportPage(input: PageInput): Promise<Scene> {
  const { player, players, now } = input.context;
  const tabs = await loadTabs(input);
  const names = players.map(({ name }) => name);
  return scene(passportScreen, { tabs, names, open: [passportOf(tabs, player.name, now)], selected: 0 });
}
