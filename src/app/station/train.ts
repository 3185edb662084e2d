import { type Line, type Span, span, type Tone } from '../../ui/line.ts';
import type { StationArt } from './art.ts';

export const FRAME_MS = 80;
export const TRAIN_HEIGHT = 8;
/** The top rows of the train's picture. */
export const SMOKE_HEIGHT = 3;

const CAR_TONES: readonly Tone[] = ['red', 'green', 'cyan'];
// Wheels turn anticlockwise, as the train runs to the left.
const SPOKES = '|\\-/';
const RODS = '=-_-';
const FRAMES_PER_SMOKE_FRAME = 3;

/** The smoke, the train and the track. The engine is drawn `offset` columns from the left. */
export function trainLines({ smoke, cars }: StationArt, frame: number, offset: number, width: number): Line[] {
  const smokeFrame = smoke[Math.floor(frame / FRAMES_PER_SMOKE_FRAME) % smoke.length] ?? [];
  const moving = (row: string): string =>
    row.replaceAll('*', SPOKES.charAt(frame % SPOKES.length)).replaceAll('%', RODS.charAt(frame % RODS.length));
  const body = (cars[0] ?? []).map((_, row, { length }) =>
    cars.map((car, index) =>
      span(moving(car[row] ?? ''), row === length - 1 ? 'plain' : (CAR_TONES[index] ?? 'plain')),
    ),
  );
  const lines = [...smokeFrame.map((row) => [span(row, 'plain')]), ...body];
  return [...lines.map((line) => wrappedAround(line, offset, width)), [span('='.repeat(width), 'dim')]];
}

/** What runs off the left edge comes back on the right, so that the train is always visible. */
function wrappedAround(line: readonly Span[], travelled: number, width: number): Span[] {
  const offset = travelled % width;
  const [onScreen, wrapped]: [Span[], Span[]] = [[], []];
  let column = offset;
  for (const { text, tone } of line) {
    const cut = Math.max(0, -column);
    wrapped.push({ text: text.slice(0, cut), tone });
    onScreen.push({ text: text.slice(cut, Math.max(0, width - column)), tone });
    column += text.length;
  }
  const gap = (columns: number): Span => ({ text: ' '.repeat(Math.max(0, columns)) });
  return offset >= 0
    ? [gap(offset), ...onScreen]
    : [...onScreen, gap(width + offset - Math.max(0, column)), ...wrapped];
}
