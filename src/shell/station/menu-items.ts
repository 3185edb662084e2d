import type { Effect } from '../../core/effects.ts';
import type { GameEntry } from '../../core/game.ts';
import type { MenuItem } from '../../core/menu.ts';
import type { Profile } from '../../core/profile.ts';
import type { Context } from '../../core/screen.ts';

const pageItem = (label: string, name: string, about: string): MenuItem => ({
  label,
  about,
  effects: [{ type: 'open', page: name }],
});

const PLAYER_ITEMS: readonly MenuItem[] = [
  pageItem('[O]nline', 'online', 'Race, duel or chain with friends over a network.'),
  pageItem('[S]cores', 'scores', 'Past games, charts and comparisons.'),
  pageItem('P[a]ssport', 'passport', 'Your bests, your streak and your stamps, across all games.'),
];

const PLAYERS = pageItem('[P]layers', 'players', 'Switch, add, rename or delete a passenger.');
const LOGIN = pageItem('[P]assword', 'login', 'Set a password or add a key, to play from another computer.');
const FILES = pageItem('[F]iles', 'files', "This server's own riddles, lessons, texts and word lists.");

const GENERAL_ITEMS: readonly MenuItem[] = [
  pageItem('Opt[i]ons', 'options', 'Theme, plain ASCII, animation, keys and voice.'),
  pageItem('[C]redits', 'credits', 'Who runs this railway, and where the answers are kept.'),
  pageItem('[H]elp', 'help', 'The rules and the keys. F1 works on every screen.'),
  { label: '[Q]uit', about: 'Mind the gap. Everything is saved.', effects: [{ type: 'quit' }] },
];

function gameItem({ id, menuLabel, blurb, keepsLobby }: GameEntry, profile: Profile): MenuItem {
  const lobby: Effect = { type: 'visit', game: id, page: 'lobby' };
  const suspended = profile.suspended[id];
  if (!suspended) return { label: menuLabel, about: blurb, effects: [lobby] };
  const resume: Effect = { type: 'play', game: id, options: {}, suspended: 'resume' };
  return {
    label: menuLabel,
    note: `(resume ${suspended.label})`,
    about: blurb,
    effects: keepsLobby ? [lobby, resume] : [resume],
  };
}

/** The station's menu, column by column. */
export function menuColumns(games: readonly GameEntry[], { profile, may, library }: Context): (readonly MenuItem[])[] {
  const own = [
    ...PLAYER_ITEMS,
    may.includes('manage-players') ? PLAYERS : LOGIN,
    ...(library.offeredFiles().length > 0 ? [FILES] : []),
  ];
  return [games.map((entry) => gameItem(entry, profile)), own, GENERAL_ITEMS];
}
