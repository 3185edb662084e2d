import type { Binding } from '../../core/keys.ts';
import { cycle } from '../../core/numbers.ts';
import { type Context, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import type { PageInput } from '../pages/index.ts';
import { loadTabs, type Tab } from '../scores/records.ts';
import { type Passport, passportOf } from './entries.ts';
import { STAMP_COLUMNS, stampRows } from './stamps-view.ts';
import { RECENT_GAMES } from './trend.ts';
import { passportPanes } from './view.ts';

interface Desk {
  tabs: readonly Tab[];
  names: readonly string[];
  /** One, or two side by side. */
  open: readonly Passport[];
  /** A stamp. */
  selected: number;
}

/** The passport of the player after or before `from`, passing over those in `taken`. */
function neighbour(desk: Desk, from: Passport, by: number, taken: readonly Passport[], now: number): Passport {
  const names = desk.names.filter((name) => !taken.some((passport) => passport.name === name));
  return passportOf(desk.tabs, names[cycle(names.indexOf(from.name), by, names.length)] ?? from.name, now);
}

function playerKeys(desk: Desk, { now }: Context): Binding<Desk>[] {
  const [left, right] = desk.open as [Passport, Passport?];
  const opening = (...open: Passport[]): Step<Desk> => step({ ...desk, open });
  const by = (key: string): number => (key === 'tab' ? 1 : -1);
  const tab = ['tab', 'shift-tab'];
  if (desk.names.length < 2) {
    const text = 'Comparing takes two players. Add one under Players.';
    return [{ keys: ['c'], label: 'compare', run: () => step(desk, { type: 'notice', text }) }];
  }
  if (!right) {
    return [
      { keys: tab, label: 'next player', run: (key) => opening(neighbour(desk, left, by(key), [], now)) },
      { keys: ['c'], label: 'compare', run: () => opening(left, neighbour(desk, left, 1, [], now)) },
    ];
  }
  return [
    { keys: tab, label: 'next player', run: (key) => opening(left, neighbour(desk, right, by(key), [left], now)) },
    { keys: ['s'], label: 'swap sides', run: () => opening(right, left) },
    { keys: ['escape', 'c'], label: 'back', run: () => opening(left) },
  ];
}

function stampKey(desk: Desk): Binding<Desk> {
  const first = desk.open[0] as Passport;
  const rows = stampRows(first);
  const count = first.stamps.length;
  const moved = (key: string): number =>
    key === 'up' || key === 'down'
      ? cycle(desk.selected, key === 'up' ? -1 : 1, count)
      : Math.min(count - 1, cycle(desk.selected, key === 'left' ? -rows : rows, rows * STAMP_COLUMNS));
  return {
    keys: ['up', 'down', 'left', 'right'],
    label: 'stamp',
    run: (key) => step({ ...desk, selected: moved(key) }),
  };
}

const passportScreen: Screen<Desk> = {
  keys: (desk, context) => [stampKey(desk), ...playerKeys(desk, context)],
  view: ({ open, selected }, { size }) => ({
    title: 'PASSPORT',
    status: open.length > 1 ? 'Side by side' : open[0]?.name,
    panes: passportPanes(open, selected, size),
  }),
  help: () => [
    `A passport sums up one player in every game. The trend sets the later half of the last ${RECENT_GAMES} games against the earlier half. Practice on the Daily Express is left out.`,
    'A ★ is a stamp that is earned, and a · one that is not; select a stamp to read its feat. Side by side, each stamp has a mark for the left passport and one for the right.',
  ],
};

export async function passportPage(input: PageInput): Promise<Scene> {
  const { player, players, now } = input.context;
  const tabs = await loadTabs(input);
  const names = players.map(({ name }) => name);
  return scene(passportScreen, { tabs, names, open: [passportOf(tabs, player.name, now)], selected: 0 });
}
