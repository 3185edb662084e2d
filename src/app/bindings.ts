import { type Binding, type Context, step } from '../core/screen.ts';
import { CTRL_TWINS } from '../ui/keys.ts';
import type { Layer } from './stack.ts';

/** A screen's own keys, then those that hold everywhere unless it has taken them. */
export function bindingsOf({ screen, state }: Pick<Layer, 'screen' | 'state'>, context: Context): Binding<unknown>[] {
  const own = screen.keys(state, context);
  const shared: Binding<unknown>[] = [
    { keys: ['escape'], label: 'back', run: () => step(state, { type: 'back' }) },
    { keys: ['f1'], label: 'help', run: () => step(state, { type: 'open', page: 'help' }) },
  ];
  return [...own, ...shared.filter(({ keys }) => !own.some((binding) => binding.keys.includes(keys[0] ?? '')))];
}

/** The shell acts on these itself, before any screen. */
export const PROCESS_KEYS = { 'ctrl-c': 'save and quit', 'ctrl-z': 'suspend', 'ctrl-l': 'redraw' } as const;

export function withoutTwin(key: string): string {
  return Object.keys(CTRL_TWINS).find((functionKey) => CTRL_TWINS[functionKey] === key) ?? key;
}
