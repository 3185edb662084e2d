import { seededRandom } from '../../../../src/common/random.ts';
import { newProfile, progressOf, withProgress } from '../../../../src/core/profile.ts';
import { fingerAt, LAYOUTS, strokesOf } from '../../../../src/games/race/lessons/layout.ts';
import { lessonOutcomes, startLesson } from '../../../../src/games/race/lessons/play.ts';
import { learn, progressSchema } from '../../../../src/games/race/progress.ts';
import { press } from '../../../../src/games/race/rules.ts';
import { library } from '../../../../src/storage/library.ts';

/** A key takes `firstMs` when new and nears `finalMs` with practice; misses fall from three times `misses`. */
export const LEARNERS = {
  slow: { firstMs: 1500, finalMs: 520, pressesToLearn: 40, misses: 0.04 },
  quick: { firstMs: 500, finalMs: 250, pressesToLearn: 12, misses: 0.01 },
  'bad finger': { firstMs: 500, finalMs: 250, pressesToLearn: 12, misses: 0.01, hasBadFinger: true },
};

const MOST_RUNS = 600;

function isOnBadFinger(layout, character) {
  const stroke = strokesOf(LAYOUTS[layout]).get(character);
  return stroke !== undefined && fingerAt(stroke).homeColumn === 2;
}

/** Plays the course through the game's own rules until its end, and returns every run. */
export function takeCourse(learner, layout, seed) {
  const random = seededRandom(seed);
  const presses = new Map();
  const runs = [];
  let profile = newProfile('Ada');
  while (runs.length < MOST_RUNS) {
    const { state } = startLesson({ layout }, random, { profile, library, settings: profile.settings });
    if (state.lesson.keys.length === 0) return { runs, isFinished: true };
    let [run, ms] = [state.run, 0];
    for (const key of run.target) {
      const newness = Math.exp(-(presses.get(key) ?? 0) / learner.pressesToLearn);
      const isBad = learner.hasBadFinger && isOnBadFinger(layout, key);
      presses.set(key, (presses.get(key) ?? 0) + 1);
      ms +=
        (learner.finalMs + (learner.firstMs - learner.finalMs) * newness) *
        (isBad ? 2.5 : 1) *
        (0.7 + 0.6 * random.fraction());
      if (random.chance(isBad ? 0.1 : learner.misses * (1 + 2 * newness))) run = press(run, '¤', ms);
      run = press(run, key, ms);
    }
    const [outcome] = lessonOutcomes({ ...state, run, elapsedMs: ms });
    runs.push({ step: state.lesson.step, text: run.raceText.text, plan: state.plan, outcome });
    profile = withProgress(profile, 'race', learn(progressOf(profile, 'race', progressSchema), outcome));
  }
  return { runs, isFinished: false };
}

export function mostRunsOfOneLesson(runs) {
  return Math.max(...runs.map(({ step }) => runs.filter((other) => other.step === step).length));
}

/** The bad finger's share of the characters, in the first run of each lesson: repeats of a hard lesson do not count. */
export function badFingerShare(runs, layout) {
  const firsts = runs.filter(({ step }, index) => step !== runs[index - 1]?.step);
  const characters = [...firsts.map(({ text }) => text.replaceAll(' ', '')).join('')];
  return characters.filter((character) => isOnBadFinger(layout, character)).length / characters.length;
}
