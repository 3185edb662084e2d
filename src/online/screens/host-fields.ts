import * as v from 'valibot';
import { choiceField, type Field, ON_OFF, textField } from '../../core/form.ts';
import type { Flag, FlagValues } from '../../core/game.ts';
import { whole } from '../../core/online/wire.ts';
import { type Profile, progressOf } from '../../core/profile.ts';
import type { RoomGame } from '../games.ts';
import { SEATS } from '../protocol/limits.ts';
import { optionSchema } from '../protocol/setup.ts';

const storedSchema = v.object({
  game: v.fallback(v.string(), ''),
  seats: v.fallback(whole(SEATS.fewest, SEATS.most), SEATS.fewest),
  server: v.fallback(v.string(), ''),
  options: v.fallback(v.record(v.string(), v.record(v.string(), v.unknown())), {}),
});

/** What the Online menu's forms hold and remember. */
export interface OnlineValues extends v.InferOutput<typeof storedSchema> {
  invite: string;
  /** By game. */
  options: Record<string, FlagValues>;
}

const PATH_LENGTH = 1000;

const isPath = (flag: Flag): boolean => flag.type === 'file' && !flag.names;
const inForm = ({ flags }: RoomGame): [string, Flag][] => Object.entries(flags).filter(([, { room }]) => room?.label);

export function storedValues(games: readonly RoomGame[], profile: Profile): OnlineValues {
  const stored = progressOf(profile, 'online', storedSchema);
  const options = games.map((game) => {
    const values = stored.options[game.id] ?? game.setup.fromFirstForm?.(profile.progress.online ?? {}) ?? {};
    const usable = inForm(game).filter(([name, flag]) =>
      v.is(isPath(flag) ? v.string() : optionSchema(flag), values[name]),
    );
    return [game.id, Object.fromEntries(usable.map(([name]) => [name, values[name]]))];
  });
  // An invite is good for one room, so an old one would only be in the way.
  return { ...stored, game: chosenGame(games, stored).id, options: Object.fromEntries(options), invite: '' };
}

export function chosenGame(games: readonly RoomGame[], { game }: { game: string }): RoomGame {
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

function optionField(game: RoomGame, name: string, flag: Flag, values: OnlineValues): Field<OnlineValues> {
  const { label = name, about = `${flag.describe}.`, initial, unset, group } = flag.room ?? {};
  const own = values.options[game.id] ?? {};
  const setTo = (value: FlagValues[string]): Partial<OnlineValues> => {
    const kept = Object.entries(own).filter(([other]) => !group || game.flags[other]?.room?.group !== group);
    return { options: { ...values.options, [game.id]: { ...Object.fromEntries(kept), [name]: value } } };
  };
  if (isPath(flag) || flag.type === 'string') {
    const write = (text: string): Partial<OnlineValues> => setTo(text.trimStart() || undefined);
    const placeholder = isPath(flag) ? 'none, or type a path' : 'none';
    return { kind: 'text', label, about, placeholder, limit: PATH_LENGTH, text: `${own[name] ?? ''}`, write };
  }
  const choices = [...(unset ? [[undefined, unset] as const] : []), ...choicesOf(flag)];
  const field = choiceField({ value: own[name] ?? initial }, 'value', { label, about, choices });
  return { ...field, turn: (by) => setTo(field.turn(by).value) };
}

export function serverField(values: OnlineValues, about: string): Field<OnlineValues> {
  return textField(values, 'server', { label: 'Server', about, placeholder: 'this machine', limit: 200 });
}

export function hostFields(games: readonly RoomGame[], values: OnlineValues): Field<OnlineValues>[] {
  const game = chosenGame(games, values);
  return [
    choiceField(values, 'game', {
      label: 'Game',
      about: 'Enter opens the room, and shows an invite to read out.',
      choices: games.map(({ id, title }) => [id, title]),
    }),
    choiceField(values, 'seats', {
      label: 'Seats',
      about: 'Your own included. You can start before all are taken.',
      choices: named(range(SEATS.fewest, SEATS.most)),
    }),
    ...inForm(game).map(([name, flag]) => optionField(game, name, flag, values)),
    serverField(
      values,
      'Blank runs a server inside your game, for your local network. Or type the HOST:PORT of a shared one.',
    ),
  ];
}
