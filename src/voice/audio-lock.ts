let lastTask: Promise<unknown> = Promise.resolve();

/**
 * Runs `task` once everything before it has finished with the loudspeaker or the microphone, so words never
 * overlap and the game never records itself. An abort while waiting gives undefined at once.
 */
export function lockAudio<T>(signal: AbortSignal, task: () => Promise<T>): Promise<T | undefined> {
  if (signal.aborted) return Promise.resolve(undefined);
  return new Promise((resolve, reject) => {
    const stopWaiting = (): void => resolve(undefined);
    signal.addEventListener('abort', stopWaiting);
    lastTask = lastTask
      .then(() => (signal.aborted ? undefined : task()))
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', stopWaiting));
  });
}
