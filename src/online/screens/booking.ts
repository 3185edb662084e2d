import * as v from 'valibot';
import { choiceField, type Field, ON_OFF, textField } from '../../core/form.ts';
import { counted } from '../../core/text.ts';
import { LIST_NAMES } from '../../games/chain/lists.ts';
import type { Flags } from '../client/setup-from-flags.ts';
import { ONLINE_GAMES, whole } from '../protocol/fields.ts';
import { SEATS } from '../protocol/limits.ts';
import { DEFAULT_TURN_SECONDS } from '../protocol/setup.ts';
import { TITLES } from './table.ts';

const RACES = {
  'a passage': {},
  '15 seconds': { time: 15 },
  '30 seconds': { time: 30 },
  '60 seconds': { time: 60 },
  '10 words': { words: 10 },
  '25 words': { words: 25 },
  '50 words': { words: 50 },
  'my own text': {},
} as const;
const RACE_NAMES = Object.keys(RACES) as (keyof typeof RACES)[];

/** What the Online menu's forms remember. */
export const bookingSchema = v.object({
  game: v.fallback(v.picklist(ONLINE_GAMES), 'race'),
  seats: v.fallback(whole(SEATS.fewest, SEATS.most), SEATS.fewest),
  server: v.fallback(v.string(), ''),
  invite: v.fallback(v.string(), ''),
  race: v.fallback(v.picklist(RACE_NAMES), 'a passage'),
  file: v.fallback(v.string(), ''),
  difficulty: v.fallback(whole(1, 10), 3),
  type: v.fallback(v.picklist(['any', 'search', 'full', 'select']), 'any'),
  list: v.fallback(v.picklist(LIST_NAMES), 'names'),
  letters: v.fallback(whole(1, 3), 1),
  from: v.fallback(v.picklist(['end', 'start']), 'end'),
  restricted: v.fallback(v.boolean(), true),
  timer: v.fallback(whole(1, 3600), DEFAULT_TURN_SECONDS),
});
export type Booking = v.InferOutput<typeof bookingSchema>;

const named = <Value extends string | number>(values: readonly Value[]): [Value, string][] =>
  values.map((value) => [value, `${value}`]);
const range = (first: number, last: number): [number, string][] =>
  named(Array.from({ length: last - first + 1 }, (_, index) => first + index));

export function serverField(booking: Booking, about: string): Field<Booking> {
  return textField(booking, 'server', { label: 'Server', about, placeholder: 'this machine', limit: 200 });
}

function gameFields(booking: Booking): Field<Booking>[] {
  if (booking.game === 'race') {
    const file = textField(booking, 'file', {
      label: 'File',
      about: 'The path of a plain text file. Rematches go through its passages.',
      placeholder: 'type a path',
      limit: 1000,
    });
    const race = choiceField(booking, 'race', {
      label: 'Race on',
      about: 'Everyone types the same text.',
      choices: named(RACE_NAMES),
    });
    return booking.race === 'my own text' ? [race, file] : [race];
  }
  if (booking.game === 'regex') {
    return [
      choiceField(booking, 'difficulty', {
        label: 'Difficulty',
        about: 'From 1 to 10. Everyone gets the same puzzle.',
        choices: range(1, 10),
      }),
      choiceField(booking, 'type', {
        label: 'Kind',
        about: 'Match anywhere (search), match whole words (full), or pick parts of a text (select).',
        choices: named(['any', 'search', 'full', 'select'] as const),
      }),
    ];
  }
  return [
    choiceField(booking, 'list', { label: 'Word list', about: 'The words that count.', choices: named(LIST_NAMES) }),
    choiceField(booking, 'letters', {
      label: 'Link length',
      about: 'How many letters carry over.',
      choices: [1, 2, 3].map((count) => [count, counted(count, 'letter')]),
    }),
    choiceField(booking, 'from', {
      label: 'Link from',
      about: 'Which end of a word gives the link.',
      choices: [
        ['end', 'the end'],
        ['start', 'the start'],
      ],
    }),
    choiceField(booking, 'restricted', {
      label: 'Restricted',
      about: 'When on, no word may be used twice.',
      choices: ON_OFF,
    }),
    choiceField(booking, 'timer', {
      label: 'Turn timer',
      about: 'Seconds for a turn. Running out costs a life.',
      choices: [10, 15, 20, 30, 45, 60].map((seconds) => [seconds, `${seconds} seconds`]),
    }),
  ];
}

export function hostFields(booking: Booking): Field<Booking>[] {
  return [
    choiceField(booking, 'game', {
      label: 'Game',
      about: 'Enter opens the room, and shows an invite to read out.',
      choices: ONLINE_GAMES.map((game) => [game, TITLES[game]]),
    }),
    choiceField(booking, 'seats', {
      label: 'Seats',
      about: 'Your own included. You can start before all are taken.',
      choices: range(SEATS.fewest, SEATS.most),
    }),
    ...gameFields(booking),
    serverField(
      booking,
      'Blank runs a server inside your game, for your local network. Or type the HOST:PORT of a shared one.',
    ),
  ];
}

export function flagsOf({
  game,
  race,
  file,
  difficulty,
  type,
  list,
  letters,
  from,
  restricted,
  timer,
}: Booking): Flags {
  if (game === 'race') return race === 'my own text' ? { text: file.trim() } : RACES[race];
  return game === 'regex'
    ? { difficulty, type: type === 'any' ? undefined : type }
    : { list, letters, from, restricted, timer };
}
