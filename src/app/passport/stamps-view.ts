import { truncate } from '../../common/text.ts';
import { arrowsBetween, bold, clickable, divider, type Line, padLine, type Span, span, spread } from '../../ui/line.ts';
import { box, inner, type Pane, pageStart, type Rect } from '../../ui/pane.ts';
import type { Passport, StampStatus } from './contents.ts';

export const STAMP_COLUMNS = 3;

export function stampRows({ stamps }: Passport): number {
  return Math.ceil(stamps.length / STAMP_COLUMNS);
}

const markOf = (earned: boolean | undefined): Span => (earned ? bold('★', 'good') : span('·', 'dim'));

function labelOf(passports: readonly Passport[], width: number): string {
  const counts = passports.map(({ name, stamps }) => {
    const count = `${stamps.filter(({ earned }) => earned).length} of ${stamps.length}`;
    return passports.length > 1 ? `${truncate(name, (width >> 1) - 16)} ${count}` : count;
  });
  return `Stamps: ${counts.join(', ')}`;
}

/** Runs down the columns. With two passports, each stamp has a left mark and a right one. */
export function stampsPane(passports: readonly Passport[], selected: number, rect: Rect): Pane {
  const first = passports[0] as Passport;
  const { width, height } = inner(rect);
  const rowCount = stampRows(first);
  const earnedBy = (index: number): (boolean | undefined)[] => passports.map(({ stamps }) => stamps[index]?.earned);
  const cell = (index: number): Line => {
    const title = first.stamps[index]?.title;
    if (title === undefined) return '';
    const tone = earnedBy(index).includes(true) ? 'plain' : 'dim';
    const cursor = bold(index === selected ? '> ' : '  ', 'key');
    return [
      cursor,
      ...earnedBy(index).flatMap((earned) => [markOf(earned), ' ']),
      span(title, tone, { inverse: index === selected }),
    ];
  };
  const grid = Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: STAMP_COLUMNS }, (_, column) =>
      clickable(
        padLine(cell(column * rowCount + row), Math.floor(width / STAMP_COLUMNS)),
        arrowsBetween(selected, Math.min(first.stamps.length - 1, column * rowCount + row)),
      ),
    ).flat(),
  );
  const top = pageStart(selected % rowCount, height - 1);
  const rule = height > rowCount + 1 ? [divider(width)] : [];
  const { game, feat, earned } = first.stamps[selected] as StampStatus;
  const status = passports.length > 1 ? '' : [markOf(earned), earned ? ' earned' : ' not yet'];
  const pages = Math.ceil(rowCount / (height - 1));
  const page = pages > 1 ? ` · page ${top / (height - 1) + 1} of ${pages}` : '';
  const shown = Array.from({ length: Math.min(rowCount, height - 1) }, (_, row) => grid[top + row] ?? '');
  return box(rect, labelOf(passports, width - page.length) + page, [
    ...shown,
    ...rule,
    spread([span(`${game}: `, 'dim'), span(`${feat}.`, 'accent')], status, width),
  ]);
}
