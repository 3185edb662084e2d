// The station's menu, and the game that Space continues.
import * as v from 'valibot';
import type { FlagValues } from '../../core/flags.ts';
import type { GameEntry } from '../../core/game.ts';
import { type Profile, progressOf, withProgress } from '../../core/profile.ts';
import type { Context, Effect } from '../../core/screen.ts';
import { type MenuItem, withoutBrackets } from '../../ui/menu.ts';

interface Continuation {
  /** Such as "RegEx Express, lesson 12". */
  label: string;
  effects: Effect[];
}

const lastPlayedSchema = v.object({
  game: v.fallback(v.string(), ''),
  flags: v.fallback(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])), {}),
});

/** Notes the game, and which of its own flags it was started with. */
export function withLastPlayed(profile: Profile, { id, flags }: GameEntry, options: object): Profile {
  const given = Object.entries(options).filter(
    ([name, value]) => name in flags && ['string', 'number', 'boolean'].includes(typeof value),
  );
  return withProgress(profile, 'station', { game: id, flags: Object.fromEntries(given) });
}

export function isNewcomer({ progress, suspended, finished }: Profile): boolean {
  return finished.length === 0 && !progress.station && Object.keys(suspended).length === 0;
}

function playEffects({ id, keepsLobby }: GameEntry, options: FlagValues | 'resume'): Effect[] {
  const play: Effect =
    options === 'resume'
      ? { type: 'play', game: id, options: {}, suspended: 'resume' }
      : { type: 'play', game: id, options };
  return keepsLobby ? [{ type: 'visit', game: id, page: 'lobby' }, play] : [play];
}

/** What one key does at the station. A player who has started no game here continues any that an import brought. */
function continuationOf(games: readonly GameEntry[], context: Context): Continuation | undefined {
  const { profile } = context;
  const last = progressOf(profile, 'station', lastPlayedSchema);
  const entry = isNewcomer(profile)
    ? games[0]
    : (games.find(({ id }) => id === last.game) ?? games.find(({ id }) => profile.suspended[id]));
  if (!entry) return undefined;
  const name = withoutBrackets(entry.menuLabel);
  const suspended = profile.suspended[entry.id];
  if (suspended) return { label: `${name}, ${suspended.label}`, effects: playEffects(entry, 'resume') };
  const next = entry.station?.next
    ? entry.station.next(last.flags, context)
    : { label: 'a new game', options: last.flags };
  return next && { label: `${name}, ${next.label}`, effects: playEffects(entry, next.options) };
}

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
  const note = isFirst && isNewcomer(context.profile) ? '← start here' : entry.station?.progressText?.(context);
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

interface StationMenu {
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
