import { type Binding, type Effect, type Step, step } from '../../core/screen.ts';
import { bold, type Line } from '../../ui/line.ts';
import type { Run } from './rules.ts';

/** A key that throws away the run on screen. */
export interface Exit {
  key: string;
  label: string;
  effect: Effect;
  solo?: boolean;
}

export interface Discardable {
  run: Run;
  /** Pressed, and not yet confirmed. Typing on clears it. */
  exit?: Exit;
}

export const LEAVE: Exit = { key: 'escape', label: 'leave', effect: { type: 'back' } };

/** Once typing has begun, an exit asks first. No letter answers, as the next key may be part of the text. */
export function withExits<State extends Discardable>(
  state: State,
  typing: readonly Binding<State>[],
  exits: readonly Exit[],
): Binding<State>[] {
  const { run, exit: asked } = state;
  const take = ({ effect }: Exit): Step<State> => step({ ...state, exit: undefined }, effect);
  if (!asked) {
    const ask = (exit: Exit): Step<State> => (run.keystrokes.length === 0 ? take(exit) : step({ ...state, exit }));
    return [
      ...typing,
      ...exits.map((exit) => ({ keys: [exit.key], label: exit.label, solo: exit.solo, run: () => ask(exit) })),
    ];
  }
  return [
    { keys: ['enter'], label: asked.label, run: () => take(asked) },
    ...typing.filter(({ keys }) => !keys.includes('enter')),
    { keys: ['escape'], label: 'carry on', run: () => step({ ...state, exit: undefined }) },
  ];
}

export const DISCARD_QUESTION: Line = [
  bold('Discard this run?', 'warn'),
  ' Enter discards it. Esc, or typing on, carries on.',
];
