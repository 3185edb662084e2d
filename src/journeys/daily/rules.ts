// A journey from stop to stop, and how it is suspended and resumed.
import * as v from 'valibot';
import { localDate } from '../../common/dates.ts';
import type { StopScore, Suspension } from '../../core/game.ts';
import { newProfile, type Suspended } from '../../core/profile.ts';
import type { Outcome } from '../../core/result.ts';
import { boundedList, boundedText } from '../../core/schemas.ts';
import { type Context, type Effect, type Step, step } from '../../core/screen.ts';
import { JUST_OPENED, SETTLED, type Settling } from '../../ui/keys.ts';
import { type DailyDetails, detailsSchema, type StopResult, scoreOn, totalOf } from './results.ts';
import { forfeitText, type Stop, scoreStop, seedFor } from './stops.ts';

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

function withUnplayedStop(daily: DailyState, ending: 'skipped' | 'forfeited'): DailyState {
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
function withGentleGame(daily: DailyState): DailyState {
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

const snapshotSchema = v.object({
  ...detailsSchema.entries,
  /** The game of each stop, so that adding a stop does not change a suspended game. */
  route: boundedList(boundedText),
  begun: boundedText,
  remark: boundedText,
  /** The snapshot of the stop's game. */
  stop: v.optional(v.unknown()),
  gentle: v.optional(v.boolean()),
});

function snapshot(daily: DailyState): v.InferOutput<typeof snapshotSchema> {
  const { stops, date, zone, practice, begun, legs, remark, active } = daily;
  const saved = { date, zone, practice, route: stops.map(({ id }) => id), begun, legs, remark };
  if (!active) return saved;
  const own = currentStop(daily)?.game.suspension;
  // A game that cannot be suspended is saved as already lost, which also holds if the process is killed.
  return own
    ? { ...saved, stop: own.snapshot(active.state), ...(active.gentle && { gentle: true }) }
    : snapshot(withUnplayedStop(daily, 'forfeited'));
}

/** Whether it is left over from another day, while today has no score yet. */
function blocksToday({ begun }: DailyState, { now, profile }: Context): boolean {
  const today = localDate(now);
  return begun !== today && scoreOn(profile, today) === undefined;
}

/** Whether the suspended game is the one that counts today. */
export function countsToday({ snapshot }: Suspended, today: string): boolean {
  return v.is(snapshotSchema, snapshot) && !snapshot.practice && snapshot.date === today;
}

function stopsOn(route: readonly string[], offered: readonly Stop[]): Stop[] {
  return route.map((game) => {
    const stop = offered.find(({ id }) => id === game);
    if (!stop) throw new Error(`There is no daily stop for ${game}.`);
    return stop;
  });
}

export function suspensionFor(offered: readonly Stop[]): Suspension<DailyState> {
  return {
    snapshot,
    restore(stored, context) {
      const { stop, route, gentle, ...saved } = v.parse(snapshotSchema, stored);
      const stops = stopsOn(route, offered);
      if (saved.legs.length > stops.length) throw new Error('There are more results than stops.');
      const resumed = withPracticeChecked({ ...saved, stops, animationMs: 0, settling: SETTLED }, context);
      const daily: DailyState = blocksToday(resumed, context) ? { ...resumed, asking: 'earlier-day' } : resumed;
      const own = currentStop(daily)?.game.suspension;
      if (stop === undefined || !own) return step(daily);
      return applyGameStep(
        gentle ? withGentleGame(daily) : daily,
        own.restore(stop, withBlankProfile(context)),
        context,
      );
    },
    label(daily) {
      const { length } = snapshot(daily).legs;
      return length < daily.stops.length ? `${length + 1} of ${daily.stops.length}` : 'for ticket';
    },
    // Any --date asks for practice, so it never matches a journey that counts.
    options: ({ date, practice }) => (practice ? { date } : {}),
    abandon: (daily) => (daily.legs.length > 0 ? [outcomeOf(daily)] : []),
  };
}
