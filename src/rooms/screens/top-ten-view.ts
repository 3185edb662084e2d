import type { TopEntry } from '../../core/ports.ts';
import { bold, type Line, span, spread } from '../../ui/line.ts';
import { box, columns, inner, type Pane, type Size, underBanner } from '../../ui/pane.ts';
import type { RoomEntry } from '../games.ts';

export function topTenPanes(entries: readonly TopEntry[], games: readonly RoomEntry[], size: Size): Pane[] {
  const [banner, rest] = underBanner('Top ten', size);
  const rects = columns(
    rest,
    games.map(() => 'rest' as const),
  );
  const boards = games.map(({ id: game, title }, column) => {
    const rect = rects[column] ?? rest;
    const lines = entries
      .filter((entry) => entry.game === game)
      .slice(0, 10)
      .map(
        ({ player, score }, index): Line =>
          spread(
            inner(rect).width < 18 ? player : `${`${index + 1}`.padStart(2)} ${player}`,
            [bold(`${score}`, 'accent')],
            inner(rect).width,
          ),
      );
    return box(rect, title, ['', ...(lines.length > 0 ? lines : [[span('Nobody yet.', 'dim')]])]);
  });
  return [banner, ...boards];
}
