import { InputError } from '../../common/errors.ts';
import type { Random } from '../../common/random.ts';
import { progressOf } from '../../core/profile.ts';
import type { Outcome } from '../../core/result.ts';
import { type Context, type Step, step } from '../../core/screen.ts';
import { inAscii } from './ascii-text.ts';
import { dealRaceText } from './deal.ts';
import { type RaceDetails, seriesOf } from './details.ts';
import { disqualification, outcomeOf } from './figures.ts';
import { kindsIn, type RaceOptions, resolveOptions } from './options.ts';
import type { RaceState } from './play.ts';
import { progressSchema } from './progress.ts';
import { COUNTDOWN_MS, finishTime, newRun } from './rules.ts';

function dealRace(asked: RaceOptions, random: Random, { profile, library, settings }: Context): Step<RaceState> {
  const known = progressOf(profile, 'race', progressSchema);
  const options = resolveOptions(asked, known);
  const { raceText: dealt, progress } = dealRaceText(options, known, random, library);
  const raceText = settings.ascii ? { ...dealt, text: inAscii(dealt.text) } : dealt;
  const state = {
    run: newRun(raceText),
    elapsedMs: options.clock === 'first-key' ? 0 : -COUNTDOWN_MS,
    best: known.bests[seriesOf(raceText.mode, raceText.file)],
    options: { ...options, raceText: undefined },
  };
  return progress ? step(state, { type: 'remember', game: 'race', progress }) : step(state);
}

/** If the saved file cannot be read and the command named no kind of race, a built-in passage is dealt. */
export function startRace(asked: RaceOptions, random: Random, context: Context): Step<RaceState> {
  try {
    return dealRace(asked, random, context);
  } catch (error) {
    if (!(error instanceof InputError) || kindsIn(asked).length > 0) throw error;
    const { state, effects = [] } = dealRace({ ...asked, passage: true }, random, context);
    return step(state, ...effects, { type: 'notice', text: 'Your own text cannot be read, so here is a passage.' });
  }
}

export function raceOutcomes({ run, elapsedMs }: RaceState): Outcome<RaceDetails>[] | undefined {
  const ms = finishTime(run, elapsedMs);
  return ms === undefined ? undefined : [outcomeOf(run, ms)].filter(({ details }) => !disqualification(details));
}
