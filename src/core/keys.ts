import { capitalised } from '../common/text.ts';
import type { Step } from './screen.ts';

export interface KeyEvent {
  type: 'key';
  /** Such as `enter`, `f2`, `ctrl-w`, `alt-backspace`; for a printable key, its character in lower case. */
  name: string;
  /** What a printable key types. */
  text?: string;
  /** It came among more characters at once than anyone types: a paste, in a terminal that does not mark them. */
  burst?: boolean;
}

/** Dispatch, the footer, the help screen and the manual's key tables all come from these. */
export interface Binding<State> {
  keys: readonly string[];
  label: string;
  /** Listed in Help, but not in the footer. */
  quiet?: boolean;
  /** Left out when this game runs inside another, as the key would start different content. */
  solo?: boolean;
  /** The mouse wheel presses these arrows too. */
  wheel?: boolean;
  run(key: string): Step<State>;
}

/** For keyboards without function keys: the shell treats each of these Ctrl keys as its function key. */
export const CTRL_TWINS: Readonly<Record<string, string>> = {
  f1: 'ctrl-g',
  f2: 'ctrl-t',
  f3: 'ctrl-r',
  f4: 'ctrl-p',
  f5: 'ctrl-o',
  f6: 'ctrl-f',
  f8: 'ctrl-x',
};

const SYMBOLS: Record<string, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  escape: 'Esc',
  pageup: 'PgUp',
  pagedown: 'PgDn',
  ' ': 'Space',
};

export function keyText(key: string): string {
  return SYMBOLS[key] ?? key.split('-').map(capitalised).join('-');
}

/** For the footer: a pair of arrows, or else the first key. */
export function shortKeysText(keys: readonly string[]): string {
  const arrows = keys.map(keyText).filter((text) => '↑↓←→'.includes(text));
  return arrows.length === keys.length ? arrows.join('') : keyText(keys[0] ?? '');
}

export function allKeysText(keys: readonly string[]): string {
  return keys
    .flatMap((key) => [key, CTRL_TWINS[key] ?? []].flat())
    .map(keyText)
    .join(', ');
}

/** Lets a screen offer the keys of one that it contains. */
export function mapBindings<Inner, Outer>(
  bindings: readonly Binding<Inner>[],
  lift: (step: Step<Inner>) => Step<Outer>,
): Binding<Outer>[] {
  return bindings.map((binding) => ({ ...binding, run: (key) => lift(binding.run(key)) }));
}

type Answer<State> = Pick<Binding<State>, 'label' | 'run'>;

/** The answers to "are you sure?". `again` is the key that raised the question, which also confirms it. */
export function confirmKeys<State>(yes: Answer<State>, no: Answer<State>, again?: string): Binding<State>[] {
  return [
    { keys: ['enter', 'y', ...(again ? [again] : [])], ...yes },
    { keys: ['escape', 'n'], ...no },
  ];
}
