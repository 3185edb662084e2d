import * as v from 'valibot';
import { between, line, listOf, memberId, milliseconds, playerName, whole } from '../../core/online/wire.ts';
import { SEATS } from './limits.ts';

const score = between(0, 1e9);
const status = v.picklist(['playing', 'finished', 'out']);

const laneSchema = v.object({
  id: memberId,
  name: playerName,
  status,
  done: whole(0),
  total: whole(0),
  wpm: v.optional(score),
});
const lanes = listOf(laneSchema, SEATS.most);

const game = line(20);
/** A game's own parts are checked by its schemas, once it is known which game that is. */
const matchSchema = v.looseObject({ game });
const outcomeSchema = v.object({ game, mode: line(60), score, details: v.looseObject({}) });

export type WireOutcome = v.InferOutput<typeof outcomeSchema>;

const standingSchema = v.object({
  id: memberId,
  name: playerName,
  won: v.boolean(),
  /** Absent where there is nothing to record. */
  outcome: v.optional(outcomeSchema),
  /** Why there is no score, or the player's last try. */
  note: v.optional(line(600)),
});
export type Standing = v.InferOutput<typeof standingSchema>;

const resultsSchema = v.object({ standings: listOf(standingSchema, SEATS.most), remark: line(1200) });
export type Results = v.InferOutput<typeof resultsSchema>;

const roomSchema = v.object({
  game,
  /** The options, in words. */
  about: line(200),
  seats: whole(SEATS.fewest, SEATS.most),
  you: memberId,
  host: memberId,
  members: listOf(
    v.object({ id: memberId, name: playerName, ready: v.boolean(), away: v.boolean(), wins: whole(0) }),
    SEATS.most,
  ),
  /** 0 in the lobby. */
  round: whole(0),
  /** While a game is on. `elapsedMs` is negative during its countdown. */
  play: v.optional(v.object({ match: matchSchema, lanes, elapsedMs: milliseconds })),
  results: v.optional(resultsSchema),
  /** This player's own result, as soon as it is final. */
  result: v.optional(v.object({ id: line(64), outcome: outcomeSchema })),
});
export type RoomView = v.InferOutput<typeof roomSchema>;

export const serverMessageSchema = v.variant('type', [
  v.object({ type: v.literal('seated'), code: line(40), token: line(64) }),
  v.object({ type: v.literal('room'), room: roomSchema }),
  v.object({ type: v.literal('progress'), round: whole(1), lanes }),
  v.object({ type: v.literal('top'), entries: listOf(v.object({ player: playerName, game, score }), 100) }),
  /** `reason` is for programs, `message` for people. */
  v.object({ type: v.literal('refused'), reason: line(40), message: line(400) }),
  v.object({ type: v.literal('closed'), message: line(400) }),
]);
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;

export interface Refusal {
  reason:
    | 'malformed'
    | 'too-large'
    | 'too-fast'
    | 'busy'
    | 'wrong-code'
    | 'full'
    | 'under-way'
    | 'bad-setup'
    | 'not-now'
    | 'bad-move';
  message: string;
}
