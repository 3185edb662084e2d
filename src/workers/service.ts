import type { ServiceHandler } from '../core/screen.ts';
import type { Reply, Request } from './jobs.ts';
import { Matcher } from './matcher.ts';

const matchers = new WeakMap<AbortSignal, Matcher>();

/** A screen's requests share one signal, so each screen has one process, which ends with it. */
function matcherFor(signal: AbortSignal): Matcher {
  const known = matchers.get(signal);
  if (known) return known;
  const matcher = new Matcher();
  matchers.set(signal, matcher);
  signal.addEventListener('abort', () => matcher.close());
  return matcher;
}

export const matchService: ServiceHandler<Request, Reply> = async (request, reply, signal) => {
  const answer = await matcherFor(signal).match(request);
  if (answer) reply(answer);
};
