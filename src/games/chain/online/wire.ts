import * as v from 'valibot';
import { SMALL_ROOM } from '../../../core/online/limits.ts';
import { line, listOf, milliseconds, playerName, whole } from '../../../core/online/wire.ts';
import { chainStateSchema } from '../state.ts';

export const WORD_LENGTH = 80;
/** A crowd plays at tables of at most this many, for at most this long. */
export const TABLE_SEATS = 4;
export const CROWD_LIMIT_MS = 300_000;

export const wordMove = { word: line(WORD_LENGTH) };
export type ChainMove = { type: 'word'; word: string };

const seat = whole(0, SMALL_ROOM - 1);

const overviewSchema = v.object({
  word: line(200),
  /** Absent once that table's game is over. */
  turn: v.optional(seat),
  seats: listOf(v.object({ name: playerName, lives: whole(0, 9) }), SMALL_ROOM),
});
export type TableOverview = v.InferOutput<typeof overviewSchema>;

export const viewSchema = v.object({
  chain: chainStateSchema,
  /** Absent for a watcher. */
  seat: v.optional(seat),
  turnEndsAtMs: milliseconds,
  /** Where there are several. */
  table: v.optional(v.object({ number: whole(1), count: whole(2) })),
  /** Every table, for whoever is not playing at one. */
  overview: v.optional(listOf(overviewSchema, 100)),
});
export type ChainView = v.InferOutput<typeof viewSchema>;
