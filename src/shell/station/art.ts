import type { Library } from '../../core/library.ts';

type Picture = readonly string[];

export interface StationArt {
  title: Picture;
  smoke: readonly Picture[];
  /** The engine, then the carriages. `*` stands for a wheel's spoke and `%` for a rod. */
  cars: readonly Picture[];
}

export function loadStationArt(library: Library): StationArt {
  const sections = library
    .asset('art/station.txt')
    .split(/^== /m)
    .map((section) => section.trimEnd().split(/\r?\n/));
  const named = (...names: string[]): Picture[] =>
    sections.filter(([name]) => names.includes(name ?? '')).map(([, ...picture]) => rectangular(picture));
  return { title: named('title')[0] ?? [], smoke: named('smoke'), cars: named('engine', 'carriage') };
}

function rectangular(picture: Picture): Picture {
  const width = Math.max(...picture.map((row) => row.length));
  return picture.map((row) => row.padEnd(width));
}
