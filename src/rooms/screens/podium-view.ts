import { sameName } from '../../common/names.ts';
import { counted, ordinal, pad } from '../../common/text.ts';
import { bold, centred, type Line, padLine, span, type Tone } from '../../ui/line.ts';
import { body, rows, type Size, unboxed } from '../../ui/pane.ts';
import type { RoomView, Total } from '../protocol/server-messages.ts';
import { footerPane, type Listing } from './results-view.ts';

const STEP_WIDTH = 24;
const PODIUM_HEIGHT = 7;
/** From left to right: whose step it is, and how far below the highest. */
const STEPS: readonly { index: number; drop: number; tone: Tone }[] = [
  { index: 1, drop: 1, tone: 'cyan' },
  { index: 0, drop: 0, tone: 'gold' },
  { index: 2, drop: 2, tone: 'red' },
];

function placeOf(totals: readonly Total[], { points, wins }: Total): number {
  return totals.findIndex((other) => other.points === points && other.wins === wins) + 1;
}

function stepLines(totals: readonly Total[], { index, drop, tone }: (typeof STEPS)[number]): Line[] {
  const total = totals[index];
  if (!total) return [];
  const place = placeOf(totals, total);
  const wall = (text: string): Line => [
    span('│', tone),
    ...padLine(centred([bold(text, tone)], STEP_WIDTH - 2), STEP_WIDTH - 2),
    span('│', tone),
  ];
  return [
    ...Array<Line>(drop).fill(''),
    centred([bold(place === 1 ? '\\o/' : 'o', tone)], STEP_WIDTH),
    centred([bold(total.name)], STEP_WIDTH),
    [span(`┌${'─'.repeat(STEP_WIDTH - 2)}┐`, tone)],
    wall(ordinal(place)),
    wall(counted(total.points, 'point')),
    wall(''),
    wall(''),
  ];
}

export function podiumListing(room: RoomView, invite: string, size: Size): Listing {
  const { games, totals } = room.evening;
  const [top, middle, bottom] = rows(body(size), [PODIUM_HEIGHT, 'rest', 4]);
  const steps = STEPS.map((step) => stepLines(totals, step));
  const picture = Array.from({ length: PODIUM_HEIGHT }, (_, row) =>
    centred(
      steps.flatMap((lines) => padLine(lines[row] ?? '', STEP_WIDTH)),
      top.width,
    ),
  );
  const own = room.members.find(({ id }) => id === room.you)?.name ?? '';
  const ownTotal = totals.find(({ name }) => sameName(name, own));
  const lines = totals.map((total): Line => {
    const name = pad(`${total.name}${total.computer ? ` (${total.computer})` : ''}`, 30);
    return [
      span(`${placeOf(totals, total)}  `.padStart(5), 'dim'),
      total === ownTotal ? bold(name, 'key') : name,
      span(pad(`${total.points}`, 9), 'accent'),
      `${total.wins}`,
    ];
  });
  return {
    panes: [unboxed(top, picture), footerPane(room, invite, bottom)],
    rect: middle,
    label: `The evening, after ${counted(games, 'game')}${ownTotal ? ` · you came ${ordinal(placeOf(totals, ownTotal))}` : ''}`,
    lines: [[bold(`     ${pad('Player', 30)}Points   Wins`, 'accent')], ...lines],
  };
}
