// The computers that a player races when alone.
import { mean, roundTo } from '../../common/numbers.ts';
import type { Random } from '../../common/random.ts';
import { type Character, COMPUTERS } from '../../ui/computers.ts';
import type { Progress } from './progress.ts';
import type { Run } from './rules.ts';

export interface Rival {
  character: Character;
  /** Over the whole race. */
  wpm: number;
}

const NEWCOMER_WPM = 30;
const SLOWEST_WPM = 5;

/** One a little slower than the player's recent races of this series, and one a little faster. */
export function dealRivals({ recent, bests }: Progress, series: string, random: Random): Rival[] {
  const alike = recent.filter(([each]) => each === series);
  const speeds = (alike.length > 0 ? alike : recent).slice(-3).map(([, wpm]) => wpm);
  const usual = mean(speeds) || bests[series] || mean(Object.values(bests)) || NEWCOMER_WPM;
  const shares = [0.86 + 0.1 * random.fraction(), 1.01 + 0.08 * random.fraction()];
  return random
    .shuffle(COMPUTERS)
    .slice(0, shares.length)
    .map((character, index) => ({ character, wpm: roundTo(Math.max(SLOWEST_WPM, usual * (shares[index] ?? 1)), 1) }));
}

/** How many characters a rival has typed by now. */
export function charactersBy({ character, wpm }: Rival, { raceText, target }: Run, elapsedMs: number): number {
  const all = raceText.seconds ? (wpm * 5 * raceText.seconds) / 60 : target.length;
  const share = Math.min(1, (wpm * 5 * Math.max(0, elapsedMs)) / 60_000 / all);
  return all * (share + character.lean * share * (1 - share));
}
