import * as v from 'valibot';
import type { Flag, FlagValues } from '../../core/flags.ts';
import { type Library, namesOffered } from '../../core/library.ts';
import { COMPUTER_LEVELS } from '../../core/online.ts';
import { type Profile, progressOf } from '../../core/profile.ts';
import { whole } from '../../core/schemas.ts';
import type { Context } from '../../core/screen.ts';
import { choiceField, type Field, ON_OFF } from '../../ui/form.ts';
import { type RoomGame, SEATS } from '../entry.ts';
import type { Seating } from '../protocol/client-messages.ts';
import type { RoomView } from '../protocol/server-messages.ts';
import { optionSchema, type Setup, setupFromFlags } from '../protocol/setup.ts';

const storedSchema = v.object({
  game: v.fallback(v.string(), ''),
  seats: v.fallback(whole(SEATS.fewest, SEATS.most), SEATS.fewest),
  computers: v.fallback(whole(0, SEATS.most), 0),
  level: v.fallback(v.picklist(COMPUTER_LEVELS), 'normal'),
  listed: v.fallback(v.boolean(), true),
  server: v.fallback(v.string(), ''),
  options: v.fallback(v.record(v.string(), v.record(v.string(), v.unknown())), {}),
});

/** What the Online menu's forms hold and remember. */
export interface OnlineValues extends v.InferOutput<typeof storedSchema> {
  invite: string;
  joinCode: string;
  watch: boolean;
  /** By game. */
  options: Record<string, FlagValues>;
}

export interface HostChoice {
  game: string;
  flags: FlagValues;
}

const PATH_LENGTH = 1000;

const isPath = (flag: Flag): boolean => flag.type === 'file' && !flag.names;
const inForm = ({ flags }: RoomGame): [string, Flag][] => Object.entries(flags).filter(([, { room }]) => room?.label);

function usableOptions(game: RoomGame, values: Record<string, unknown>): FlagValues {
  const usable = inForm(game).filter(([name, flag]) =>
    v.is(isPath(flag) ? v.string() : optionSchema(flag), values[name]),
  );
  return Object.fromEntries(usable.map(([name]) => [name, values[name]])) as FlagValues;
}

export function storedValues(games: readonly RoomGame[], profile: Profile): OnlineValues {
  const stored = progressOf(profile, 'online', storedSchema);
  const options = games.map((game) => {
    const values = stored.options[game.id] ?? {};
    return [game.id, usableOptions(game, values)];
  });
  // An invite is good for one room, so an old one would only be in the way.
  return {
    ...stored,
    game: chosenGame(games, stored).id,
    options: Object.fromEntries(options),
    invite: '',
    joinCode: '',
    watch: false,
  };
}

/** The stored values, under those that are in force in a room. */
export function valuesInRoom(
  games: readonly RoomGame[],
  profile: Profile,
  room: RoomView,
  choice?: HostChoice,
): OnlineValues {
  const stored = storedValues(games, profile);
  const game = chosenGame(games, room);
  const computers = room.members.filter(({ computer }) => computer).length;
  const { seats, level } = v.parse(storedSchema, { seats: room.seats, level: room.level });
  const inForce = choice?.game === game.id ? choice.flags : usableOptions(game, room.options);
  const options = { ...stored.options, [game.id]: inForce };
  return {
    ...stored,
    game: game.id,
    seats,
    computers,
    level,
    options,
    watch: !room.members.some(({ id }) => id === room.you),
  };
}

export function flagsOf(games: readonly RoomGame[], values: OnlineValues): FlagValues {
  return values.options[chosenGame(games, values).id] ?? {};
}

export function setupOf(games: readonly RoomGame[], values: OnlineValues, library: Library): Setup {
  return setupFromFlags(chosenGame(games, values), flagsOf(games, values), library);
}

/** Seats are added for the computers, where there are too few. */
export function seatingOf({ seats, computers, level, watch }: OnlineValues): Seating {
  const own = Number(!watch);
  const enough = Math.min(SEATS.most, Math.max(seats, computers + own));
  return { seats: enough, computers: Math.min(computers, enough - own), level };
}

function chosenGame(games: readonly RoomGame[], { game }: { game: string }): RoomGame {
  return games.find(({ id }) => id === game) ?? (games[0] as RoomGame);
}

type Choices<Value> = readonly (readonly [Value, string])[];

const named = <Value extends string | number>(values: readonly Value[]): Choices<Value> =>
  values.map((value) => [value, `${value}`]);
const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function choicesOf(flag: Flag): Choices<FlagValues[string]> {
  if (flag.type === 'boolean') return ON_OFF;
  if (flag.type === 'integer') return named(flag.room?.steps ?? range(flag.min, flag.max));
  return named(flag.type === 'choice' ? flag.choices : flag.type === 'file' ? (flag.names ?? []) : []);
}

/** Whether setting one option clears another. The form cannot undo an option that it hides, so new content clears it. */
function displaces({ type, room }: Flag, other: Flag | undefined): boolean {
  if (!other?.room?.label) return type === 'file' || room?.group !== undefined;
  return room?.group !== undefined && room.group === other.room.group;
}

/** `offered` names the only files that this player can have, if they may not type a path. */
function optionField(
  game: RoomGame,
  name: string,
  flag: Flag,
  values: OnlineValues,
  offered?: readonly string[],
): Field<OnlineValues> {
  const { label = name, about = `${flag.describe}.`, initial, unset } = flag.room ?? {};
  const own = values.options[game.id] ?? {};
  const setTo = (value: FlagValues[string]): Partial<OnlineValues> => {
    const kept = Object.entries(own).filter(([other]) => !displaces(flag, game.flags[other]));
    return { options: { ...values.options, [game.id]: { ...Object.fromEntries(kept), [name]: value } } };
  };
  if ((isPath(flag) && !offered) || flag.type === 'string') {
    const write = (text: string): Partial<OnlineValues> => setTo(text.trimStart() || undefined);
    const placeholder = isPath(flag) ? 'none, or type a path' : 'none';
    return { kind: 'text', label, about, placeholder, limit: PATH_LENGTH, text: `${own[name] ?? ''}`, write };
  }
  const none = unset ?? (isPath(flag) ? 'none' : undefined);
  const files = flag.type === 'file' ? named(offered ?? []) : [];
  const choices = [...(none ? [[undefined, none] as const] : []), ...choicesOf(flag), ...files];
  const field = choiceField({ value: own[name] ?? initial }, 'value', { label, about, choices });
  return { ...field, turn: (by) => setTo(field.turn(by).value) };
}

/** The game, its options and who plays it. */
export function gameFields(
  games: readonly RoomGame[],
  values: OnlineValues,
  { may, library }: Context,
): Field<OnlineValues>[] {
  const game = chosenGame(games, values);
  const offered = may.includes('read-files') ? undefined : namesOffered(library, game.id);
  const seating = { ...values, ...seatingOf(values) };
  const level = choiceField(values, 'level', {
    label: '  Their skill',
    about: 'How well the computers play.',
    choices: named(COMPUTER_LEVELS),
  });
  return [
    choiceField(values, 'game', {
      label: 'Game',
      about: 'The host can change it between games, and nobody has to join again.',
      choices: games.map(({ id, title }) => [id, title]),
    }),
    choiceField(seating, 'seats', {
      label: 'Seats',
      about: 'How many players the first game waits for. The host can start sooner.',
      choices: named(range(SEATS.fewest, SEATS.most)),
    }),
    choiceField(seating, 'computers', {
      label: 'Computers',
      about: 'Computer players, who take some of the seats.',
      choices: named(range(0, SEATS.most - 1)),
    }),
    ...(values.computers > 0 ? [level] : []),
    ...inForm(game).map(([name, flag]) => optionField(game, name, flag, values, offered)),
  ];
}
