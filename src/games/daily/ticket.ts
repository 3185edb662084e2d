import { counted } from '../../core/text.ts';
import { dateText } from './calendar.ts';
import { type DailyDetails, STOP_NAMES, STOP_POINTS, type StopResult, TOTAL_POINTS, totalOf } from './details.ts';

const WIDTH = 28;
const BAR = 10;

/** The bar is full only for full marks, and empty only for none. */
function markOf({ ending, points }: StopResult): string {
  if (ending !== 'played') return ending.padEnd(BAR);
  const filled = points === 0 ? 0 : Math.max(1, Math.floor((BAR * points) / STOP_POINTS));
  return '#'.repeat(filled).padEnd(BAR, '.');
}

export function resultTexts(legs: readonly StopResult[]): string[] {
  return legs.map(
    (result, index) => `${STOP_NAMES[index]?.padEnd(8)}[${markOf(result)}]${`${result.points}`.padStart(8)}`,
  );
}

/** Plain ASCII without any answers, for pasting to friends. */
export function ticketLines({ date, practice, legs }: DailyDetails, streak: number): string[] {
  const row = (text: string): string => `| ${text.padEnd(WIDTH)} |`;
  const ends = (left: string, right: string): string => row(left + right.padStart(WIDTH - left.length));
  const rule = '-'.repeat(WIDTH + 2);
  const perforation = `)${' -'.repeat(WIDTH / 2)}  (`;
  return [
    `.${rule}.`,
    ends('RIDDLE EXPRESS', 'DAILY TICKET'),
    row(dateText(date)),
    perforation,
    ...resultTexts(legs).map(row),
    perforation,
    ends('Total', `${totalOf(legs)} / ${TOTAL_POINTS}`),
    practice ? ends('Practice', 'not counted') : ends('Streak', counted(streak, 'day')),
    `'${rule}'`,
  ];
}
