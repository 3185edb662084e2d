let lastInLine: Promise<unknown> = Promise.resolve();

/**
 * Runs `task` once everything before it has finished with the loudspeaker or the microphone, so words never
 * overlap and the game never records itself. An abort while waiting gives undefined at once.
 */
export function takeTheFloor<T>(signal: AbortSignal, task: () => Promise<T>): Promise<T | undefined> {
  if (signal.aborted) return Promise.resolve(undefined);
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(undefined);
    signal.addEventListener('abort', giveUp);
    lastInLine = lastInLine
      .then(() => (signal.aborted ? undefined : task()))
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', giveUp));
  });
}
