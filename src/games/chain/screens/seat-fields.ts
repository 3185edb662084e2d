import { NAME_LENGTH } from '../../../common/names.ts';
import { cycle } from '../../../common/numbers.ts';
import type { Context } from '../../../core/screen.ts';
import type { Field } from '../../../ui/form.ts';
import { type Companion, ownSeat, type Progress } from '../setup.ts';
import { FEWEST_SEATS, type SeatKind } from '../state.ts';

const SEATS_AT_ONE_KEYBOARD = 4;
const UNNAMED: Companion = { name: '' };

interface Occupant {
  shown: string;
  /** None for an empty seat. */
  kind?: SeatKind;
  companion?: Companion;
}

function occupantsFor({ players, companions }: Progress, seat: number, context: Context): Occupant[] {
  const isTaken = (id: string): boolean =>
    id === context.player.id ||
    players.some((kind, at) => kind === 'human' && at !== seat && companions[at]?.id === id);
  const profiles = context.may.includes('manage-players') ? context.players.filter(({ id }) => !isTaken(id)) : [];
  const humans: Occupant[] = players.slice(0, seat).includes('human')
    ? [
        ...profiles.map((companion): Occupant => ({ shown: `human: ${companion.name}`, kind: 'human', companion })),
        { shown: 'human: a new name', kind: 'human', companion: UNNAMED },
      ]
    : [{ shown: `human: ${context.player.name}`, kind: 'human' }];
  // Only the last seat can be emptied, so that the others stay where they are.
  const empty = seat >= FEWEST_SEATS && seat >= players.length - 1 ? [{ shown: 'empty' }] : [];
  return [...humans, { shown: 'computer', kind: 'computer' }, { shown: 'auto', kind: 'auto' }, ...empty];
}

function withCompanion({ companions }: Progress, seat: number, companion: Companion): Companion[] {
  return Array.from({ length: SEATS_AT_ONE_KEYBOARD }, (_, at) =>
    at === seat ? companion : (companions[at] ?? UNNAMED),
  );
}

function fieldsForSeat(values: Progress, seat: number, context: Context): Field<Progress>[] {
  const { players, companions } = values;
  const occupants = occupantsFor(values, seat, context);
  const alike = occupants.filter(({ kind }) => kind === players[seat]);
  const present = (alike.find(({ companion }) => companion?.id === companions[seat]?.id) ?? alike.at(-1)) as Occupant;
  const seatField: Field<Progress> = {
    kind: 'choice',
    label: `Seat ${seat + 1}`,
    about: 'Humans share the keyboard, and each result goes to its own profile. The game plays an auto seat for you.',
    shown: present.shown,
    turn(by) {
      const { kind, companion = UNNAMED } = occupants[
        cycle(occupants.indexOf(present), by, occupants.length)
      ] as Occupant;
      return {
        players: players.toSpliced(seat, 1, ...(kind ? [kind] : [])),
        companions: withCompanion(values, seat, companion),
      };
    },
  };
  if (seat === ownSeat(players) || present.companion !== UNNAMED) return [seatField];
  const nameField: Field<Progress> = {
    kind: 'text',
    label: '  Name',
    about: `Type a name. ${context.may.includes('manage-players') ? 'It gets a profile of its own when the game ends.' : 'Only your own result is kept.'}`,
    text: companions[seat]?.name ?? '',
    placeholder: 'type a name',
    limit: NAME_LENGTH,
    write: (name) => ({ companions: withCompanion(values, seat, { name }) }),
  };
  return [seatField, nameField];
}

/** A row for each seat that is taken, and one for the next. */
export function seatFields(values: Progress, context: Context): Field<Progress>[] {
  const length = Math.min(SEATS_AT_ONE_KEYBOARD, values.players.length + 1);
  return Array.from({ length }, (_, seat) => fieldsForSeat(values, seat, context)).flat();
}
