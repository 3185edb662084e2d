// The lines and their stations, as `assets/tour/` holds them.
import type { Library } from '../../core/library.ts';
import { LINE_IDS, type Progress, STATIONS_IN_A_LINE } from './progress.ts';

/** What a star asks of the figures that the station's game gives. It also needs the stars before it. */
interface Goal {
  text: string;
  atLeast?: Record<string, number>;
  atMost?: Record<string, number>;
}

interface Written {
  /** Results hold it, and it names the portrait in `assets/art/tour.txt`. */
  id: string;
  /** At most 13 columns. */
  name: string;
  host: string;
  role: string;
  /** What the host says before the game, and after it. */
  says: string;
  won: string;
  lost: string;
  /** The part of the story that comes with the word. */
  story: string;
  /** The last station of a line gives none. */
  word?: string;
  rule: string;
  goals: Goal[];
  /** The id of a game, and what its `tourStop` takes. */
  game: string;
  setup: unknown;
}

export interface Station extends Written {
  /** From 1, through all the lines. */
  number: number;
  line: { id: string; name: string };
}

let all: Station[] | undefined;

export function readStations(library: Library): Station[] {
  all ??= LINE_IDS.flatMap((id, line) => {
    const { name, stations }: { name: string; stations: Written[] } = JSON.parse(library.asset(`tour/${id}.json`));
    return stations.map((station, at) => ({
      ...station,
      number: line * STATIONS_IN_A_LINE + at + 1,
      line: { id, name },
    }));
  });
  return all;
}

/** The first station whose word the player lacks. Nothing once the Tour is done. */
export function nextStation(library: Library, { passed }: Progress): Station | undefined {
  return readStations(library).find(({ id }) => !passed.includes(id));
}

export function isReached({ number }: Station, library: Library, progress: Progress): boolean {
  return number <= (nextStation(library, progress)?.number ?? number);
}

export function starsFor({ goals }: Station, figures: Record<string, number>): number {
  const isMet = ({ atLeast = {}, atMost = {} }: Goal): boolean =>
    Object.entries(atLeast).every(([name, least]) => Number(figures[name]) >= least) &&
    Object.entries(atMost).every(([name, most]) => Number(figures[name]) <= most);
  const missed = goals.findIndex((goal) => !isMet(goal));
  return missed < 0 ? goals.length : missed;
}
