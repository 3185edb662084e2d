import { bold, type Line, padLine, span } from '../../../ui/line.ts';
import { body, box, inner, type Pane, type Size } from '../../../ui/pane.ts';
import { TABLE_SEATS, type TableOverview } from './wire.ts';

const INDENT = 3;

function tableLines({ word, turn, seats }: TableOverview, index: number, width: number): Line[] {
  const seatWidth = Math.floor((width - INDENT) / TABLE_SEATS);
  const players = seats.flatMap(({ name, lives }, seat) => [
    bold(seat === turn ? '►' : ' ', 'key'),
    ...padLine([span(name, lives === 0 ? 'dim' : 'plain', { bold: seat === turn })], seatWidth - 6),
    ...padLine([' ', lives === 0 ? span('out', 'dim') : span('♥'.repeat(lives), 'bad')], 5),
  ]);
  return [
    [
      bold(`Table ${index + 1}  `, 'title'),
      turn === undefined ? span(`finished on ${word}`, 'dim') : span(word, 'accent'),
    ],
    [' '.repeat(INDENT), ...players],
  ];
}

/** Every table's last word and players. */
export function overviewPane(tables: readonly TableOverview[], label: string, size: Size): Pane {
  const { width, height } = inner(body(size));
  const gap = tables.length * 3 <= height + 1 ? [''] : [];
  return box(
    body(size),
    label,
    tables.flatMap((table, index) => [...tableLines(table, index, width), ...gap]).slice(0, height),
  );
}
