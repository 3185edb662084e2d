import { wouldHaveWorked } from '../../games/chain/answers.ts';
import type { Lexicon } from '../../games/chain/lexicon.ts';
import { lexiconOf, loadLexicon } from '../../games/chain/lists.ts';
import { outcomeFor } from '../../games/chain/results.ts';
import { giveUp, playWord, startChain, timeOut } from '../../games/chain/rules.ts';
import { endingText, refusalText, ruleText } from '../../games/chain/screens/wording.ts';
import type { ChainState } from '../../games/chain/state.ts';
import { parseWordFile } from '../../games/chain/word-file.ts';
import { RETURN_WITHIN_MS } from '../protocol/limits.ts';
import type { MatchOutcome, Standing } from '../protocol/server-messages.ts';
import type { SetupOf } from '../protocol/setup.ts';
import { type Entrant, type MatchRules, NOT_THIS_GAME } from './match.ts';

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

const OWN_LIST = "The host's list";
/** The whole history travels with every move, so a game that nobody loses is called a draw here. */
const LONGEST_HISTORY = 1000;

const AFTER_RETURN_MS = 5000;

const seatOf = ({ entrants }: Table, id: number): number => entrants.findIndex((entrant) => entrant.id === id);

function movedOn(table: Table, next: ChainState, restartsClock: boolean): Table {
  const endless = !next.outcome && next.history.length >= LONGEST_HISTORY;
  const chain: ChainState = endless ? { ...next, outcome: { kind: 'terminus', winners: [] } } : next;
  return { ...table, chain, turnEndsAtMs: restartsClock ? undefined : table.turnEndsAtMs };
}

function outcomeOf({ chain, lexicon }: Table, seat: number): MatchOutcome {
  const { score, details } = outcomeFor(chain, seat, lexicon.name);
  return { game: 'chain', mode: `online, ${details.list}`, score, details };
}

function leave(table: Table, id: number): Table {
  const seat = seatOf(table, id);
  return movedOn(table, giveUp(table.chain, table.lexicon, seat), seat === table.chain.turn);
}

export const chainMatch: MatchRules<Table, SetupOf<'chain'>> = {
  countdownMs: 3000,
  describe: (setup) =>
    `${setup.words ? "the host's own words" : setup.list}, ${ruleText(setup)}, ${setup.timer} s a turn${setup.restricted ? '' : ', repeats allowed'}`,
  isBuiltIn: ({ words }) => !words,
  deal(setup, { entrants: joined, round, random, library }) {
    const { words, list, lang } = setup;
    const lexicon = words
      ? lexiconOf(parseWordFile(words.join('\n'), OWN_LIST, lang), OWN_LIST, lang)
      : loadLexicon(list, lang, library);
    // The first turn moves round the table from game to game.
    const first = (round - 1) % joined.length;
    const entrants = [...joined.slice(first), ...joined.slice(0, first)];
    const seats = entrants.map(({ name }) => ({ name, kind: 'human' as const }));
    const chain = startChain(
      { ...setup, chance: 100, level: 'normal' },
      seats,
      lexicon,
      random,
      round === 1 ? setup.first : undefined,
    );
    return { state: { chain, lexicon, entrants, turnEndsAtMs: setup.timer * 1000 } };
  },
  move(table, id, input) {
    if (input.type === 'give-up') return { state: leave(table, id) };
    if (input.type !== 'word') return { state: table, refusal: NOT_THIS_GAME };
    if (seatOf(table, id) !== table.chain.turn)
      return { state: table, refusal: { reason: 'not-now', message: 'It is not your turn.' } };
    const { state: chain, refusal } = playWord(table.chain, table.lexicon, input.word);
    if (refusal)
      return { state: table, refusal: { reason: 'bad-move', message: refusalText(refusal, input.word, chain) } };
    return { state: movedOn(table, chain, true) };
  },
  leave,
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
      ({ id, name }, seat): Standing => ({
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
    game: 'chain',
    chain: { ...table.chain, seed: '' },
    seat: seatOf(table, id),
    turnEndsAtMs: table.turnEndsAtMs ?? 0,
  }),
  milestone: ({ chain, turnEndsAtMs }) => `${chain.history.length} ${turnEndsAtMs}`,
};
