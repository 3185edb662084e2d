// The station's menu, and the game that Space continues.
import * as v from 'valibot';
import { displayWidth, truncate } from '../../common/text.ts';
import type { Homework } from '../../core/course.ts';
import type { FlagValues } from '../../core/flags.ts';
import type { GameEntry } from '../../core/game.ts';
import { type Profile, progressOf, withProgress } from '../../core/profile.ts';
import type { Context, Effect } from '../../core/screen.ts';
import { contentsText, type HomeworkProgress, homeworkProgress, standingText } from '../../course/homework.ts';
import { countDue } from '../../course/records.ts';
import { MENU_TEXT_WIDTH, type MenuItem, withoutBrackets } from '../../ui/menu.ts';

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
  return finished.length === 0 && !progress.station && !progress.tour && Object.keys(suspended).length === 0;
}

/** Where a newcomer is sent. */
const firstOf = (games: readonly GameEntry[]): GameEntry | undefined =>
  games.find(({ isJourney }) => isJourney) ?? games[0];

function playEffects({ id, keepsLobby, startsInLobby }: GameEntry, options: FlagValues | 'resume'): Effect[] {
  if (startsInLobby && options !== 'resume') return [{ type: 'visit', game: id, page: 'lobby' }];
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
    ? firstOf(games)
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
  const item = { label: entry.isJourney ? menuLabel : menuLabel.padEnd(LABEL_WIDTH), about: blurb };
  const suspended = context.profile.suspended[id];
  if (suspended) return { ...item, note: `(resume ${suspended.label})`, effects: playEffects(entry, 'resume') };
  const note = isFirst && isNewcomer(context.profile) ? '← start here' : entry.station?.progressText?.(context);
  return { ...item, note, effects: [{ type: 'visit', game: id, page: 'lobby' }] };
}

function menuColumns(games: readonly MenuItem[], context: Context): (readonly MenuItem[])[] {
  const { may, library } = context;
  const own = [
    ...PLAYER_ITEMS,
    may.includes('manage-players') ? PLAYERS : LOGIN,
    ...(library.offeredFiles().length > 0 ? [FILES] : []),
  ];
  return [games, own, GENERAL_ITEMS];
}

/** What the station shows besides its own pages. */
export interface Timetable {
  games: readonly GameEntry[];
  homework?(): readonly Homework[];
}

/** The columns of the homework's item, when Review stands beside it. */
const HOMEWORK_WIDTH = 53;
const HOMEWORK_LABEL = 'Home[w]ork';
const NO_HOMEWORK: readonly Homework[] = [];

function homeworkItem([first, ...others]: readonly HomeworkProgress[], now: number, width: number): MenuItem[] {
  if (!first) return [];
  const { homework, next } = first;
  const standing = standingText(first, now);
  const title = truncate(homework.title, width - HOMEWORK_LABEL.length - displayWidth(standing) - 7);
  const unfinished = others.filter((other) => other.next).length;
  const more = unfinished > 0 ? ` F1: ${unfinished} more.` : '';
  const allDone = 'All your homework is done.';
  return [
    {
      label: HOMEWORK_LABEL,
      note: `${title}: ${standing}`,
      about: next
        ? `${truncate(`${contentsText(homework)}. Next: ${next.title}`, MENU_TEXT_WIDTH - more.length - 1)}.${more}`
        : allDone,
      effects: [next?.effect ?? { type: 'notice', text: allDone }],
    },
  ];
}

function reviewItem({ profile, now }: Context): MenuItem[] {
  const due = countDue(profile, now);
  const about = 'Five minutes of what you have solved, before you forget it.';
  return due > 0 ? [{ ...pageItem('Re[v]iew', 'review', about), note: `${due} due` }] : [];
}

/** Items side by side. Each but the last takes `width` columns. */
export interface MenuRow {
  items: readonly MenuItem[];
  width: number;
}

const JOURNEY_WIDTH = 33;

interface StationMenu {
  /** Above the columns: Homework and Review when there are any, and the journeys. */
  rows: readonly MenuRow[];
  columns: (readonly MenuItem[])[];
  homework: readonly HomeworkProgress[];
  continuation: Continuation | undefined;
  /** The names of those that the player has earned. */
  carriages: readonly string[];
}

const menus = new WeakMap<Profile, StationMenu & { minute: number; set: readonly Homework[] }>();

/** The station is drawn many times a second and its notes may read files, so a profile's menu is kept for the minute. */
export function stationMenu(timetable: Timetable, context: Context): StationMenu {
  const { profile, now } = context;
  const { games } = timetable;
  const minute = Math.floor(now / 60_000);
  const set = timetable.homework?.() ?? NO_HOMEWORK;
  const known = menus.get(profile);
  if (known?.minute === minute && known.set === set) return known;
  const homework = homeworkProgress(set, profile, now);
  const review = reviewItem(context);
  const waiting = [...homeworkItem(homework, now, review.length > 0 ? HOMEWORK_WIDTH : MENU_TEXT_WIDTH), ...review];
  const itemsOf = (areJourneys: boolean): MenuItem[] =>
    games
      .filter(({ isJourney = false }) => isJourney === areJourneys)
      .map((entry) => gameItem(entry, entry === firstOf(games) && homework.length === 0, context));
  const rows = [
    { items: waiting, width: HOMEWORK_WIDTH },
    { items: itemsOf(true), width: JOURNEY_WIDTH },
  ];
  const menu = {
    rows: rows.filter(({ items }) => items.length > 0),
    columns: menuColumns(itemsOf(false), context),
    // Those of the journeys come first, next to the player's own.
    carriages: games.toReversed().flatMap(({ station }) => station?.carriages?.(context) ?? []),
    homework,
    continuation: continuationOf(games, context),
    minute,
    set,
  };
  menus.set(profile, menu);
  return menu;
}
