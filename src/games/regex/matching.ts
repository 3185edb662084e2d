import type { JobFailure } from '../../core/ports.ts';
import type { Service } from '../../core/screen.ts';
import type { Samples } from './puzzle.ts';
import type { Finding, RunOptions } from './types/judging.ts';

/** The most characters that a player's pattern may have. */
export const PATTERN_LIMIT = 500;

export interface MatchRequest extends RunOptions {
  pattern: string;
  samples: Samples;
}

/** `found` is as `findMatches` gives it, ready for `assess`. */
export type MatchReply = { kind: 'found'; found: Finding[] } | JobFailure;

/** Runs a pattern where it can do no harm. A request that a newer one overtakes may get no reply. */
export const MATCH: Service<MatchRequest, MatchReply> = { name: 'match', isQuick: true };

export function failureText(failure: JobFailure): string {
  return failure.kind === 'slow'
    ? 'That pattern is too slow, so it was stopped. A repeat inside a repeat is the usual cause.'
    : `That could not be run. ${failure.reason}.`;
}
