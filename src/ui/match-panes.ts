import { clamp, cycle } from '../common/numbers.ts';
import type { LiveMatch } from '../core/online.ts';
import { nameToFit } from './computers.ts';
import { bold, centred, type Line, lineWidth, padLine, type Span, span, spread } from './line.ts';
import { box, centredIn, inner, type Pane, type Rect, type Size } from './pane.ts';

/** One player in a ranking. */
export interface Ranked {
  name: string;
  isOwn: boolean;
  /** One column before the name, such as a tick. */
  mark?: Span;
  figure: Line;
}

const indexesFrom = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);

/** The indexes to show in `height` rows: the leaders, a gap (`undefined`), then the neighbours of `own`. */
export function leadersAndNeighbours(count: number, own: number, height: number): (number | undefined)[] {
  if (count <= height || own < height - 1) return indexesFrom(0, Math.min(count, height));
  const neighbours = Math.min(3, Math.max(1, height - 2));
  const leaders = Math.max(0, height - neighbours - 1);
  const first = clamp(own - (neighbours >> 1), leaders, count - neighbours);
  return [...indexesFrom(0, leaders), ...(leaders > 0 ? [undefined] : []), ...indexesFrom(first, neighbours)];
}

function rankedLine({ name, isOwn, mark, figure }: Ranked, index: number, width: number): Line {
  const sign = mark ?? bold(isOwn ? '>' : ' ', 'key');
  const place = [span(`${index + 1} `.padStart(3), 'dim'), sign, ' '];
  const shown = nameToFit(name, width - lineWidth(place) - lineWidth(figure) - 1);
  return spread([...place, isOwn ? bold(shown, 'key') : shown], figure, width);
}

/** Lines laid out down `count` columns. */
export function inColumns(lines: readonly Line[], count: number, width: number): Line[] {
  const height = Math.ceil(lines.length / count);
  const each = columnWidth(count, width);
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: count }, (_, column) => [
      { text: column > 0 ? '  ' : '' },
      ...padLine(lines[column * height + row] ?? '', each),
    ]).flat(),
  );
}

function columnWidth(count: number, width: number): number {
  return Math.floor((width - 2 * (count - 1)) / count);
}

const NARROWEST_COLUMN = 24;

const PAGE_MS = 3000;

/** The indexes of the page that is due at `ms`. Pages turn by themselves, because nobody presses keys at a projector. */
function pageAt(count: number, ms: number, perPage: number): number[] {
  const pages = Math.ceil(count / perPage);
  const first = cycle(0, Math.floor(ms / PAGE_MS), pages) * perPage;
  return indexesFrom(first, Math.min(perPage, count - first));
}

/**
 * Everyone, best first, in as many columns as it takes and the width allows. Failing that, a player sees the leaders
 * and their neighbours, and a watcher sees the page that is due at `ms`.
 */
export function leaderboardLines(ranking: readonly Ranked[], { width, height }: Size, ms: number): Line[] {
  const count = clamp(
    Math.ceil(ranking.length / height),
    1,
    Math.max(1, Math.floor((width + 2) / (NARROWEST_COLUMN + 2))),
  );
  const own = ranking.findIndex(({ isOwn }) => isOwn);
  const shown =
    own < 0 ? pageAt(ranking.length, ms, height * count) : leadersAndNeighbours(ranking.length, own, height * count);
  const lines = shown.map((index): Line => {
    const ranked = index === undefined ? undefined : ranking[index];
    return ranked ? rankedLine(ranked, index ?? 0, columnWidth(count, width)) : [span('     …', 'dim')];
  });
  return inColumns(lines, count, width);
}

/** For the header line: "Game 2 of the evening · 3 watching". */
export function roomStatus({ room: { evening, watchers } }: LiveMatch): string {
  const parts = [
    evening && `Game ${evening.games} of the evening`,
    watchers.length > 0 && `${watchers.length} watching`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function messagePane(area: Rect, label: string, lines: readonly Line[]): Pane {
  const rect = centredIn(area, 64, lines.length + 4);
  return box(rect, label, ['', ...lines.map((line) => centred(line, inner(rect).width))]);
}

export function countdownPane(area: Rect, { elapsedMs, title, room }: LiveMatch, notes: readonly Line[] = []): Pane {
  return messagePane(area, title, [
    [bold(`Departing in ${Math.ceil(-elapsedMs / 1000)}`, 'title')],
    room.about,
    ...(notes.length > 0 ? ['', ...notes] : []),
  ]);
}
