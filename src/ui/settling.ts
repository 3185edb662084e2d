import type { Binding } from '../core/keys.ts';
import { type ScreenEvent, type Step, step } from '../core/screen.ts';

/** A screen that opens under a typist's fingers takes no keys until they have paused. */
export interface Settling {
  /** How long the keyboard must still stay quiet. */
  quietMs: number;
  /** When this runs out, keys count however fast they come. */
  patienceMs: number;
}

export const JUST_OPENED: Settling = { quietMs: 600, patienceMs: 3000 };

export const SETTLED: Settling = { quietMs: 0, patienceMs: 0 };

/** The screen's `tickMs`: nothing once it has settled. */
export function settlingWait({ quietMs, patienceMs }: Settling): number | undefined {
  const wait = Math.min(quietMs, patienceMs);
  return wait > 0 ? wait : undefined;
}

export function settled(settling: Settling, event: ScreenEvent): Settling {
  if (settlingWait(settling) === undefined || event.type === 'reply') return settling;
  if (event.type !== 'tick') return { ...settling, quietMs: JUST_OPENED.quietMs };
  return { quietMs: settling.quietMs - event.ms, patienceMs: settling.patienceMs - event.ms };
}

/** Until the screen has settled, these keys are listed but only prolong the wait. */
export function onceSettled<State extends { settling: Settling }>(
  state: State,
  bindings: Binding<State>[],
): Binding<State>[] {
  if (settlingWait(state.settling) === undefined) return bindings;
  const run = (name: string): Step<State> =>
    step({ ...state, settling: settled(state.settling, { type: 'key', name }) });
  return bindings.map((binding) => ({ ...binding, run }));
}
