import { STOP_POINTS } from '../../core/game.ts';
import type { Stop } from './stops.ts';

/** "a, b and c" */
function joined(items: readonly string[], conjunction: string): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(` ${conjunction} `);
}

export function stopsText(stops: readonly Stop[]): string {
  return joined(
    stops.map(({ summary }) => summary),
    'and',
  );
}

export function forfeitText({ forfeitsWhen = 'in mid-game' }: Stop): string {
  return forfeitsWhen;
}

export function rulesText(stops: readonly Stop[]): string[] {
  const forfeits = [...new Set(stops.filter(({ game }) => !game.suspension).map(forfeitText))];
  const exception = forfeits.length > 0 ? `, but leaving ${joined(forfeits, 'or')} forfeits that stop` : '';
  return [
    [
      `One journey a day, the same for everyone: ${stopsText(stops)}, each worth up to ${STOP_POINTS} points.`,
      ...stops.flatMap(({ rule }) => rule ?? []),
      'Any stop can be skipped for no points.',
    ].join(' '),
    `Your first finish counts for the day on which it began, and days in a row with a stop played make a streak. Replays and other dates are practice. You can leave and come back${exception}.`,
  ];
}
