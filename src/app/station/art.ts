// The station's title and its moving train.
import type { Library } from '../../core/library.ts';
import { ART_COLOURS, bold, centred, type Line, type Span, span, type Tone } from '../../ui/line.ts';

type Picture = readonly string[];

interface StationArt {
  /** Each row of the title, cut into its letters. */
  title: readonly (readonly string[])[];
  smoke: readonly Picture[];
  /** The engine, then the carriages. `*` stands for a wheel's spoke and `%` for a rod. */
  cars: readonly Picture[];
}

let loaded: StationArt | undefined;

/** Read when it is first drawn, as a game's own command opens over the station. */
export function stationArt(library: Library): StationArt {
  loaded ??= load(library);
  return loaded;
}

function load(library: Library): StationArt {
  const sections = library
    .asset('art/station.txt')
    .split(/^== /m)
    .map((section) => section.trimEnd().split(/\r?\n/));
  const named = (...names: string[]): Picture[] =>
    sections.filter(([name]) => names.includes(name ?? '')).map(([, ...picture]) => rectangular(picture));
  return { title: inLetters(named('title')[0] ?? []), smoke: named('smoke'), cars: named('engine', 'carriage') };
}

/** A letter ends at a column that is blank in every row. */
function inLetters(picture: Picture): string[][] {
  const outline = [...(picture[0] ?? '')].map((_, column) => (picture.every((row) => row[column] === ' ') ? ' ' : '#'));
  const letters = [...outline.join('').matchAll(/#+ */g)];
  return picture.map((row) => letters.map(({ 0: letter, index }) => row.slice(index, index + letter.length)));
}

function rectangular(picture: Picture): Picture {
  const width = Math.max(...picture.map((row) => row.length));
  return picture.map((row) => row.padEnd(width));
}

export function titleLines(art: StationArt, width: number): Line[] {
  const coloured = (letter: string, index: number): Span => bold(letter, ART_COLOURS[index % ART_COLOURS.length]);
  return art.title.map((letters) => centred(letters.map(coloured), width));
}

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
