// A journey from stop to stop, and how it is suspended and resumed.
import * as v from 'valibot';
import { localDate } from '../../common/dates.ts';
import type { StopScore, Suspension } from '../../core/game.ts';
import type { Suspended } from '../../core/profile.ts';
import type { Outcome } from '../../core/result.ts';
import { boundedList, boundedText } from '../../core/schemas.ts';
import { type Context, type Step, step, withEffects } from '../../core/screen.ts';
import { JUST_OPENED, SETTLED, type Settling } from '../../ui/keys.ts';
import { type ActiveGame, stopRunner } from '../route.ts';
import { countedDays, type DailyDetails, detailsSchema, type StopResult, scoreOn, totalOf } from './results.ts';
import { forfeitText, type Stop, scoreStop, seedFor } from './stops.ts';

export interface DailyState extends DailyDetails {
  /** Fixed when play begins. */
  stops: readonly Stop[];
  /** The local day on which it began, whichever day it deals. */
  begun: string;
  /** Describes the result of the last stop. */
  remark: string;
  /** Absent between stops. */
  active?: ActiveGame;
  /** The stop in play is the gentler one. */
  gentle?: boolean;
  /** How long the route map has been animating since the last stop ended. */
  animationMs: number;
  /** Between stops: keys typed behind a stop's last Enter must not start the next one. */
  settling: Settling;
  /** The open confirmation dialog. */
  asking?: 'skip' | 'earlier-day' | 'gentler';
}

/** The stop in play, or the next one; none once all are done. */
export function currentStop({ stops, legs }: DailyState): Stop | undefined {
  return stops[legs.length];
}

function withStopResult(
  daily: DailyState,
  ending: StopResult['ending'],
  { points, remark }: StopScore,
  outcome?: Outcome,
): DailyState {
  const { stops, date, zone, practice, begun, legs, gentle } = daily;
  const played = outcome && { outcome: { mode: outcome.mode, score: outcome.score, details: { ...outcome.details } } };
  const result = {
    game: (currentStop(daily) as Stop).id,
    ending,
    points,
    ...(gentle && { gentle: true }),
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

export const atStop = stopRunner<DailyState>({
  gameOf: (daily) => (currentStop(daily) as Stop).game,
  after(daily, ending, context) {
    if (ending === 'forfeited') return withPracticeChecked(withUnplayedStop(daily, ending), context);
    const score = scoreStop(currentStop(daily) as Stop, ending.outcome, ending.state, daily.gentle);
    return withPracticeChecked(withStopResult(daily, 'played', score, ending.outcome), context);
  },
});

export function skipStop(daily: DailyState, context: Context): Step<DailyState> {
  return atStop.end(daily, withPracticeChecked(withUnplayedStop(daily, 'skipped'), context));
}

export function offersGentler(daily: DailyState): boolean {
  const { id, gentler } = currentStop(daily) as Stop;
  return gentler?.isOffered(seedFor(id, daily.date)) ?? false;
}

/** After this many journeys a player knows of the gentler stop, and is no longer asked. */
const NEWCOMER_DAYS = 7;

export function needsGentlerOffer(daily: DailyState, { profile }: Context): boolean {
  const suits = currentStop(daily)?.gentler?.suits(profile) ?? false;
  return suits && offersGentler(daily) && countedDays(profile).length < NEWCOMER_DAYS;
}

export const hasPlayedNoStop = ({ legs }: DailyState): boolean => legs.every(({ ending }) => ending !== 'played');

export function dealStop(daily: DailyState, context: Context, gentle = false): Step<DailyState> {
  const stop = currentStop(daily) as Stop;
  const { start } = (gentle && stop.gentler) || stop;
  const begun = { ...daily, gentle, asking: undefined };
  return atStop.apply(begun, (blank) => start(seedFor(stop.id, daily.date), blank), context);
}

/** A later stop is saved at once, as every new game is, so that killing the process cannot get a fresh start. */
export function startStop(daily: DailyState, context: Context, gentle = false): Step<DailyState> {
  return withEffects(dealStop(daily, context, gentle), { type: 'save' });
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
    ? { ...saved, stop: own.snapshot(active.state), ...(daily.gentle && { gentle: true }) }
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
      return atStop.apply({ ...daily, gentle }, (blank) => own.restore(stop, blank), context);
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
