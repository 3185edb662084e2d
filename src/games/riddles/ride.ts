// The ride above the riddle: the stations, the train, and what the guard says.
import { clamp } from '../../common/numbers.ts';
import { hashText } from '../../common/text.ts';
import type { Library } from '../../core/library.ts';
import { progressOf } from '../../core/profile.ts';
import type { Context, Effect } from '../../core/screen.ts';
import { type Art, artNamed, inARow, layered, type Placed, sizeOf } from '../../ui/art.ts';
import type { Line } from '../../ui/line.ts';
import type { Size } from '../../ui/pane.ts';
import { progressSchema } from './progress.ts';
import { isSolved, RIDDLES_IN_A_GAME, type Round, type SoloGame, shownIndex } from './rules.ts';

export type Occasion =
  | 'start'
  | 'resume'
  | 'wrong'
  | 'pass'
  | 'close'
  | 'tip'
  | 'lost'
  | 'first'
  | 'later'
  | 'helped'
  | 'offer'
  | 'extra'
  | 'onward';

interface RideTexts {
  stations: string[];
  guard: Record<Occasion, string[]>;
}

let texts: RideTexts | undefined;

function textsIn(library: Library): RideTexts {
  texts ??= JSON.parse(library.asset('riddles/ride.json')) as RideTexts;
  return texts;
}

/** The stations lie on a ring, and a game's first riddle settles where it joins them. */
export function stationName({ rounds }: SoloGame, index: number, library: Library): string {
  const { stations } = textsIn(library);
  return stations[(hashText(rounds[0]?.id ?? '') + index) % stations.length] as string;
}

/** The guard's next line for an occasion. The effect notes it, so that he says all the others before it comes again. */
export function guardSays(occasion: Occasion, game: SoloGame, { profile, library }: Context): [string, Effect] {
  const { remarks } = progressOf(profile, 'riddles', progressSchema);
  const said = remarks[occasion] ?? 0;
  const lines = textsIn(library).guard[occasion];
  return [
    (lines[said % lines.length] ?? '').replace('{station}', stationName(game, shownIndex(game), library)),
    { type: 'remember', game: 'riddles', progress: { remarks: { ...remarks, [occasion]: said + 1 } } },
  ];
}

export const TRAVEL_MS = 900;
export const FRAME_MS = 50;
const SMOKE_FRAME_MS = 150;
export const RIDE_HEIGHT = 4;
export const LARGE_RIDE_HEIGHT = 11;

function markOf(round: Round | undefined, isPast: boolean): Pick<Placed, 'rows' | 'tone'> {
  if (round && isSolved(round)) return { rows: ['✓'], tone: 'good' };
  return isPast ? { rows: ['✗'], tone: 'bad' } : { rows: ['O'], tone: 'plain' };
}

/**
 * Five stations at a time. `travelMs` is how long ago the train left the one before, if it is still under way.
 * With too few rows for it all, the smoke goes first, then the names, and last the train moves down onto the track.
 */
export function rideLines(game: SoloGame, travelMs: number | undefined, size: Size, library: Library): Line[] {
  const { width, height } = size;
  const here = shownIndex(game);
  const isOpenEnded = game.rounds.at(-1)?.extra;
  const first = here - (here % RIDDLES_IN_A_GAME);
  const count = isOpenEnded ? RIDDLES_IN_A_GAME : Math.min(RIDDLES_IN_A_GAME, game.rounds.length - first);
  const isLarge = height >= LARGE_RIDE_HEIGHT;
  const art = (name: string): Art[] => artNamed(library, 'ride', name);
  const train = art(isLarge ? 'large-train' : 'train');
  const length = sizeOf(train).width;
  const columnOf = (index: number): number => Math.round(((index - first + 0.65) * width) / (count + 0.3));

  const share = clamp((travelMs ?? TRAVEL_MS) / TRAVEL_MS, 0, 1);
  const eased = share * share * (3 - 2 * share);
  const from = here === first ? -(length >> 1) : columnOf(here - 1);
  const middle = Math.round(from + (columnOf(here) - from) * eased);
  const nose = middle + (length >> 1);
  const track = height >= RIDE_HEIGHT - 1 ? height - 2 : height - 1;
  const floor = Math.max(1, track);
  const smokes = art('smoke');
  const smoke = smokes[Math.floor((travelMs ?? 0) / SMOKE_FRAME_MS) % smokes.length] as Art;
  const hasEnd = !isOpenEnded && first + count === game.rounds.length;

  const stations = Array.from({ length: count }, (_, place): Placed[] => {
    const index = first + place;
    const [x, name] = [columnOf(index), index < game.rounds.length ? stationName(game, index, library) : '?'];
    return [
      ...(isLarge ? inARow(art('halt'), x - 5, track) : []),
      { ...markOf(game.rounds[index], index < here), x, y: track, bold: true },
      {
        rows: [name],
        x: x - (name.length >> 1),
        y: track + 1,
        tone: index === here ? 'title' : 'dim',
        bold: index === here,
      },
    ];
  });
  return layered(size, [
    ...(isLarge ? inARow(art('scenery'), 0, 3) : []),
    { rows: ['-'.repeat(width - 2) + (hasEnd ? '|' : '-')], x: 0, y: track, tone: 'dim' },
    { rows: ['='.repeat(Math.max(0, middle))], x: 0, y: track, tone: 'border' },
    ...stations.flat(),
    { ...smoke, x: nose - smoke.width - 1, y: floor - sizeOf(train).height - 1 },
    ...inARow(train, nose - length, floor).map((part) => ({ ...part, bold: true })),
  ]);
}
