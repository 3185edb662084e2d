import * as v from 'valibot';
import { plainText, truncate } from '../../common/text.ts';
import type { Lane, Refusal } from '../../core/online.ts';
import { between, boundedList, line, lines, memberId, milliseconds, playerName, whole } from '../../core/schemas.ts';

const STATUSES = ['playing', 'finished', 'out'] as const;

/** `[id, status, done, total, wpm?]`, a fifth of the size: a large room sends every lane ten times a second. */
export function packLane({ id, status, done, total, wpm }: Lane): number[] {
  const packed = [id, STATUSES.indexOf(status), done, total];
  return wpm === undefined ? packed : [...packed, wpm];
}

export function unpackLanes(known: readonly Lane[], packed: readonly (readonly number[])[]): Lane[] {
  return packed.flatMap(([id, status = 0, done = 0, total = 0, wpm]) => {
    const lane = known.find((each) => each.id === id);
    return lane ? { ...lane, status: STATUSES[status] ?? 'playing', done, total, wpm } : [];
  });
}

/** No list that a server sends is longer. */
const MOST_ROWS = 1000;

const score = between(0, 1e9);
const game = line(20);
/** A computer player's level. */
const computer = v.optional(line(20));
const rows = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  boundedList(item, MOST_ROWS);

const lanes = rows(
  v.object({
    id: memberId,
    name: playerName,
    status: v.picklist(STATUSES),
    done: whole(0),
    total: whole(0),
    wpm: v.optional(score),
  }),
);

/** A game's own parts are checked by that game's schemas. */
const matchSchema = v.looseObject({ game });
const outcomeSchema = v.object({ game, mode: line(60), score, details: v.looseObject({}) });

const standingSchema = v.object({
  id: memberId,
  name: playerName,
  won: v.boolean(),
  /** Absent where there is nothing to record, and in a large room. */
  outcome: v.optional(outcomeSchema),
  /** Why there is no score, or the player's last try. */
  note: v.optional(line(600)),
  place: whole(1),
  points: whole(0),
  score: v.optional(score),
  cells: v.optional(boundedList(line(600), 20)),
  computer,
});
export type Standing = v.InferOutput<typeof standingSchema>;

const resultsSchema = v.object({ standings: rows(standingSchema), remark: line(1200) });
export type Results = v.InferOutput<typeof resultsSchema>;

const totalSchema = v.object({ name: playerName, computer, points: whole(0), wins: whole(0) });
export type Total = v.InferOutput<typeof totalSchema>;

const questionSchema = v.object({
  text: lines(4000),
  answer: line(4000),
  replies: rows(v.object({ name: playerName, given: line(4000), right: v.boolean(), points: whole(0) })),
});

const recordSchema = v.object({
  round: whole(1),
  game,
  about: line(200),
  standings: rows(
    v.object({ name: playerName, computer, place: whole(1), score: v.optional(score), points: whole(0) }),
  ),
  /** Only for the host who asks for them. */
  questions: v.optional(rows(questionSchema)),
});
export type GameRecord = v.InferOutput<typeof recordSchema>;

const roomSchema = v.object({
  game,
  /** The options, in words. */
  about: line(200),
  options: v.record(line(40), v.unknown()),
  /** The game is on a file of a host's. */
  ownContent: v.boolean(),
  seats: whole(1, MOST_ROWS),
  level: line(20),
  locked: v.boolean(),
  listed: v.boolean(),
  /** The host has their menu open, and no game starts by itself meanwhile. */
  choosing: v.boolean(),
  you: memberId,
  host: memberId,
  /** Those with a seat. */
  members: rows(
    v.object({ id: memberId, name: playerName, ready: v.boolean(), away: v.boolean(), wins: whole(0), computer }),
  ),
  watchers: rows(v.object({ id: memberId, name: playerName, waiting: v.boolean() })),
  /** 0 in the lobby. */
  round: whole(0),
  /** While a game is on. `elapsedMs` is negative during its countdown. */
  play: v.optional(v.object({ match: matchSchema, lanes, elapsedMs: milliseconds })),
  results: v.optional(resultsSchema),
  /** This player's own result, as soon as it is final. */
  result: v.optional(v.object({ id: line(64), outcome: outcomeSchema })),
  evening: v.object({ games: whole(0), totals: rows(totalSchema), podium: v.boolean() }),
});
export type RoomView = v.InferOutput<typeof roomSchema>;

const listingSchema = v.object({
  code: line(40),
  host: playerName,
  game,
  about: line(200),
  players: whole(0),
  seats: whole(1),
  /** What the one who asked would do there. */
  entry: v.picklist(['play', 'watch', 'return']),
});
export type RoomListing = v.InferOutput<typeof listingSchema>;

export const serverMessageSchema = v.variant('type', [
  v.object({ type: v.literal('seated'), code: line(40), token: line(64) }),
  v.object({ type: v.literal('room'), room: roomSchema }),
  v.object({ type: v.literal('progress'), round: whole(1), lanes }),
  v.object({ type: v.literal('lanes'), round: whole(1), lanes: rows(boundedList(score, 20)) }),
  v.object({ type: v.literal('top'), entries: rows(v.object({ player: playerName, game, score })) }),
  v.object({ type: v.literal('history'), games: rows(recordSchema) }),
  v.object({ type: v.literal('rooms'), rooms: rows(listingSchema) }),
  /** `reason` is for programs, `message` for people. */
  v.object({ type: v.literal('refused'), reason: line(40), message: line(400) }),
  v.object({ type: v.literal('closed'), message: line(400) }),
]);
export type ServerMessage = v.InferOutput<typeof serverMessageSchema>;

/** `within` is the path to the part of the message that was checked. */
export function malformed(issue: v.BaseIssue<unknown>, within = ''): Refusal {
  const cause = truncate(
    plainText(`${within}${v.getDotPath(issue) ?? 'message'}: ${issue.message}`.slice(0, 300)),
    200,
  );
  return { reason: 'malformed', message: `The server did not understand a message (${cause}).` };
}
