import * as v from 'valibot';
import { detailsSchema as chainDetails } from '../../games/chain/details.ts';
import { chainStateSchema } from '../../games/chain/state.ts';
import { detailsSchema as raceDetails } from '../../games/race/details.ts';
import { detailsSchema as regexDetails } from '../../games/regex/details.ts';
import { between, line, lines, listOf, memberId, milliseconds, ONLINE_GAMES, playerName, whole } from './fields.ts';
import { SEATS } from './limits.ts';
import { wireSamples } from './setup.ts';

const score = between(0, 1e9);
const status = v.picklist(['playing', 'finished', 'out']);
export type Status = v.InferOutput<typeof status>;

/** How far one player has come: characters typed, or samples right. */
const laneSchema = v.object({
  id: memberId,
  name: playerName,
  status,
  done: whole(0),
  total: whole(0),
  wpm: v.optional(score),
});
export type Lane = v.InferOutput<typeof laneSchema>;
const lanes = listOf(laneSchema, SEATS.most);

const matchSchema = v.variant('game', [
  v.object({
    game: v.literal('race'),
    course: v.object({ mode: line(60), text: v.pipe(lines(50_000), v.nonEmpty()), seconds: v.optional(whole(1, 600)) }),
    /** All that the server has had from this player. */
    keys: v.pipe(v.string(), v.maxLength(200_000)),
  }),
  v.object({
    game: v.literal('regex'),
    challenge: v.object({ samples: wireSamples, title: line(120), description: lines(2000), par: whole(1) }),
    /** This player's own latest. */
    pattern: line(500),
    endsAtMs: milliseconds,
  }),
  v.object({
    game: v.literal('chain'),
    chain: chainStateSchema,
    seat: whole(0, SEATS.most - 1),
    turnEndsAtMs: milliseconds,
  }),
]);
export type MatchView = v.InferOutput<typeof matchSchema>;
export type MatchViewOf<Game extends MatchView['game']> = Extract<MatchView, { game: Game }>;

const scored = { mode: line(60), score };
const outcomeSchema = v.variant('game', [
  v.object({ game: v.literal('race'), ...scored, details: raceDetails }),
  v.object({ game: v.literal('regex'), ...scored, details: regexDetails }),
  v.object({ game: v.literal('chain'), ...scored, details: chainDetails }),
]);
export type MatchOutcome = v.InferOutput<typeof outcomeSchema>;

const standingSchema = v.object({
  id: memberId,
  name: playerName,
  won: v.boolean(),
  /** Absent where there is nothing to record. */
  outcome: v.optional(outcomeSchema),
  /** Why there is no score, or a duellist's last try. */
  note: v.optional(line(600)),
});
export type Standing = v.InferOutput<typeof standingSchema>;

const resultsSchema = v.object({ standings: listOf(standingSchema, SEATS.most), remark: line(1200) });
export type Results = v.InferOutput<typeof resultsSchema>;

const roomSchema = v.object({
  game: v.picklist(ONLINE_GAMES),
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
  v.object({ type: v.literal('top'), entries: listOf(v.object({ player: playerName, game: line(20), score }), 100) }),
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
