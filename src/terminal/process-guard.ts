const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;
/** Longer than the longest wait for a lock, so that only a disk that hangs is given up on. */
const PATIENCE_MS = 20_000;

interface Stoppable {
  /** Saves, and gives the terminal back. */
  stop(): Promise<void>;
  readonly isStopping: boolean;
}

/** Stops the game before a signal, a closed window or a crash ends the process. Returns what takes the guard off. */
export function guardProcess(game: Stoppable, reportCrash: (error: unknown) => void): () => void {
  const stopThen = (end: () => void): void => {
    setTimeout(end, PATIENCE_MS).unref();
    game.stop().then(end, end);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    const raiseAgain = (): void => {
      process.removeAllListeners(signal);
      process.kill(process.pid, signal);
    };
    // Ctrl-C while the last save is still waiting gives up on it.
    if (signal === 'SIGINT' && game.isStopping) raiseAgain();
    else stopThen(raiseAgain);
  };
  // A normal exit would abort, as Node then fails to restore a terminal that is gone.
  const onEndOfInput = (): void => onSignal('SIGHUP');
  const onCrash = (error: unknown): void =>
    stopThen(() => {
      reportCrash(error);
      process.exit(1);
    });
  for (const signal of SIGNALS) process.on(signal, onSignal);
  process.stdin.on('end', onEndOfInput).on('error', onEndOfInput);
  process.on('uncaughtException', onCrash);
  return () => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.stdin.off('end', onEndOfInput).off('error', onEndOfInput);
    process.off('uncaughtException', onCrash);
  };
}
