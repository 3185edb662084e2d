import { counted, pad } from '../../common/text.ts';
import { STOP_POINTS } from '../../core/game.ts';
import { journeyName } from './calendar.ts';
import { type DailyDetails, maximumOf, type StopResult, totalOf } from './results.ts';
import type { StopName } from './stops.ts';

/** The bar is full only for full marks, and empty only for none. */
function barOf(points: number, length: number): string {
  const filled = points === 0 ? 0 : Math.max(1, Math.floor((length * points) / STOP_POINTS));
  return '#'.repeat(filled).padEnd(length, '.');
}

const titleOf = ({ game }: StopResult, stops: readonly StopName[]): string =>
  stops.find(({ id }) => id === game)?.title ?? game;

export function resultTexts(legs: readonly StopResult[], stops: readonly StopName[]): string[] {
  return legs.map((result) => {
    const mark = result.ending === 'played' ? barOf(result.points, 10) : result.ending.padEnd(10);
    return `${pad(titleOf(result, stops), 8)}[${mark}]${`${result.points}`.padStart(8)}`;
  });
}

/** Three lines of plain ASCII without any answers, for pasting to friends. */
export function ticketLines(
  { date, practice, legs }: DailyDetails,
  stops: readonly StopName[],
  streak: number,
): string[] {
  const marks = legs.map((result) => {
    const mark = result.ending === 'played' ? barOf(result.points, 5) : '-----';
    return `${titleOf(result, stops)} [${mark}]`;
  });
  const standing = practice ? 'Practice, not counted' : `Streak ${counted(streak, 'day')}`;
  return [
    `Riddle Express Daily ${journeyName(date)}`,
    marks.join(' '),
    `Total ${totalOf(legs)} / ${maximumOf(legs)}. ${standing}.`,
  ];
}
