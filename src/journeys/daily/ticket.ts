import { counted, pad } from '../../common/text.ts';
import { STOP_POINTS } from '../../core/game.ts';
import { dateText } from './calendar.ts';
import { type DailyDetails, maximumOf, type StopResult, totalOf } from './results.ts';
import type { StopName } from './stops.ts';

const WIDTH = 28;
const BAR = 10;
const PERFORATION = `)${' -'.repeat(WIDTH / 2)}  (`;
/** The rows of a ticket besides one for each stop. */
export const TICKET_EXTRA_ROWS = 8;

/** The bar is full only for full marks, and empty only for none. */
function markOf({ ending, points }: StopResult): string {
  if (ending !== 'played') return ending.padEnd(BAR);
  const filled = points === 0 ? 0 : Math.max(1, Math.floor((BAR * points) / STOP_POINTS));
  return '#'.repeat(filled).padEnd(BAR, '.');
}

export function resultTexts(legs: readonly StopResult[], stops: readonly StopName[]): string[] {
  return legs.map((result) => {
    const title = stops.find(({ id }) => id === result.game)?.title ?? result.game;
    return `${pad(title, 8)}[${markOf(result)}]${`${result.points}`.padStart(8)}`;
  });
}

/** Plain ASCII without any answers, for pasting to friends. */
export function ticketLines(
  { date, practice, legs }: DailyDetails,
  stops: readonly StopName[],
  streak: number,
): string[] {
  const row = (text: string): string => `| ${text.padEnd(WIDTH)} |`;
  const ends = (left: string, right: string): string => row(left + right.padStart(WIDTH - left.length));
  const rule = '-'.repeat(WIDTH + 2);
  return [
    `.${rule}.`,
    ends('RIDDLE EXPRESS', 'DAILY TICKET'),
    row(dateText(date)),
    PERFORATION,
    ...resultTexts(legs, stops).map(row),
    PERFORATION,
    ends('Total', `${totalOf(legs)} / ${maximumOf(legs)}`),
    practice ? ends('Practice', 'not counted') : ends('Streak', counted(streak, 'day')),
    `'${rule}'`,
  ];
}

/** Leaves out the perforations if the ticket is too tall with them. */
export function fitTicket(ticket: readonly string[], height: number): readonly string[] {
  return ticket.length > height ? ticket.filter((line) => line !== PERFORATION) : ticket;
}
