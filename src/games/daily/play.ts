import { type Binding, confirmKeys, mapBindings } from '../../core/keys.ts';
import { type Context, type Screen, step } from '../../core/screen.ts';
import { STOP_POINTS } from './details.ts';
import { afterMove, alight, asNewcomer, type Journey, skip, stopOf, type Visit } from './journey.ts';
import { FRAME_MS, isMoving } from './route-view.ts';
import type { Stop } from './stops.ts';
import { journeyView } from './view.ts';
import { RULES } from './wording.ts';

type Keys = Binding<Journey>[];

function skipKey(journey: Journey): Binding<Journey> {
  return { keys: ['f8'], label: 'skip stop', run: () => step({ ...journey, asking: 'skip' }) };
}

function leaveKey(journey: Journey): Binding<Journey> {
  return { keys: ['escape'], label: 'save and leave', run: () => step(journey, { type: 'back' }) };
}

function questionKeys(journey: Journey, context: Context): Keys {
  const carryOn = { label: 'carry on', run: () => step({ ...journey, asking: undefined }) };
  if (journey.asking === 'skip') {
    return confirmKeys({ label: 'skip', run: () => skip(journey, context) }, carryOn, 'f8');
  }
  return [
    { keys: ['enter'], ...carryOn },
    {
      keys: ['t'],
      label: "today's train",
      run: () => step(journey, { type: 'play', game: 'daily', options: {}, suspended: 'end' }),
    },
    leaveKey(journey),
  ];
}

/** The borrowed game's keys, with skipping in place of its own way to give up. */
function visitKeys(journey: Journey, { state }: Visit, context: Context): Keys {
  const { game } = stopOf(journey) as Stop;
  const borrowed = game.play
    .keys(state, asNewcomer(context))
    .filter(({ keys, solo }) => !solo && !keys.includes('f8'))
    .map((binding) =>
      !game.suspension && binding.keys.includes('escape') ? { ...binding, label: 'forfeit' } : binding,
    );
  // Early in the list, as a full footer drops its last keys.
  return mapBindings(borrowed, (move) => afterMove(journey, move, context)).toSpliced(1, 0, skipKey(journey));
}

export const playScreen: Screen<Journey> = {
  view: journeyView,
  keys(journey, context) {
    if (journey.asking) return questionKeys(journey, context);
    if (journey.visit) return visitKeys(journey, journey.visit, context);
    return [
      { keys: ['enter'], label: 'go on', run: () => alight(journey, context) },
      skipKey(journey),
      leaveKey(journey),
    ];
  },
  update(journey, event, context) {
    const { visit, asking, travelMs } = journey;
    if (!visit) return step(event.type === 'tick' ? { ...journey, travelMs: travelMs + event.ms } : journey);
    if (asking && (event.type === 'key' || event.type === 'paste')) return step(journey);
    const move = stopOf(journey)?.game.play.update?.(visit.state, event, asNewcomer(context));
    return move ? afterMove(journey, move, context) : step(journey);
  },
  help(journey, context) {
    const { game, task, worth } = stopOf(journey) as Stop;
    if (!journey.visit) return RULES;
    const here = `${task(journey.date)} On the Daily Express it is worth up to ${STOP_POINTS} points. ${worth}`;
    return [here, ...game.play.help(journey.visit.state, asNewcomer(context))];
  },
  tickMs(journey, context) {
    const { visit, asking, travelMs } = journey;
    if (asking === 'old-train') return undefined;
    if (visit) return stopOf(journey)?.game.play.tickMs?.(visit.state, asNewcomer(context));
    return isMoving(travelMs, context) ? FRAME_MS : undefined;
  },
};
