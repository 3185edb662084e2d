import * as v from 'valibot';
import type { Random } from '../../../common/random.ts';
import type { Library } from '../../../core/library.ts';
import {
  type ComputerLevel,
  type Entrant,
  type EntrantResult,
  type MatchResults,
  type MatchRules,
  type Presence,
  RETURN_WITHIN_MS,
  SMALL_ROOM,
} from '../../../core/online.ts';
import type { Outcome } from '../../../core/result.ts';
import { boundedList, line, milliseconds, playerName, whole } from '../../../core/schemas.ts';
import { wouldHaveWorked } from '../answers.ts';
import { computerTurn } from '../computer.ts';
import type { Lexicon } from '../lexicon.ts';
import { loadLexicon } from '../lists.ts';
import { outcomeFor } from '../results.ts';
import { giveUp, playWord, startChain, timeOut } from '../rules.ts';
import type { ChainDetails } from '../score-sheet.ts';
import { endingText, rejectionText } from '../screens/wording.ts';
import type { Language } from '../spelling.ts';
import { type ChainState, chainStateSchema, lastWord, type Rules } from '../state.ts';

export const WORD_LENGTH = 80;
/** A crowd plays at tables of at most this many, for at most this long. */
export const TABLE_SEATS = 4;
export const CROWD_LIMIT_MS = 300_000;

const wordMove = { word: line(WORD_LENGTH) };
type ChainMove = { type: 'word'; word: string };

const seat = whole(0, SMALL_ROOM - 1);

const overviewSchema = v.object({
  word: line(200),
  /** Absent once that table's game is over. */
  turn: v.optional(seat),
  seats: boundedList(v.object({ name: playerName, lives: whole(0, 9) }), SMALL_ROOM),
});
export type TableOverview = v.InferOutput<typeof overviewSchema>;

export const viewSchema = v.object({
  chain: chainStateSchema,
  /** Absent for a watcher. */
  seat: v.optional(seat),
  turnEndsAtMs: milliseconds,
  /** The list's name, if it is a built-in one. */
  list: v.optional(line(40)),
  /** Where there are several. */
  table: v.optional(v.object({ number: whole(1), count: whole(2) })),
  /** Every table, for whoever is not playing at one. */
  overview: v.optional(boundedList(overviewSchema, 100)),
});
export type ChainView = v.InferOutput<typeof viewSchema>;

export interface ChainDeal {
  /** Counts the room's games, from 1. */
  number: number;
  rules: Rules;
  list: string;
  /** The host's own words, indexed, in place of `list`. */
  lines?: readonly string[];
  lang: Language;
  first?: string;
}

export const OWN_LIST = "The host's list";

export function dealtLexicon({ lines, list, lang }: ChainDeal, library: Library): Lexicon {
  return lines ? { name: OWN_LIST, lang, lines } : loadLexicon(list, lang, library);
}

export function openChain(
  { rules, first }: ChainDeal,
  entrants: readonly Entrant[],
  lexicon: Lexicon,
  random: Random,
): ChainState {
  const level = entrants.find(({ computer }) => computer)?.computer;
  return startChain(
    level ? { ...rules, level, chance: 'level' } : rules,
    entrants.map(({ name, computer }) => ({ name, kind: computer ? 'computer' : 'human' })),
    lexicon,
    random,
    first,
  );
}

/** A few of a room's players, who share one chain. */
interface Table {
  chain: ChainState;
  /** By seat. */
  entrants: readonly Entrant[];
  /** Set by `advanceTable`, the first time that it sees a turn. */
  turnEndsAtMs: number | undefined;
  /** This turn has been lengthened for a player who dropped, which happens only once. */
  held?: boolean;
}

/** The whole history travels with every move, so a game that nobody loses is called a draw here. */
const LONGEST_HISTORY = 1000;
const AFTER_RETURN_MS = 5000;
const COMPUTER_THINKS_MS = 1500;

const seatOf = ({ entrants }: Table, id: number | undefined): number =>
  entrants.findIndex((entrant) => entrant.id === id);
const isOver = ({ chain }: Table): boolean => chain.outcome !== null;

const turnMs = ({ chain }: Table): number => chain.rules.timer * 1000;

function endInDraw(table: Table): Table {
  return isOver(table) ? table : { ...table, chain: { ...table.chain, outcome: { kind: 'terminus', winners: [] } } };
}

function withChain(table: Table, chain: ChainState, restartsClock = true): Table {
  const next = { ...table, chain, turnEndsAtMs: restartsClock ? undefined : table.turnEndsAtMs };
  return chain.history.length >= LONGEST_HISTORY ? endInDraw(next) : next;
}

function leaveTable(table: Table, lexicon: Lexicon, id: number): Table {
  const seat = seatOf(table, id);
  return isOver(table) ? table : withChain(table, giveUp(table.chain, lexicon, seat), seat === table.chain.turn);
}

function playComputerTurn(table: Table, lexicon: Lexicon, id: number, level: ComputerLevel, ms: number): Table {
  const { chain, turnEndsAtMs } = table;
  if (seatOf(table, id) !== chain.turn || turnEndsAtMs === undefined) return table;
  const playsAtMs = turnEndsAtMs - turnMs(table) + Math.min(COMPUTER_THINKS_MS, turnMs(table) / 2);
  return ms < playsAtMs ? table : withChain(table, computerTurn(chain, lexicon, level));
}

function advanceTable(table: Table, lexicon: Lexicon, ms: number, presence: Presence): Table {
  if (isOver(table)) return table;
  if (table.turnEndsAtMs === undefined) return { ...table, turnEndsAtMs: ms + turnMs(table), held: false };
  if (ms < table.turnEndsAtMs) return table;
  const droppedAt = presence.get(table.entrants[table.chain.turn]?.id ?? 0);
  // A broken connection costs no life while the seat is kept.
  if (droppedAt !== undefined && !table.held)
    return { ...table, turnEndsAtMs: droppedAt + RETURN_WITHIN_MS + AFTER_RETURN_MS, held: true };
  return { ...withChain(table, timeOut(table.chain, lexicon)), turnEndsAtMs: ms + turnMs(table), held: false };
}

/** One table in a small room. A crowd plays at several at once, so that nobody waits for more than three others. */
interface ChainMatch {
  lexicon: Lexicon;
  tables: readonly Table[];
}

function seatings({ number }: ChainDeal, entrants: readonly Entrant[], random: Random): Entrant[][] {
  if (entrants.length <= SMALL_ROOM) {
    // The first turn moves on by one seat from game to game.
    const first = (number - 1) % entrants.length;
    return [[...entrants.slice(first), ...entrants.slice(0, first)]];
  }
  const count = Math.ceil(entrants.length / TABLE_SEATS);
  const shuffled = random.shuffle(entrants);
  return Array.from({ length: count }, (_, table) => shuffled.filter((_, index) => index % count === table));
}

const tableOf = ({ tables }: ChainMatch, id: number): Table => tables.find((table) => seatOf(table, id) >= 0) as Table;

function withTables(match: ChainMatch, change: (table: Table) => Table): ChainMatch {
  const tables = match.tables.map(change);
  return tables.every((table, index) => table === match.tables[index]) ? match : { ...match, tables };
}

function withTableOf(match: ChainMatch, id: number, change: (table: Table) => Table): ChainMatch {
  return withTables(match, (table) => (seatOf(table, id) >= 0 ? change(table) : table));
}

function outcomeOf({ chain }: Table, lexicon: Lexicon, seat: number): Outcome<ChainDetails> {
  const { details } = outcomeFor(chain, seat, lexicon.name);
  // Outside a room a computer's points are no score, but here it is ranked like anyone.
  return { mode: `online, ${details.list}`, score: details.points, details };
}

function isPlaying(match: ChainMatch, id: number): boolean {
  const table = tableOf(match, id);
  return !isOver(table) && table.chain.seats[seatOf(table, id)]?.lives !== 0;
}

function results({ tables, lexicon }: ChainMatch): MatchResults | undefined {
  if (!tables.every(isOver)) return undefined;
  const standings = tables.flatMap((table) =>
    table.entrants.map(({ id, name }, seat): EntrantResult<ChainDetails> => {
      const outcome = outcomeOf(table, lexicon, seat);
      return { id, name, won: outcome.details.won, outcome };
    }),
  );
  const scoreOf = ({ outcome }: EntrantResult): number => outcome?.score ?? 0;
  if (tables.length > 1) {
    // A table that the clock stopped has no winner, so everyone still in, at any table, is ranked by score.
    const isIn = ({ outcome }: EntrantResult<ChainDetails>): boolean =>
      Boolean(outcome?.details.won || outcome?.details.drawn);
    standings.sort((one, other) => Number(isIn(other)) - Number(isIn(one)) || scoreOf(other) - scoreOf(one));
    const best = scoreOf(standings[0] as EntrantResult);
    return {
      standings: standings.map((standing) => ({
        ...standing,
        won: best > 0 && isIn(standing) && scoreOf(standing) === best,
      })),
      remark: 'Those still in at their tables come first, in order of points.',
    };
  }
  standings.sort((one, other) => Number(other.won) - Number(one.won) || scoreOf(other) - scoreOf(one));
  const { chain } = tables[0] as Table;
  const missed = wouldHaveWorked(chain, lexicon);
  return {
    standings,
    remark: endingText(chain).reason + (missed.length > 0 ? ` These would have worked: ${missed.join(', ')}.` : ''),
  };
}

/** Someone whose own table is over follows the rest, as a watcher does. */
function followsAll(match: ChainMatch, id: number | undefined): boolean {
  return match.tables.length > 1 && (id === undefined || isOver(tableOf(match, id)));
}

function view(match: ChainMatch, id: number | undefined): ChainView {
  const { tables } = match;
  const table = id === undefined ? (tables[0] as Table) : tableOf(match, id);
  const overview = followsAll(match, id)
    ? tables.map(({ chain }) => ({
        word: lastWord(chain),
        turn: chain.outcome ? undefined : chain.turn,
        seats: chain.seats.map(({ name, lives }) => ({ name, lives })),
      }))
    : undefined;
  return {
    // The seed is withheld, because a player could work out the next dealt word from it.
    chain: { ...table.chain, seed: '', history: overview ? table.chain.history.slice(0, 1) : table.chain.history },
    seat: id === undefined ? undefined : seatOf(table, id),
    turnEndsAtMs: table.turnEndsAtMs ?? 0,
    list: match.lexicon.name === OWN_LIST ? undefined : match.lexicon.name,
    table: tables.length > 1 ? { number: tables.indexOf(table) + 1, count: tables.length } : undefined,
    overview,
  };
}

export const chainMatch: MatchRules<ChainMatch> = {
  countdownMs: 3000,
  moves: { word: wordMove },
  start(deal: ChainDeal, { entrants, random, library }) {
    const lexicon = dealtLexicon(deal, library);
    const tables = seatings(deal, entrants, random).map((seated) => ({
      chain: openChain(deal, seated, lexicon, random),
      entrants: seated,
      turnEndsAtMs: deal.rules.timer * 1000,
    }));
    return { lexicon, tables };
  },
  move(match, id, { word }: ChainMove) {
    const table = tableOf(match, id);
    if (seatOf(table, id) !== table.chain.turn)
      return { state: match, refusal: { reason: 'not-now', message: 'It is not your turn.' } };
    const { state: chain, rejection } = playWord(table.chain, match.lexicon, word);
    if (rejection)
      return { state: match, refusal: { reason: 'bad-move', message: rejectionText(rejection, word, chain) } };
    return { state: withTableOf(match, id, () => withChain(table, chain)) };
  },
  playComputer: (match, id, level, ms) => ({
    state: withTableOf(match, id, (table) => playComputerTurn(table, match.lexicon, id, level, ms)),
  }),
  isPlaying,
  giveUp: (match, id) => withTableOf(match, id, (table) => leaveTable(table, match.lexicon, id)),
  advance: (match, ms, presence) =>
    withTables(match, (table) =>
      match.tables.length > 1 && ms >= CROWD_LIMIT_MS
        ? endInDraw(table)
        : advanceTable(table, match.lexicon, ms, presence),
    ),
  results,
  earlyOutcome(match, id) {
    const table = tableOf(match, id);
    return isPlaying(match, id) ? undefined : outcomeOf(table, match.lexicon, seatOf(table, id));
  },
  lanes: () => [],
  view,
  viewKey: (match, id) => (id === undefined || followsAll(match, id) ? match.tables : tableOf(match, id)),
};
