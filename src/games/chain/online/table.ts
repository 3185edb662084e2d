import type { ComputerLevel } from '../../../core/online/limits.ts';
import { RETURN_WITHIN_MS } from '../../../core/online/limits.ts';
import type { Entrant, Presence } from '../../../core/online/match.ts';
import { computerTurn } from '../computer.ts';
import type { Lexicon } from '../lexicon.ts';
import { giveUp, timeOut } from '../rules.ts';
import type { ChainState } from '../state.ts';

/** A few of a room's players, who share one chain. */
export interface Table {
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

export const seatOf = ({ entrants }: Table, id: number | undefined): number =>
  entrants.findIndex((entrant) => entrant.id === id);
export const isOver = ({ chain }: Table): boolean => chain.outcome !== null;

const turnMs = ({ chain }: Table): number => chain.rules.timer * 1000;

export function callTime(table: Table): Table {
  return isOver(table) ? table : { ...table, chain: { ...table.chain, outcome: { kind: 'terminus', winners: [] } } };
}

export function moveOn(table: Table, chain: ChainState, restartsClock = true): Table {
  const next = { ...table, chain, turnEndsAtMs: restartsClock ? undefined : table.turnEndsAtMs };
  return chain.history.length >= LONGEST_HISTORY ? callTime(next) : next;
}

export function leaveTable(table: Table, lexicon: Lexicon, id: number): Table {
  const seat = seatOf(table, id);
  return isOver(table) ? table : moveOn(table, giveUp(table.chain, lexicon, seat), seat === table.chain.turn);
}

export function playComputerTurn(table: Table, lexicon: Lexicon, id: number, level: ComputerLevel, ms: number): Table {
  const { chain, turnEndsAtMs } = table;
  if (seatOf(table, id) !== chain.turn || turnEndsAtMs === undefined) return table;
  const playsAtMs = turnEndsAtMs - turnMs(table) + Math.min(COMPUTER_THINKS_MS, turnMs(table) / 2);
  return ms < playsAtMs ? table : moveOn(table, computerTurn(chain, lexicon, level));
}

export function advanceTable(table: Table, lexicon: Lexicon, ms: number, presence: Presence): Table {
  if (isOver(table)) return table;
  if (table.turnEndsAtMs === undefined) return { ...table, turnEndsAtMs: ms + turnMs(table), held: false };
  if (ms < table.turnEndsAtMs) return table;
  const droppedAt = presence.get(table.entrants[table.chain.turn]?.id ?? 0);
  // A broken connection costs no life while the seat is kept.
  if (droppedAt !== undefined && !table.held)
    return { ...table, turnEndsAtMs: droppedAt + RETURN_WITHIN_MS + AFTER_RETURN_MS, held: true };
  return { ...moveOn(table, timeOut(table.chain, lexicon)), turnEndsAtMs: ms + turnMs(table), held: false };
}
