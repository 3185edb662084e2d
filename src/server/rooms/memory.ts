import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const CHECK_MS = 1000;

/** An idle process never collects its garbage, so this gives memory back once the last room has closed. */
export function freeMemoryWhenIdle(isIdle: () => boolean): void {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  let wasBusy = false;
  setInterval(() => {
    if (wasBusy && isIdle()) collect();
    wasBusy = !isIdle();
  }, CHECK_MS).unref();
}
