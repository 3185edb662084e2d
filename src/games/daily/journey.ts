import type { Effect } from '../../core/effects.ts';
import { newProfile } from '../../core/profile.ts';
import type { Outcome } from '../../core/result.ts';
import { type Context, type Step, step } from '../../core/screen.ts';
import { type DailyDetails, type Leg, totalOf } from './details.ts';
import { scoreOn } from './progress.ts';
import { STOPS, type Stop, type Verdict } from './stops.ts';

/** A borrowed game in play. */
export interface Visit {
  state: unknown;
  /** What it has asked, to be cancelled when it ends. */
  services: readonly string[];
}

export interface Journey extends DailyDetails {
  /** The local day on which it began, whichever day it deals. */
  begun: string;
  /** The verdict on the last stop. */
  remark: string;
  /** Absent between stops. */
  visit?: Visit;
  /** How long the train has been under way from the last stop. */
  travelMs: number;
  /** A question that lies over the screen. */
  asking?: 'skip' | 'old-train';
}

/** A borrowed game may not remember, record or start anything. */
const PASSED_ON: readonly Effect['type'][] = ['save', 'back', 'notice', 'ask', 'cancel'];

const UNPLAYED = { skipped: 'Skipped: the train ran straight through.', forfeited: 'Forfeited: you left in mid-race.' };

/** The stop in play, or the next one; none at the terminus. */
export function stopOf({ legs }: Journey): Stop | undefined {
  return STOPS[legs.length];
}

/** Borrowed games meet every passenger as a newcomer, so that no profile changes what is dealt. */
export function asNewcomer(context: Context): Context {
  return { ...context, profile: newProfile(context.player.name) };
}

function departed(journey: Journey, ending: Leg['ending'], { points, remark }: Verdict): Journey {
  const { date, zone, practice, begun, legs } = journey;
  const leg = { game: (stopOf(journey) as Stop).id, ending, points };
  return { date, zone, practice, begun, legs: [...legs, leg], remark, travelMs: 0 };
}

export function passedBy(journey: Journey, ending: keyof typeof UNPLAYED): Journey {
  return departed(journey, ending, { points: 0, remark: UNPLAYED[ending] });
}

/** Another terminal may have finished this day's journey meanwhile. */
export function rechecked(journey: Journey, { profile }: Context): Journey {
  return { ...journey, practice: journey.practice || scoreOn(profile, journey.date) !== undefined };
}

function leaving({ visit }: Journey, next: Journey, context: Context): Step<Journey> {
  const cancels = (visit?.services ?? []).map((service): Effect => ({ type: 'cancel', service }));
  return step(rechecked(next, context), ...cancels, { type: 'save' });
}

export function skip(journey: Journey, context: Context): Step<Journey> {
  return leaving(journey, passedBy(journey, 'skipped'), context);
}

/** Takes the borrowed game's step, and leaves the stop if that ended it. */
export function afterMove(journey: Journey, { state, effects = [] }: Step<unknown>, context: Context): Step<Journey> {
  const { game, judge, postMortem } = stopOf(journey) as Stop;
  const outcomes = game.outcomes(state);
  if (outcomes) {
    const { points, remark } = judge(outcomes[0]);
    const verdict = { points, remark: `${remark} ${postMortem?.(state) ?? ''}`.trimEnd() };
    return leaving(journey, departed(journey, 'played', verdict), context);
  }
  if (!game.suspension && effects.some(({ type }) => type === 'back')) {
    return leaving(journey, passedBy(journey, 'forfeited'), context);
  }
  const asked = effects.flatMap((effect) => (effect.type === 'ask' ? effect.service : []));
  const services = [...new Set([...(journey.visit?.services ?? []), ...asked])];
  return step({ ...journey, visit: { state, services } }, ...effects.filter(({ type }) => PASSED_ON.includes(type)));
}

/** Deals the next stop. It is saved at once, so that even a killed game cannot deal it afresh. */
export function alight(journey: Journey, context: Context): Step<Journey> {
  const { id, game, options, dice } = stopOf(journey) as Stop;
  const dealt = game.start(options(journey.date), dice(id, journey.date), asNewcomer(context));
  const { state, effects = [] } = afterMove(journey, dealt, context);
  return step(state, ...effects, { type: 'save' });
}

/** The result, with any stops that are left counted as skipped. */
export function outcomeOf(journey: Journey): Outcome<DailyDetails> {
  if (stopOf(journey)) return outcomeOf(passedBy(journey, 'skipped'));
  const { date, zone, practice, legs } = journey;
  return { mode: practice ? 'practice' : 'daily', score: totalOf(legs), details: { date, zone, practice, legs } };
}
