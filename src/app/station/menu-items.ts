import type { GameEntry } from '../../core/game.ts';
import type { Profile } from '../../core/profile.ts';
import type { Context } from '../../core/screen.ts';
import type { MenuItem } from '../../ui/menu.ts';
import { type Continuation, continuationOf, isNewcomer, playEffects } from './continuation.ts';

const pageItem = (label: string, name: string, about: string): MenuItem => ({
  label,
  about,
  effects: [{ type: 'open', page: name }],
});

const PLAYER_ITEMS: readonly MenuItem[] = [
  pageItem('[O]nline', 'online', 'Play friends, a class or the computer in a room.'),
  pageItem('[S]cores', 'scores', 'Past games, charts and comparisons.'),
  pageItem('P[a]ssport', 'passport', 'Your bests, your streak and your stamps, across all games.'),
];

const PLAYERS = pageItem('[P]layers', 'players', 'Switch, add, rename or delete a passenger.');
const LOGIN = pageItem('[P]assword', 'login', 'Set a password or add a key, to play from another computer.');
const FILES = pageItem('[F]iles', 'files', "This server's own riddles, lessons, texts and word lists.");

const GENERAL_ITEMS: readonly MenuItem[] = [
  pageItem('Opt[i]ons', 'options', 'Theme, plain ASCII, animation, mouse, keys and voice.'),
  pageItem('[C]redits', 'credits', 'Who runs this railway, and where the answers are kept.'),
  pageItem('[H]elp', 'help', 'The rules and the keys. F1 works on every screen.'),
  { label: '[Q]uit', about: 'Mind the gap. Everything is saved.', effects: [{ type: 'quit' }] },
];

/** The longest of the built-in labels, so that their notes line up. */
const LABEL_WIDTH = 15;

function gameItem(entry: GameEntry, isFirst: boolean, context: Context): MenuItem {
  const { id, menuLabel, blurb } = entry;
  const item = { label: menuLabel.padEnd(LABEL_WIDTH), about: blurb };
  const suspended = context.profile.suspended[id];
  if (suspended) return { ...item, note: `(resume ${suspended.label})`, effects: playEffects(entry, 'resume') };
  const note = isFirst && isNewcomer(context.profile) ? '← start here' : entry.station?.standing?.(context);
  return { ...item, note, effects: [{ type: 'visit', game: id, page: 'lobby' }] };
}

function menuColumns(games: readonly GameEntry[], context: Context): (readonly MenuItem[])[] {
  const { may, library } = context;
  const own = [
    ...PLAYER_ITEMS,
    may.includes('manage-players') ? PLAYERS : LOGIN,
    ...(library.offeredFiles().length > 0 ? [FILES] : []),
  ];
  return [games.map((entry, index) => gameItem(entry, index === 0, context)), own, GENERAL_ITEMS];
}

export interface StationMenu {
  columns: (readonly MenuItem[])[];
  continuation: Continuation | undefined;
}

const menus = new WeakMap<Profile, StationMenu & { minute: number }>();

/** The station is drawn many times a second and its notes may read files, so a profile's menu is kept for the minute. */
export function stationMenu(games: readonly GameEntry[], context: Context): StationMenu {
  const minute = Math.floor(context.now / 60_000);
  const known = menus.get(context.profile);
  if (known?.minute === minute) return known;
  const menu = { columns: menuColumns(games, context), continuation: continuationOf(games, context), minute };
  menus.set(context.profile, menu);
  return menu;
}
