import type { Service } from '../../core/service.ts';
import type { Samples } from './puzzle.ts';
import type { Finding, RunOptions } from './types/judging.ts';

/** The most characters that a player's pattern may have. */
export const PATTERN_LIMIT = 500;

export interface MatchRequest extends RunOptions {
  pattern: string;
  samples: Samples;
}

export type MatchReply =
  /** As `findMatches` gives it, ready for `assess`. */
  | { kind: 'found'; found: Finding[] }
  /** It was stopped for the time or the memory that it took. */
  | { kind: 'slow' }
  | { kind: 'failed'; reason: string };

/** Runs a pattern where it can do no harm. A request that a newer one overtakes may get no reply. */
export const MATCH: Service<MatchRequest, MatchReply> = { name: 'match' };
