import type { MatchRequest } from '../games/regex/matching.ts';
import type { Runner } from './job-queue.ts';
import { Matcher } from './matcher.ts';

/** A matcher as a server's queue uses it. */
export function newMatchRunner(): Runner {
  const matcher = new Matcher();
  return { run: (request) => matcher.match(request as MatchRequest), close: () => matcher.close() };
}
