/** Each share comes round this often. */
const PERIOD_MS = 100;
export const SHARES = 10;
const SHARE_MS = PERIOD_MS / SHARES;

/**
 * Calls `tick` with each share in turn, and returns a function that stops it. A busy process fires its timer late,
 * so the clock says which shares are due: counting the firings would stretch the period by as much again.
 */
export function startShareTicker(
  tick: (share: number) => void,
  now: () => number = () => performance.now(),
): () => void {
  const sharesSoFar = (): number => Math.floor(now() / SHARE_MS);
  let done = sharesSoFar();
  const timer = setInterval(() => {
    const due = sharesSoFar();
    // However late it is, no share is ticked twice in a row.
    for (done = Math.max(done, due - SHARES); done < due; done++) tick(done % SHARES);
  }, SHARE_MS);
  return () => clearInterval(timer);
}
