import { pad } from '../../common/text.ts';
import { bold, type Line } from '../../ui/line.ts';
import type { RaceDetails } from './details.ts';
import { mostMissedKeys, slowestKeys } from './key-stats.ts';

const keyName = (key: string): string => (key === ' ' ? 'space' : key);

export function breakdownLines({ wpm, rawWpm, accuracy, consistency, seconds, keys }: RaceDetails): Line[] {
  const row = (label: string, value: string): Line => [pad(label, 13), value];
  const missed = mostMissedKeys(keys, 3).map(([key, , misses]) => `${keyName(key)}×${misses}`);
  return [
    [pad('Speed', 13), bold(`${wpm} wpm`, 'accent')],
    row('Raw speed', `${rawWpm} wpm`),
    row('Accuracy', `${accuracy}%`),
    row('Consistency', `${consistency}%`),
    row('Time', `${seconds.toFixed(1)} s`),
    row(
      'Slowest keys',
      slowestKeys(keys, 4)
        .map(([key]) => keyName(key))
        .join('  ') || '-',
    ),
    row('Most missed', missed.join('  ') || 'none'),
  ];
}
