import { mean, roundTo } from '../../../common/numbers.ts';
import { counted, pad } from '../../../common/text.ts';
import { bold, type Line, type Span, span } from '../../../ui/line.ts';
import type { RaceDetails } from '../details.ts';

const COUNT = 10;
const FIGURES = [
  ['Speed', 'wpm'],
  ['Raw speed', 'rawWpm'],
  ['Accuracy', 'accuracy'],
  ['Consistency', 'consistency'],
] as const;

function changeSpan(change: number): Span {
  const text = `${change > 0 ? '+' : ''}${change.toFixed(1)}`.padStart(7);
  return change === 0 ? span(text, 'dim') : bold(text, change > 0 ? 'good' : 'bad');
}

/** The means of the last ten races beside those of the ten before. Takes one series, oldest first. */
export function lastTenLines(races: readonly RaceDetails[]): Line[] {
  const [earlier, latest] = [races.slice(-2 * COUNT, -COUNT), races.slice(-COUNT)];
  const figures = FIGURES.map(([title, figure]): Line => {
    const [before = 0, now = 0] = [earlier, latest].map((part) => roundTo(mean(part.map((race) => race[figure])), 1));
    return [
      pad(title, 11),
      (earlier.length > 0 ? before.toFixed(1) : '-').padStart(10),
      bold(now.toFixed(1).padStart(9), 'accent'),
      earlier.length > 0 ? changeSpan(roundTo(now - before, 1)) : '',
    ];
  });
  const heading = `${earlier.length || COUNT} before`.padStart(21) + `last ${latest.length}`.padStart(9);
  const note =
    earlier.length > 0
      ? `${counted(races.length, 'race')} in this mode.`
      : `Comparing starts in ${counted(COUNT + 1 - races.length, 'race')}.`;
  return [[span(heading, 'dim')], ...figures, '', [span(note, 'dim')]];
}
