import { RETURN_WITHIN_MS } from '../../../core/online/limits.ts';
import type { Entrant, MatchRules, Standing } from '../../../core/online/match.ts';
import type { Outcome } from '../../../core/result.ts';
import { wouldHaveWorked } from '../answers.ts';
import type { ChainDetails } from '../details.ts';
import type { Lexicon } from '../lexicon.ts';
import { outcomeFor } from '../results.ts';
import { giveUp, playWord, timeOut } from '../rules.ts';
import { endingText, refusalText } from '../screens/wording.ts';
import type { ChainState } from '../state.ts';
import { type ChainDeal, dealtLexicon, openChain } from './setup.ts';
import type { ChainMove, ChainView } from './wire.ts';

interface Table {
  chain: ChainState;
  lexicon: Lexicon;
  /** By seat. */
  entrants: readonly Entrant[];
  /** Set by `advance`, the first time that it sees a turn. */
  turnEndsAtMs: number | undefined;
  /** This turn has been lengthened for a player who dropped, which happens only once. */
  held?: boolean;
}

/** The whole history travels with every move, so a game that nobody loses is called a draw here. */
const LONGEST_HISTORY = 1000;

const AFTER_RETURN_MS = 5000;

const seatOf = ({ entrants }: Table, id: number): number => entrants.findIndex((entrant) => entrant.id === id);

function movedOn(table: Table, next: ChainState, restartsClock: boolean): Table {
  const endless = !next.outcome && next.history.length >= LONGEST_HISTORY;
  const chain: ChainState = endless ? { ...next, outcome: { kind: 'terminus', winners: [] } } : next;
  return { ...table, chain, turnEndsAtMs: restartsClock ? undefined : table.turnEndsAtMs };
}

function outcomeOf({ chain, lexicon }: Table, seat: number): Outcome<ChainDetails> {
  const { score, details } = outcomeFor(chain, seat, lexicon.name);
  return { mode: `online, ${details.list}`, score, details };
}

function leave(table: Table, id: number): Table {
  const seat = seatOf(table, id);
  return movedOn(table, giveUp(table.chain, table.lexicon, seat), seat === table.chain.turn);
}

export const chainMatch: MatchRules<ChainDeal, Table, ChainMove, ChainView, ChainDetails> = {
  countdownMs: 3000,
  start(deal, { entrants: joined, random, library }) {
    const lexicon = dealtLexicon(deal, library);
    // The first turn moves on by one seat from game to game.
    const first = (deal.number - 1) % joined.length;
    const entrants = [...joined.slice(first), ...joined.slice(0, first)];
    return {
      chain: openChain(deal, entrants, lexicon, random),
      lexicon,
      entrants,
      turnEndsAtMs: deal.rules.timer * 1000,
    };
  },
  move(table, id, input) {
    if (seatOf(table, id) !== table.chain.turn)
      return { state: table, refusal: { reason: 'not-now', message: 'It is not your turn.' } };
    const { state: chain, refusal } = playWord(table.chain, table.lexicon, input.word);
    if (refusal)
      return { state: table, refusal: { reason: 'bad-move', message: refusalText(refusal, input.word, chain) } };
    return { state: movedOn(table, chain, true) };
  },
  giveUp: leave,
  advance(table, ms, presence) {
    const turnMs = table.chain.rules.timer * 1000;
    if (table.turnEndsAtMs === undefined) return { ...table, turnEndsAtMs: ms + turnMs, held: false };
    if (ms < table.turnEndsAtMs) return table;
    const droppedAt = presence.get(table.entrants[table.chain.turn]?.id ?? 0);
    // A broken line costs no life while the seat is kept.
    if (droppedAt !== undefined && !table.held) {
      return { ...table, turnEndsAtMs: droppedAt + RETURN_WITHIN_MS + AFTER_RETURN_MS, held: true };
    }
    return { ...movedOn(table, timeOut(table.chain, table.lexicon), true), turnEndsAtMs: ms + turnMs, held: false };
  },
  results(table) {
    const { chain, lexicon, entrants } = table;
    const { outcome } = chain;
    if (!outcome) return undefined;
    const standings = entrants.map(
      ({ id, name }, seat): Standing<ChainDetails> => ({
        id,
        name,
        won: outcome.winners.includes(seat),
        outcome: outcomeOf(table, seat),
      }),
    );
    standings.sort(
      (one, other) => Number(other.won) - Number(one.won) || (other.outcome?.score ?? 0) - (one.outcome?.score ?? 0),
    );
    const missed = wouldHaveWorked(chain, lexicon);
    return {
      standings,
      remark: endingText(chain).reason + (missed.length > 0 ? ` These would have worked: ${missed.join(', ')}.` : ''),
    };
  },
  earlyOutcome: (table, id) =>
    table.chain.seats[seatOf(table, id)]?.lives === 0 ? outcomeOf(table, seatOf(table, id)) : undefined,
  lanes: () => [],
  // The seed would foretell a fresh word.
  view: (table, id) => ({
    chain: { ...table.chain, seed: '' },
    seat: seatOf(table, id),
    turnEndsAtMs: table.turnEndsAtMs ?? 0,
  }),
  milestone: ({ chain, turnEndsAtMs }) => `${chain.history.length} ${turnEndsAtMs}`,
};
