import { pad } from '../../../common/text.ts';
import { bold, type Line, span } from '../../../ui/line.ts';
import { keyAccuracy, keyWpm } from '../key-stats.ts';
import type { Readiness } from './readiness.ts';

const BAR_WIDTH = 10;

/** A line for each: how it stands against its goal, and what is still needed. */
export function readinessLines(all: readonly Readiness[]): Line[] {
  const nameWidth = Math.max(...all.map(({ name }) => name.length)) + 2;
  return all.map(({ name, tally, goal, lacking }) => {
    const [wpm, accuracy] = [Math.round(keyWpm(tally)), Math.round(keyAccuracy(tally))];
    const share = Math.min(wpm / goal.wpm, accuracy / goal.accuracy, lacking.length > 0 ? 0.9 : 1);
    const filled = Math.floor(share * BAR_WIDTH);
    const isUntried = tally[1] + tally[2] === 0;
    const needs = [
      ...(lacking.includes('speed') ? [`${goal.wpm} wpm`] : []),
      ...(lacking.includes('accuracy') ? [`${goal.accuracy}% accuracy`] : []),
    ];
    const verdict = `needs ${needs.join(' and ') || 'a little more practice'}`;
    return [
      bold(pad(name, nameWidth), 'key'),
      span('█'.repeat(filled), lacking.length > 0 ? 'accent' : 'good'),
      span('░'.repeat(BAR_WIDTH - filled), 'dim'),
      (isUntried ? '' : `${wpm} wpm`).padStart(9),
      (isUntried ? '' : `${accuracy}%   `).padStart(9),
      lacking.length > 0 ? span(verdict, isUntried ? 'dim' : 'warn') : bold('✓ ready', 'good'),
    ];
  });
}
