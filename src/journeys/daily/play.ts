import { STOP_POINTS } from '../../core/game.ts';
import { type Binding, type Context, type Screen, type Step, step } from '../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys, mapBindings, onceSettled, settled, settlingWait } from '../../ui/keys.ts';
import {
  type ActiveGame,
  applyGameStep,
  currentStop,
  type DailyState,
  offersGentler,
  skipStop,
  startStop,
  withBlankProfile,
} from './rules.ts';
import type { Stop } from './stops.ts';
import { rulesText, seedFor } from './stops.ts';
import { FRAME_MS, isMoving, playView } from './view.ts';

type Keys = Binding<DailyState>[];

function skipKey(daily: DailyState): Binding<DailyState> {
  return { keys: [GIVE_UP_KEY], label: 'skip stop', run: () => step({ ...daily, asking: 'skip' }) };
}

function leaveKey(daily: DailyState): Binding<DailyState> {
  return { keys: ['escape'], label: 'save and leave', run: () => step(daily, { type: 'back' }) };
}

function questionKeys(daily: DailyState, context: Context): Keys {
  const carryOn = (): Step<DailyState> => step({ ...daily, asking: undefined });
  if (daily.asking === 'skip') return giveUpKeys(() => skipStop(daily, context), carryOn, 'skip');
  return [
    { keys: ['enter'], label: 'carry on', run: carryOn },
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
    .filter(({ keys, solo }) => !solo && !keys.includes(GIVE_UP_KEY))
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
    const choices: Keys = [
      { keys: ['enter'], label: 'go on', run: () => startStop(daily, context) },
      ...(offersGentler(daily)
        ? [{ keys: ['g'], label: 'gentler one', run: () => startStop(daily, context, true) }]
        : []),
    ];
    return [...onceSettled(daily, choices), skipKey(daily), leaveKey(daily)];
  },
  update(daily, event, context) {
    const { active, asking, animationMs } = daily;
    if (!active) {
      const elapsed = event.type === 'tick' ? event.ms : 0;
      return step({ ...daily, animationMs: animationMs + elapsed, settling: settled(daily.settling, event) });
    }
    if (asking && (event.type === 'key' || event.type === 'paste')) return step(daily);
    const move = currentStop(daily)?.game.play.update?.(active.state, event, withBlankProfile(context));
    return move ? applyGameStep(daily, move, context) : step(daily);
  },
  help(daily, context) {
    const { id, game, task, scoring } = currentStop(daily) as Stop;
    if (!daily.active) return rulesText(daily.stops);
    const here = `${task(seedFor(id, daily.date))} On the Daily Express it is worth up to ${STOP_POINTS} points. ${scoring}`;
    return [here, ...game.play.help(daily.active.state, withBlankProfile(context))];
  },
  tickMs(daily, context) {
    const { active, asking, animationMs } = daily;
    if (asking === 'earlier-day') return undefined;
    if (active) return currentStop(daily)?.game.play.tickMs?.(active.state, withBlankProfile(context));
    return isMoving(animationMs, context) ? FRAME_MS : settlingWait(daily.settling);
  },
};
