import { setImmediate } from 'node:timers/promises';

const SLICE = 200;

/** Visits a long list, pausing so that keys are handled and the screen is drawn. */
export async function inSlices<T>(items: readonly T[], visit: (item: T, index: number) => void): Promise<void> {
  for (const [index, item] of items.entries()) {
    if (index % SLICE === 0) await setImmediate();
    visit(item, index);
  }
}
