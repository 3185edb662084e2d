import * as v from 'valibot';
import { boundedCount, boundedList, textUpTo, whole } from '../../core/schemas.ts';
import { LANGUAGES, LINK_SIDES } from './spelling.ts';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;
export const LIVES = 3;
export const HINTS_IN_A_GAME = 3;

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type ComputerLevel = (typeof LEVELS)[number];

export const SEAT_KINDS = ['human', 'computer', 'auto'] as const;
export type SeatKind = (typeof SEAT_KINDS)[number];

const wholeNumber = (name: string, min: number, max: number): v.GenericSchema<number> => {
  const message = `${name} must be a whole number from ${min} to ${max}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
};

/** The rule values that a game keeps from its start to its end. */
export const rulesSchema = v.object({
  letters: wholeNumber('letters', 1, 3),
  from: v.picklist(LINK_SIDES, 'from must be end or start.'),
  chance: wholeNumber('chance', 0, 100),
  /** Computers miss when their words for a link run out, and `chance` is 100. */
  byLevel: v.optional(v.boolean()),
  restricted: v.boolean(),
  level: v.picklist(LEVELS, 'level must be easy, normal or hard.'),
  /** Seconds for a turn; 0 is off. */
  timer: wholeNumber('timer', 0, 3600),
  /** For a short game: the people still in win once each has given this many answers. */
  answersToWin: v.optional(wholeNumber('answersToWin', 1, 1000)),
  /** A cornered computer is dealt a fresh word as a person is, so that the chain runs its full length. */
  goesOn: v.optional(v.boolean()),
});
export type Rules = v.InferOutput<typeof rulesSchema>;

/** Rules as a player asks for them. */
export type AskedRules = Omit<Rules, 'chance'> & { chance: number | 'level' };

const seat = whole(0, MOST_SEATS - 1);
const points = whole(0, 10_000_000_000);
const word = v.pipe(textUpTo(200), v.nonEmpty());
/** Three letters, each of which may be a surrogate pair. */
const link = v.pipe(textUpTo(6), v.nonEmpty());

const seatSchema = v.object({
  name: textUpTo(200),
  kind: v.picklist(SEAT_KINDS),
  /** A seat with none is out. A computer that plays by chance has one. */
  lives: whole(0, LIVES),
  points,
});
export type Seat = v.InferOutput<typeof seatSchema>;

const playNotesSchema = v.object({
  /** What was typed, where that is another form of the word. */
  typed: v.optional(word),
  /** The list lacks the word, and the players allowed it. */
  agreed: v.optional(v.boolean()),
  /** How many more words a computer has for this link, once they are few. */
  left: v.optional(whole(0, 9)),
});
export type PlayNotes = v.InferOutput<typeof playNotesSchema>;

const historyEntrySchema = v.variant('kind', [
  v.object({ kind: v.picklist(['opened', 'fresh-word']), word }),
  v.object({ kind: v.literal('played'), seat, word, link, points, repeated: v.boolean(), ...playNotesSchema.entries }),
  v.object({ kind: v.picklist(['wrong-link', 'repeat']), seat, word, link }),
  v.object({ kind: v.literal('link-shortened'), seat, link, was: link }),
  // A computer is stumped when it misses an answer that the list has, and cornered when the list has none.
  // Its `timeout` is a life lost for want of a word.
  v.object({ kind: v.picklist(['timeout', 'stumped', 'cornered', 'gave-up', 'out-of-lives']), seat, link }),
]);
export type HistoryEntry = v.InferOutput<typeof historyEntrySchema>;

const endingSchema = v.object({
  /** `exhausted` (the list ran out) and `terminus` (no person was left in an endless game) are draws. */
  kind: v.picklist(['last-one-in', 'survived', 'exhausted', 'terminus']),
  winners: boundedList(seat, MOST_SEATS),
});
export type ChainEnding = v.InferOutput<typeof endingSchema>;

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
    /** `afterWords` is the length of the chain at the time. */
    hints: boundedList(v.object({ seat, afterWords: boundedCount }), HINTS_IN_A_GAME * MOST_SEATS),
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
  const words: string[] = [];
  for (const entry of history) {
    if (entry.kind === 'opened' || entry.kind === 'fresh-word' || entry.kind === 'played') words.push(entry.word);
  }
  return words;
}

export function lastWord(state: ChainState): string {
  return chainWords(state).at(-1) as string;
}

export function seatToPlay({ seats, turn }: ChainState): Seat {
  return seats[turn] as Seat;
}

export function answersGiven({ history }: ChainState, seat: number): number {
  return history.filter((entry) => entry.kind === 'played' && entry.seat === seat).length;
}

export function hintsTaken({ hints }: ChainState, seat: number): number {
  return hints.filter((hint) => hint.seat === seat).length;
}

/** How many lives a seat of this kind starts with. */
export function livesFor(kind: Seat['kind'], { byLevel }: Rules): number {
  return kind === 'computer' && !byLevel ? 1 : LIVES;
}

export function seatsStillIn({ seats }: ChainState): number[] {
  return seats.flatMap(({ lives }, index) => (lives > 0 ? index : []));
}

/** The seat that plays after the present one. */
export function nextSeat(state: ChainState): number {
  const stillIn = seatsStillIn(state);
  return stillIn.find((index) => index > state.turn) ?? stillIn[0] ?? state.turn;
}
