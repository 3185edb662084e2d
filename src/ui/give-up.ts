import { type Binding, confirmKeys } from '../core/keys.ts';
import type { Step } from '../core/screen.ts';
import { bold, type Span } from './line.ts';

/** The key that asks the question in every game, and also confirms it. */
export const GIVE_UP_KEY = 'f8';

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
