import { type Binding, confirmKeys, mapBindings } from '../../core/keys.ts';
import { type Context, type Screen, step } from '../../core/screen.ts';
import { STOP_POINTS } from './details.ts';
import { FRAME_MS, isMoving } from './route-view.ts';
import {
  type ActiveGame,
  applyGameStep,
  currentStop,
  type DailyState,
  skipStop,
  startStop,
  withBlankProfile,
} from './state.ts';
import type { Stop } from './stops.ts';
import { playView } from './view.ts';
import { RULES } from './wording.ts';

type Keys = Binding<DailyState>[];

function skipKey(daily: DailyState): Binding<DailyState> {
  return { keys: ['f8'], label: 'skip stop', run: () => step({ ...daily, asking: 'skip' }) };
}

function leaveKey(daily: DailyState): Binding<DailyState> {
  return { keys: ['escape'], label: 'save and leave', run: () => step(daily, { type: 'back' }) };
}

function questionKeys(daily: DailyState, context: Context): Keys {
  const carryOn = { label: 'carry on', run: () => step({ ...daily, asking: undefined }) };
  if (daily.asking === 'skip') {
    return confirmKeys({ label: 'skip', run: () => skipStop(daily, context) }, carryOn, 'f8');
  }
  return [
    { keys: ['enter'], ...carryOn },
    {
      keys: ['t'],
      label: "today's train",
      run: () => step(daily, { type: 'play', game: 'daily', options: {}, suspended: 'end' }),
    },
    leaveKey(daily),
  ];
}

/** The keys of the stop's game, with skipping in place of its own way to give up. */
function activeGameKeys(daily: DailyState, { state }: ActiveGame, context: Context): Keys {
  const { game } = currentStop(daily) as Stop;
  const own = game.play
    .keys(state, withBlankProfile(context))
    .filter(({ keys, solo }) => !solo && !keys.includes('f8'))
    .map((binding) =>
      !game.suspension && binding.keys.includes('escape') ? { ...binding, label: 'forfeit' } : binding,
    );
  // Early in the list, as a full footer drops its last keys.
  return mapBindings(own, (move) => applyGameStep(daily, move, context)).toSpliced(1, 0, skipKey(daily));
}

export const playScreen: Screen<DailyState> = {
  view: playView,
  keys(daily, context) {
    if (daily.asking) return questionKeys(daily, context);
    if (daily.active) return activeGameKeys(daily, daily.active, context);
    return [{ keys: ['enter'], label: 'go on', run: () => startStop(daily, context) }, skipKey(daily), leaveKey(daily)];
  },
  update(daily, event, context) {
    const { active, asking, animationMs } = daily;
    if (!active) return step(event.type === 'tick' ? { ...daily, animationMs: animationMs + event.ms } : daily);
    if (asking && (event.type === 'key' || event.type === 'paste')) return step(daily);
    const move = currentStop(daily)?.game.play.update?.(active.state, event, withBlankProfile(context));
    return move ? applyGameStep(daily, move, context) : step(daily);
  },
  help(daily, context) {
    const { game, task, worth } = currentStop(daily) as Stop;
    if (!daily.active) return RULES;
    const here = `${task(daily.date)} On the Daily Express it is worth up to ${STOP_POINTS} points. ${worth}`;
    return [here, ...game.play.help(daily.active.state, withBlankProfile(context))];
  },
  tickMs(daily, context) {
    const { active, asking, animationMs } = daily;
    if (asking === 'earlier-day') return undefined;
    if (active) return currentStop(daily)?.game.play.tickMs?.(active.state, withBlankProfile(context));
    return isMoving(animationMs, context) ? FRAME_MS : undefined;
  },
};
