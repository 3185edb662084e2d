import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const CHECK_MS = 1000;

/**
 * Left alone on a large machine, V8 lets garbage grow to several times what is in use, and an idle process never
 * collects it. This keeps a long-running server small, and gives memory back once the last room has closed.
 */
export function keepMemoryLow(isIdle: () => boolean): void {
  setFlagsFromString('--heap-growing-percent=60');
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  let wasBusy = false;
  setInterval(() => {
    if (wasBusy && isIdle()) collect();
    wasBusy = !isIdle();
  }, CHECK_MS).unref();
}
