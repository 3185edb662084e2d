import type { StopScore } from '../../core/game.ts';
import { newProfile } from '../../core/profile.ts';
import type { Outcome } from '../../core/result.ts';
import { type Context, type Effect, type Step, step } from '../../core/screen.ts';
import { JUST_OPENED, SETTLED, type Settling } from '../../ui/keys.ts';
import { type DailyDetails, type StopResult, totalOf } from './details.ts';
import { scoreOn } from './progress.ts';
import { seedFor } from './seed.ts';
import { type Stop, scoreStop } from './stops.ts';
import { forfeitText } from './wording.ts';

/** The current stop's game, while it is being played. */
export interface ActiveGame {
  state: unknown;
  /** The services it has used, to be cancelled when it ends. */
  services: readonly string[];
  gentle?: boolean;
}

export interface DailyState extends DailyDetails {
  /** Fixed when play begins. */
  stops: readonly Stop[];
  /** The local day on which it began, whichever day it deals. */
  begun: string;
  /** Describes the result of the last stop. */
  remark: string;
  /** Absent between stops. */
  active?: ActiveGame;
  /** How long the route map has been animating since the last stop ended. */
  animationMs: number;
  /** Between stops: keys typed behind a stop's last Enter must not start the next one. */
  settling: Settling;
  /** The open confirmation dialog. */
  asking?: 'skip' | 'earlier-day';
}

/** A stop's game may not change progress, record results or start another game. */
const ALLOWED_EFFECTS: readonly Effect['type'][] = ['save', 'back', 'notice', 'ask', 'cancel'];

/** The stop in play, or the next one; none once all are done. */
export function currentStop({ stops, legs }: DailyState): Stop | undefined {
  return stops[legs.length];
}

/** Hides the player's profile from a stop's game, so that everyone is dealt the same. */
export function withBlankProfile(context: Context): Context {
  return { ...context, profile: newProfile(context.player.name) };
}

function withStopResult(
  daily: DailyState,
  ending: StopResult['ending'],
  { points, remark }: StopScore,
  outcome?: Outcome,
): DailyState {
  const { stops, date, zone, practice, begun, legs, active } = daily;
  const played = outcome && { outcome: { mode: outcome.mode, score: outcome.score, details: { ...outcome.details } } };
  const result = {
    game: (currentStop(daily) as Stop).id,
    ending,
    points,
    ...(active?.gentle && { gentle: true }),
    ...played,
  };
  const settling = ending === 'played' ? JUST_OPENED : SETTLED;
  return { stops, date, zone, practice, begun, legs: [...legs, result], remark, animationMs: 0, settling };
}

export function withUnplayedStop(daily: DailyState, ending: 'skipped' | 'forfeited'): DailyState {
  const remark =
    ending === 'skipped'
      ? `Skipped: the train ran straight through. ${(daily.active && currentStop(daily)?.afterSkip?.(daily.active.state)) ?? ''}`.trimEnd()
      : `Forfeited: you left ${forfeitText(currentStop(daily) as Stop)}.`;
  return withStopResult(daily, ending, { points: 0, remark });
}

/** Marks it as practice if this day already has a score, as when another terminal finished first. */
export function withPracticeChecked(daily: DailyState, { profile }: Context): DailyState {
  return { ...daily, practice: daily.practice || scoreOn(profile, daily.date) !== undefined };
}

function endStop({ active }: DailyState, next: DailyState, context: Context): Step<DailyState> {
  const cancels = (active?.services ?? []).map((service): Effect => ({ type: 'cancel', service }));
  return step(withPracticeChecked(next, context), ...cancels, { type: 'save' });
}

export function skipStop(daily: DailyState, context: Context): Step<DailyState> {
  return endStop(daily, withUnplayedStop(daily, 'skipped'), context);
}

/** Applies a step of the stop's game, and ends the stop if the game is over. */
export function applyGameStep(
  daily: DailyState,
  { state, effects = [] }: Step<unknown>,
  context: Context,
): Step<DailyState> {
  const stop = currentStop(daily) as Stop;
  const { game } = stop;
  const outcomes = game.outcomes(state);
  if (outcomes) {
    return endStop(
      daily,
      withStopResult(daily, 'played', scoreStop(stop, outcomes[0], state, daily.active?.gentle), outcomes[0]),
      context,
    );
  }
  if (!game.suspension && effects.some(({ type }) => type === 'back')) {
    return endStop(daily, withUnplayedStop(daily, 'forfeited'), context);
  }
  const asked = effects.flatMap((effect) => (effect.type === 'ask' ? effect.service : []));
  const services = [...new Set([...(daily.active?.services ?? []), ...asked])];
  return step(
    { ...daily, active: { ...daily.active, state, services } },
    ...effects.filter(({ type }) => ALLOWED_EFFECTS.includes(type)),
  );
}

/** Marks the game that is about to start, or to resume, as the gentler one. */
export function withGentleGame(daily: DailyState): DailyState {
  return { ...daily, active: { state: undefined, services: [], gentle: true } };
}

export function offersGentler(daily: DailyState): boolean {
  const { id, gentler } = currentStop(daily) as Stop;
  return gentler?.isOffered(seedFor(id, daily.date)) ?? false;
}

export const hasPlayedNoStop = ({ legs }: DailyState): boolean => legs.every(({ ending }) => ending !== 'played');

export function dealStop(daily: DailyState, context: Context, gentle = false): Step<DailyState> {
  const stop = currentStop(daily) as Stop;
  const dealt = ((gentle && stop.gentler) || stop).start(seedFor(stop.id, daily.date), withBlankProfile(context));
  return applyGameStep(gentle ? withGentleGame(daily) : daily, dealt, context);
}

/** A later stop is saved at once, as every new game is, so that killing the process cannot get a fresh start. */
export function startStop(daily: DailyState, context: Context, gentle = false): Step<DailyState> {
  const { state, effects = [] } = dealStop(daily, context, gentle);
  return step(state, ...effects, { type: 'save' });
}

/** The result, with any stops that are left counted as skipped. */
export function outcomeOf(daily: DailyState): Outcome<DailyDetails> {
  if (currentStop(daily)) return outcomeOf(withUnplayedStop(daily, 'skipped'));
  const { date, zone, practice, legs } = daily;
  return {
    mode: practice ? 'practice' : 'daily',
    score: totalOf(legs),
    details: { date, zone, practice, ...(hasPlayedNoStop(daily) && { idle: true }), legs },
  };
}
