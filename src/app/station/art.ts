// The station's title and its moving train.
import { cycle } from '../../common/numbers.ts';
import type { Library } from '../../core/library.ts';
import { type Art, artNamed, inARow, layered, sizeOf } from '../../ui/art.ts';
import { ART_COLOURS, bold, centred, type Line, type Span, span } from '../../ui/line.ts';

export function titleLines(library: Library, width: number): Line[] {
  const rows = artNamed(library, 'station', 'title')[0]?.rows ?? [];
  // A letter ends at a column that is blank in every row.
  const outline = [...(rows[0] ?? '').padEnd(width)].map((_, at) => (rows.some((row) => row[at]?.trim()) ? '#' : ' '));
  const letters = [...outline.join('').trimEnd().matchAll(/#+ */g)];
  const coloured = (row: string): Span[] =>
    letters.map(({ 0: { length }, index }, place) =>
      bold(row.slice(index, index + length).padEnd(length), ART_COLOURS[place % ART_COLOURS.length]),
    );
  return rows.map((row) => centred(coloured(row), width));
}

export const FRAME_MS = 80;
export const TRAIN_HEIGHT = 8;
/** The top rows of the train's picture. */
export const SMOKE_HEIGHT = 3;

// In the art, `*` stands for a spoke and `%` for a rod. Wheels turn anticlockwise, as the train runs to the left.
const SPOKES = '|\\-/';
const RODS = '=-_-';
const FRAMES_PER_SMOKE_FRAME = 3;

/** The smoke, the train and the track. With no `frame`, the train stands in the middle. */
export function trainLines(
  library: Library,
  carriages: readonly string[],
  frame: number | undefined,
  width: number,
): Line[] {
  const turn = frame ?? 0;
  const moving = (row: string): string =>
    row.replaceAll('*', SPOKES.charAt(turn % SPOKES.length)).replaceAll('%', RODS.charAt(turn % RODS.length));
  const cars = ['train', ...carriages]
    .flatMap((name) => artNamed(library, 'station', name))
    .map((car) => ({ ...car, rows: car.rows.map(moving) }));
  const smokes = artNamed(library, 'station', 'smoke');
  const smoke = smokes[Math.floor(turn / FRAMES_PER_SMOKE_FRAME) % smokes.length] as Art;
  const length = sizeOf(cars).width;
  const start = width - 1 - sizeOf(artNamed(library, 'station', 'train')).width;
  // It starts with its front in full view, and leaves on the left before it comes again on the right.
  const x =
    frame === undefined ? Math.max(0, (width - length) >> 1) : cycle(start + length, -frame, width + length) - length;
  const height = TRAIN_HEIGHT - 1;
  return [
    ...layered({ width, height }, [{ ...smoke, x, y: 0 }, ...inARow(cars, x, height)]),
    [span('='.repeat(width), 'dim')],
  ];
}
