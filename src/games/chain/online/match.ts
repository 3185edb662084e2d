import type { Random } from '../../../common/random.ts';
import { SMALL_ROOM } from '../../../core/online/limits.ts';
import type { Entrant, MatchRules, Results, Standing } from '../../../core/online/match.ts';
import type { Outcome } from '../../../core/result.ts';
import { wouldHaveWorked } from '../answers.ts';
import type { ChainDetails } from '../details.ts';
import type { Lexicon } from '../lexicon.ts';
import { outcomeFor } from '../results.ts';
import { playWord } from '../rules.ts';
import { endingText, refusalText } from '../screens/wording.ts';
import { lastWord } from '../state.ts';
import { type ChainDeal, dealtLexicon, openChain } from './setup.ts';
import { advanceTable, callTime, isOver, leaveTable, moveOn, playComputerTurn, seatOf, type Table } from './table.ts';
import { type ChainMove, type ChainView, CROWD_LIMIT_MS, TABLE_SEATS } from './wire.ts';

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

function results({ tables, lexicon }: ChainMatch): Results<ChainDetails> | undefined {
  if (!tables.every(isOver)) return undefined;
  const standings = tables.flatMap((table) =>
    table.entrants.map(({ id, name }, seat): Standing<ChainDetails> => {
      const outcome = outcomeOf(table, lexicon, seat);
      return { id, name, won: outcome.details.won, outcome };
    }),
  );
  const scoreOf = ({ outcome }: Standing): number => outcome?.score ?? 0;
  if (tables.length > 1) {
    // A table that was stopped by the clock has no winner, so those still in at any table count alike.
    const isIn = ({ outcome }: Standing<ChainDetails>): boolean =>
      Boolean(outcome?.details.won || outcome?.details.drawn);
    standings.sort((one, other) => Number(isIn(other)) - Number(isIn(one)) || scoreOf(other) - scoreOf(one));
    const best = scoreOf(standings[0] as Standing);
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
    // The seed would foretell a fresh word.
    chain: { ...table.chain, seed: '', history: overview ? table.chain.history.slice(0, 1) : table.chain.history },
    seat: id === undefined ? undefined : seatOf(table, id),
    turnEndsAtMs: table.turnEndsAtMs ?? 0,
    table: tables.length > 1 ? { number: tables.indexOf(table) + 1, count: tables.length } : undefined,
    overview,
  };
}

export const chainMatch: MatchRules<ChainDeal, ChainMatch, ChainMove, ChainView, ChainDetails> = {
  countdownMs: 3000,
  start(deal, { entrants, random, library }) {
    const lexicon = dealtLexicon(deal, library);
    const tables = seatings(deal, entrants, random).map((seated) => ({
      chain: openChain(deal, seated, lexicon, random),
      entrants: seated,
      turnEndsAtMs: deal.rules.timer * 1000,
    }));
    return { lexicon, tables };
  },
  move(match, id, { word }) {
    const table = tableOf(match, id);
    if (seatOf(table, id) !== table.chain.turn)
      return { state: match, refusal: { reason: 'not-now', message: 'It is not your turn.' } };
    const { state: chain, refusal } = playWord(table.chain, match.lexicon, word);
    if (refusal) return { state: match, refusal: { reason: 'bad-move', message: refusalText(refusal, word, chain) } };
    return { state: withTableOf(match, id, () => moveOn(table, chain)) };
  },
  playComputer: (match, id, level, ms) => ({
    state: withTableOf(match, id, (table) => playComputerTurn(table, match.lexicon, id, level, ms)),
  }),
  isPlaying,
  giveUp: (match, id) => withTableOf(match, id, (table) => leaveTable(table, match.lexicon, id)),
  advance: (match, ms, presence) =>
    withTables(match, (table) =>
      match.tables.length > 1 && ms >= CROWD_LIMIT_MS
        ? callTime(table)
        : advanceTable(table, match.lexicon, ms, presence),
    ),
  results,
  earlyOutcome(match, id) {
    const table = tableOf(match, id);
    return isPlaying(match, id) ? undefined : outcomeOf(table, match.lexicon, seatOf(table, id));
  },
  lanes: () => [],
  view,
  milestone: (match, id) => (id === undefined || followsAll(match, id) ? match.tables : tableOf(match, id)),
};
