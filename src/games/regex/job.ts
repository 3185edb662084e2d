import { messageOf } from '../../common/errors.ts';
import type { Job } from '../../core/ports.ts';
import { MATCH, type MatchReply, type MatchRequest } from './matching.ts';
import { findMatches } from './puzzle.ts';
import { type ScanReply, type ScanRequest, scanText } from './sandbox/scan.ts';

type Request = MatchRequest | ScanRequest;
type Reply = MatchReply | ScanReply;

/** Chosen so that a reply comes within half a second, even after killing an earlier pattern and starting a new process. */
const LIMIT_MS = 300;
/** A scan gets another `LIMIT_MS` for every this many characters. */
const CHARACTERS_PER_LIMIT = 400_000;

/** Runs players' patterns, which may never end. It answers both `MATCH` and `SCAN`. */
export const MATCH_JOB: Job<Request, Reply> = {
  name: MATCH.name,
  limitMs: (request) => LIMIT_MS * (1 + ('text' in request ? request.text.length / CHARACTERS_PER_LIMIT : 0)),
  memoryMb: 128,
  workers: 5,
  // Long enough for a player to think, so that the next key need not wait for a new process.
  idleMs: 15 * 60_000,
  keepsLatest: true,
};

/** The worker's side. */
export function runPattern(request: Request): Reply {
  try {
    if ('samples' in request) return { kind: 'found', found: findMatches(request.pattern, request.samples, request) };
    return { kind: 'scanned', ...scanText(request) };
  } catch (error) {
    // JavaScript puts the whole pattern before the reason.
    return { kind: 'failed', reason: messageOf(error).split(': ').at(-1) ?? '' };
  }
}
