import { STOP_POINTS } from '../../core/game.ts';
import { type Binding, type Context, type Screen, type Step, step } from '../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys, onceSettled, settled, settlingWait, withoutGiveUp } from '../../ui/keys.ts';
import {
  atStop,
  currentStop,
  type DailyState,
  needsGentlerOffer,
  offersGentler,
  skipStop,
  startStop,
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

function gentlerKey(daily: DailyState, context: Context): Binding<DailyState> {
  return { keys: ['g'], label: 'gentler one', run: () => startStop(daily, context, true) };
}

function questionKeys(daily: DailyState, context: Context): Keys {
  const carryOn = (): Step<DailyState> => step({ ...daily, asking: undefined });
  if (daily.asking === 'skip') return giveUpKeys(() => skipStop(daily, context), carryOn, 'skip');
  if (daily.asking === 'gentler') {
    return [
      gentlerKey(daily, context),
      { keys: ['enter'], label: "the day's own", run: () => startStop(daily, context) },
      { keys: ['escape'], label: 'back', run: carryOn },
    ];
  }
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
function activeGameKeys(daily: DailyState, context: Context): Keys {
  const own = withoutGiveUp(atStop.keys(daily, context));
  // Early in the list, as a full footer drops its last keys.
  return own.toSpliced(1, 0, skipKey(daily));
}

export const playScreen: Screen<DailyState> = {
  view: playView,
  keys(daily, context) {
    if (daily.asking) return questionKeys(daily, context);
    if (daily.active) return activeGameKeys(daily, context);
    const goOn = (): Step<DailyState> =>
      needsGentlerOffer(daily, context) ? step({ ...daily, asking: 'gentler' }) : startStop(daily, context);
    const choices: Keys = [
      { keys: ['enter'], label: 'go on', run: goOn },
      ...(offersGentler(daily) ? [gentlerKey(daily, context)] : []),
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
    return atStop.update(daily, event, context);
  },
  help(daily, context) {
    const { id, task, scoring } = currentStop(daily) as Stop;
    if (!daily.active) return rulesText(daily.stops);
    const here = `${task(seedFor(id, daily.date))} On the Daily Express it is worth up to ${STOP_POINTS} points. ${scoring}`;
    return [here, ...atStop.help(daily, context)];
  },
  tickMs(daily, context) {
    const { active, asking, animationMs } = daily;
    if (asking === 'earlier-day') return undefined;
    if (active) return atStop.tickMs(daily, context);
    return isMoving(animationMs, context) ? FRAME_MS : settlingWait(daily.settling);
  },
};
