import { type Line, type Span, span, type Tone } from '../../../ui/line.ts';
import type { KeyTally } from '../details.ts';
import { combinedTally, keyAccuracy, keyWpm } from '../key-stats.ts';
import { KEYBOARD_WIDTH, keyCap, keyRow } from '../lessons/keyboard-view.ts';
import { type Layout, type Position, strokeAt, strokesAt } from '../lessons/layout.ts';

export interface Measure {
  title: string;
  /** Nothing for a key that gives no such figure. */
  value(tally: KeyTally): number | undefined;
  /** `usual` is the figure for all keys together. */
  tone(value: number, usual: number): Tone;
}

export const SPEED: Measure = {
  title: 'words per minute',
  value: (tally) => keyWpm(tally) || undefined,
  tone: (wpm, usual) => (wpm >= usual * 0.95 ? 'good' : wpm >= usual * 0.8 ? 'title' : 'bad'),
};

export const MISSES: Measure = {
  title: 'misses in 100',
  value: (tally) => (tally[1] + tally[2] > 0 ? 100 - keyAccuracy(tally) : undefined),
  tone: (misses) => (misses < 3 ? 'good' : misses < 8 ? 'title' : 'bad'),
};

/** All the characters of one key, together. */
export function tallyAt(layout: Layout, position: Position, tallies: readonly KeyTally[]): KeyTally {
  const characters = strokesAt(layout, position).map(({ character }) => character);
  return combinedTally(
    '',
    tallies.filter(([key]) => characters.includes(key)),
  );
}

export interface HeatMap {
  layout: Layout;
  tallies: readonly KeyTally[];
  measure: Measure;
  selected: Position;
}

/** Each row of keys, with a row of figures under it. The worst are marked, so that colour does not stand alone. */
export function heatMapLines({ layout, tallies, measure, selected }: HeatMap, width: number, ascii: boolean): Line[] {
  const usual = measure.value(combinedTally('', tallies)) ?? 0;
  const figure = (position: Position): Span => {
    const value = measure.value(tallyAt(layout, position, tallies));
    if (value === undefined) return span(' · ', 'dim');
    const tone = measure.tone(value, usual);
    return span(`${Math.min(999, Math.round(value))}`.padStart(2).padEnd(3), tone, { inverse: tone === 'bad' });
  };
  const cap = (position: Position): Span => {
    const character = keyCap(strokeAt(layout, position)?.character, ascii);
    const isSelected = position.row === selected.row && position.column === selected.column;
    return { ...figure(position), text: isSelected ? `[${character}]` : ` ${character} `, bold: true };
  };
  const margin = ' '.repeat((width - KEYBOARD_WIDTH) >> 1);
  return layout.plain.flatMap((_, row) => [cap, figure].map((draw) => [margin, ...keyRow(layout, row, draw)]));
}
