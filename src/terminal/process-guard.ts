const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;

/** Calls `tidy` before a signal or a crash ends the process. Returns a function that takes the guard off. */
export function guardProcess(tidy: () => void, reportCrash: (error: unknown) => void): () => void {
  const tidyQuietly = (): void => {
    try {
      tidy();
    } catch {
      // After a hang-up there is no terminal left to restore.
    }
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    tidyQuietly();
    // proper-lockfile's listener ignores a signal that has other listeners, so all go before it is raised again.
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  };
  const onCrash = (error: unknown): void => {
    tidyQuietly();
    reportCrash(error);
    process.exit(1);
  };
  for (const signal of SIGNALS) process.on(signal, onSignal);
  process.on('uncaughtException', onCrash);
  return () => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.off('uncaughtException', onCrash);
  };
}
