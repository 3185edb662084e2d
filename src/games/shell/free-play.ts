// Free play is a page and no game, so that its files outlast any task or case that is suspended.
import * as v from 'valibot';
import { type Context, type Effect, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import { mapBindings } from '../../ui/keys.ts';
import { layingOut, shellScreen } from './play.ts';
import { shellProgress } from './progress.ts';
import type { ShellState } from './state.ts';
import { newTerminal, restoredTerminal, savedTerminal, terminalSchema } from './terminal.ts';

/** Keeps the terminal in the player's progress, wherever a game would be saved. */
function remembering({ state, effects = [] }: Step<ShellState>): Step<ShellState> {
  const remember: Effect = { type: 'remember', game: 'shell', progress: { freePlay: savedTerminal(state.terminal) } };
  const saves = state.terminal.worlds.length > 0 && effects.some(({ type }) => type === 'save' || type === 'back');
  return step(state, ...(saves ? [remember] : []), ...effects.filter(({ type }) => type !== 'save'));
}

const freeScreen: Screen<ShellState> = {
  ...shellScreen,
  keys: (state, context) => mapBindings(shellScreen.keys(state, context), remembering),
  update: (state, event, context) => remembering(shellScreen.update?.(state, event, context) ?? step(state)),
};

export function freePlayPage(context: Context): Scene {
  const kept = v.safeParse(terminalSchema, shellProgress(context.profile).freePlay);
  const terminal = kept.success ? restoredTerminal(kept.output) : newTerminal([]);
  const state: ShellState = { work: { kind: 'free' }, terminal, commands: 0, hints: 0 };
  const first = terminal.worlds.length > 0 ? step(state) : layingOut(state, context);
  return scene(freeScreen, first.state, ...(first.effects ?? []));
}
