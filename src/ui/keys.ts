import { capitalised } from '../common/text.ts';
import { type Binding, type ScreenEvent, type Step, step } from '../core/screen.ts';
import { bold, type Span } from './line.ts';

/** For keyboards without function keys: the app treats each of these Ctrl keys as its function key. */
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

/** The key that asks the question in every game, and also confirms it. */
export const GIVE_UP_KEY = 'f8';

/** For a stop of a journey, which has its own way out or none. */
export function withoutGiveUp<State>(bindings: readonly Binding<State>[]): Binding<State>[] {
  return bindings.filter(({ keys }) => !keys.includes(GIVE_UP_KEY));
}

/** The answers to `giveUpQuestion`. */
export function giveUpKeys<State>(
  giveUp: () => Step<State>,
  carryOn: () => Step<State>,
  label = 'give up',
): Binding<State>[] {
  return confirmKeys({ label, run: giveUp }, { label: 'carry on', run: carryOn }, GIVE_UP_KEY);
}

/** `outcome` says what Enter does, as in "shows par". */
export function giveUpQuestion(outcome = 'gives up', question = 'Give up?'): Span[] {
  return [bold(question, 'warn'), { text: ` Enter ${outcome}. Esc carries on.` }];
}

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
