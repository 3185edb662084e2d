import { underBanner } from '../../core/banner.ts';
import { bold, type Line, span, spread } from '../../core/line.ts';
import { box, columns, inner, type Pane, type Size } from '../../core/pane.ts';
import type { TopEntry } from '../../core/ports.ts';
import { ONLINE_GAMES } from '../protocol/fields.ts';
import { TITLES } from './table.ts';

export function topTenPanes(entries: readonly TopEntry[], size: Size): Pane[] {
  const [banner, rest] = underBanner('Top ten', size);
  const rects = columns(rest, ['rest', 'rest', 'rest']);
  const boards = ONLINE_GAMES.map((game, column) => {
    const rect = rects[column] ?? rest;
    const lines = entries
      .filter((entry) => entry.game === game)
      .slice(0, 10)
      .map(
        ({ player, score }, index): Line =>
          spread(`${`${index + 1}`.padStart(2)} ${player}`, [bold(`${score}`, 'accent')], inner(rect).width),
      );
    return box(rect, TITLES[game], ['', ...(lines.length > 0 ? lines : [[span('Nobody yet.', 'dim')]])]);
  });
  return [banner, ...boards];
}
