import * as v from 'valibot';
import { boundedList, textUpTo, wholeUpTo } from '../../core/bounded.ts';
import { rulesSchema, SEAT_KINDS } from './preferences.ts';
import { LANGUAGES } from './spelling.ts';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;
export const LIVES = 3;

const seat = wholeUpTo(MOST_SEATS - 1);
const points = wholeUpTo(10_000_000_000);
const word = v.pipe(textUpTo(200), v.nonEmpty());
/** Three letters, each of which may be a surrogate pair. */
const link = v.pipe(textUpTo(6), v.nonEmpty());

const seatSchema = v.object({
  name: textUpTo(200),
  kind: v.picklist(SEAT_KINDS),
  /** A seat with none is out. A computer has one. */
  lives: wholeUpTo(LIVES),
  points,
});
export type Seat = v.InferOutput<typeof seatSchema>;

const historyEntrySchema = v.variant('kind', [
  v.object({ kind: v.picklist(['opened', 'fresh-word']), word }),
  v.object({ kind: v.literal('played'), seat, word, link, points, repeated: v.boolean() }),
  v.object({ kind: v.picklist(['wrong-link', 'repeat']), seat, word, link }),
  v.object({ kind: v.literal('link-shortened'), seat, link, was: link }),
  // A computer is stumped when its chance fails, and cornered when no answer is left.
  v.object({ kind: v.picklist(['timeout', 'stumped', 'cornered', 'gave-up', 'out-of-lives']), seat, link }),
]);
export type HistoryEntry = v.InferOutput<typeof historyEntrySchema>;

const endingSchema = v.object({
  /** `exhausted` (the list ran out) and `terminus` (no person was left in an endless game) are draws. */
  kind: v.picklist(['last-one-in', 'survived', 'exhausted', 'terminus']),
  winners: boundedList(seat, MOST_SEATS),
});
export type Ending = v.InferOutput<typeof endingSchema>;

export const chainStateSchema = v.pipe(
  v.object({
    rules: rulesSchema,
    lang: v.picklist(LANGUAGES),
    seed: textUpTo(200),
    seats: v.pipe(boundedList(seatSchema, MOST_SEATS), v.minLength(FEWEST_SEATS)),
    /** The seat to play. */
    turn: seat,
    /** What the next word must begin with, in lower case. */
    link,
    history: boundedList(historyEntrySchema),
    outcome: v.nullable(endingSchema),
  }),
  v.check(({ history }) => history[0]?.kind === 'opened', 'The chain has no opening word.'),
  v.check(({ seats, turn, history, outcome }) => {
    const named = [
      turn,
      ...(outcome?.winners ?? []),
      ...history.flatMap((entry) => ('seat' in entry ? entry.seat : [])),
    ];
    return named.every((index) => index < seats.length);
  }, 'The game names a seat that it does not have.'),
  v.check(({ seats, turn, outcome }) => outcome !== null || seats[turn]?.lives !== 0, 'The seat to play is out.'),
);
export type ChainState = v.InferOutput<typeof chainStateSchema>;

/** The whole chain, dealt words included. */
export function chainWords({ history }: ChainState): string[] {
  return history.flatMap((entry) =>
    entry.kind === 'opened' || entry.kind === 'fresh-word' || entry.kind === 'played' ? entry.word : [],
  );
}

export function lastWord(state: ChainState): string {
  return chainWords(state).at(-1) as string;
}

export function seatToPlay({ seats, turn }: ChainState): Seat {
  return seats[turn] as Seat;
}

export function seatsStillIn({ seats }: ChainState): number[] {
  return seats.flatMap(({ lives }, index) => (lives > 0 ? index : []));
}

/** The seat that plays after the present one. */
export function nextSeat(state: ChainState): number {
  const stillIn = seatsStillIn(state);
  return stillIn.find((index) => index > state.turn) ?? stillIn[0] ?? state.turn;
}
