import type { Library } from '../../core/library.ts';

type Picture = readonly string[];

export interface StationArt {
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
