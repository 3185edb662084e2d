// A line's map with its train, over the card of the selected station.
import { sum } from '../../common/numbers.ts';
import type { Library } from '../../core/library.ts';
import type { Context } from '../../core/screen.ts';
import { artLines, artNamed, inARow, layered, type Placed, sizeOf } from '../../ui/art.ts';
import {
  arrowsBetween,
  bold,
  centred,
  clickable,
  LEFT_RIGHT,
  type Line,
  lineWidth,
  padLine,
  paragraph,
  type Span,
  span,
} from '../../ui/line.ts';
import { body, box, centredIn, type Frame, inner, rows } from '../../ui/pane.ts';
import { MOST_STARS, type Progress, STATIONS_IN_A_LINE, starsText, tourProgress } from './progress.ts';
import { isReached, readStations, type Station } from './stations.ts';

const [WIDTH, MAP_HEIGHT, CARD_HEIGHT] = [80, 13, 9];
/** A line is drawn in two rows, joined by a tunnel. */
const IN_A_ROW = STATIONS_IN_A_LINE / 2;
const CELL = 15;
const ROW_WIDTH = CELL * IN_A_ROW;
const PORTRAIT_WIDTH = 11;

export function besidePortrait(name: string, text: (width: number) => Line[], width: number, library: Library): Line[] {
  const [portrait, lines] = [artLines(artNamed(library, 'tour', name)), text(width - PORTRAIT_WIDTH)];
  return Array.from({ length: Math.max(portrait.length, lines.length) }, (_, row) => [
    ...padLine(portrait[row] ?? '', PORTRAIT_WIDTH),
    ...padLine(lines[row] ?? '', width - PORTRAIT_WIDTH),
  ]);
}

export function goalLines({ goals }: Station, stars: number, width: number): Line[] {
  const parts = goals.map(({ text }, index): Span[] => [
    bold('★'.repeat(index + 1), index < stars ? 'gold' : 'dim'),
    span(` ${text}${index < stars ? ' ✓' : ''}`, index < stars ? 'good' : 'plain'),
  ]);
  const inOne = parts.flatMap((part, index) => (index > 0 ? [{ text: '   ' }, ...part] : part));
  return lineWidth(inOne) <= width ? [inOne] : parts;
}

/** The scenery, the train and the track of one row. `nose` is the train's column, and may lie off the row. */
function trackLines(own: readonly Station[], row: number, nose: number, { library, profile }: Context): Line[] {
  const { passed, lines } = tourProgress(profile);
  const scenery = artNamed(library, 'tour', `${own[0]?.line.id}-${row + 1}`);
  const floor = sizeOf(scenery).height;
  const train = ['carriage', ...lines.map(() => 'carriage'), 'engine'].flatMap((name) =>
    artNamed(library, 'tour', name),
  );
  const stops = own.map(({ id, word }, at): Placed => {
    const mark = passed.includes(id) ? '@' : word ? 'O' : '?';
    return { rows: [mark], x: at * CELL + (CELL >> 1), y: floor, tone: mark === '@' ? 'good' : 'title', bold: true };
  });
  return layered({ width: ROW_WIDTH, height: floor + 1 }, [
    ...scenery.map((part) => ({ ...part, x: 0, y: 0 })),
    { rows: ['-'.repeat(ROW_WIDTH)], x: 0, y: floor, tone: 'dim' },
    { rows: ['='.repeat(Math.max(0, nose))], x: 0, y: floor, tone: 'accent' },
    ...stops,
    ...inARow(train, nose - sizeOf(train).width, floor).map((part) => ({ ...part, bold: true })),
    { rows: [row === 0 ? '>>' : '|'], x: ROW_WIDTH - 2 + row, y: floor, tone: 'border', bold: true },
  ]);
}

function captionLines(own: readonly Station[], selected: Station, { stars, passed }: Progress): Line[] {
  const cells = (text: (station: Station) => Line): Line =>
    own.flatMap((station) => {
      const click = station === selected ? ['enter'] : arrowsBetween(selected.number, station.number, LEFT_RIGHT);
      return clickable(padLine(centred(text(station), CELL), CELL), click);
    });
  return [
    cells(({ id, name }) =>
      id === selected.id
        ? [span(`[${name}]`, 'title', { bold: true, inverse: true })]
        : [span(name, passed.includes(id) ? 'plain' : 'dim')],
    ),
    cells(({ id, word }) =>
      passed.includes(id) ? [bold(starsText(stars[id] ?? 0), 'gold'), bold(word ? ` ${word}` : '', 'accent')] : '',
    ),
  ];
}

function cardLines(station: Station, width: number, { library, profile }: Context): Line[] {
  const progress = tourProgress(profile);
  if (!isReached(station, library, progress))
    return ['', [span('The signal is against you. Pass the stations before it.', 'dim')]];
  const talk = (room: number): Line[] => [
    ...paragraph(`"${station.says}"`, room),
    ...paragraph(station.rule, room, 'accent'),
  ];
  const lines = besidePortrait(station.id, talk, width, library);
  const gap = Array<Line>(Math.max(0, CARD_HEIGHT - 3 - lines.length)).fill('');
  return [...lines, ...gap, ...goalLines(station, progress.stars[station.id] ?? 0, width)];
}

/** `trainAt` is a station's number, or lies between two. */
export function mapView(selected: Station, trainAt: number, context: Context): Frame {
  const { size, library, profile, player } = context;
  const progress = tourProgress(profile);
  const own = readStations(library).filter(({ line }) => line.id === selected.line.id);
  const [map, card] = rows(centredIn(body(size), WIDTH, MAP_HEIGHT + CARD_HEIGHT), [MAP_HEIGHT, 'rest']);
  const lines = [0, 1].flatMap((row) => {
    const inRow = own.slice(row * IN_A_ROW, (row + 1) * IN_A_ROW);
    const nose = Math.round((trainAt - Number(inRow[0]?.number)) * CELL) + CELL - 2;
    return [...trackLines(inRow, row, nose, context), ...captionLines(inRow, selected, progress)];
  });
  const stars = sum(own.map(({ id }) => progress.stars[id] ?? 0));
  const host = isReached(selected, library, progress) ? ` · ${selected.host}, ${selected.role}` : '';
  return {
    title: 'GRAND TOUR',
    status: player.name,
    panes: [
      box(map, `${selected.line.name} · ${stars} of ${own.length * MOST_STARS} stars`, lines),
      box(card, `${selected.number} ${selected.name}${host}`, cardLines(selected, inner(card).width, context)),
    ],
  };
}

export function prologueView({ size, library }: Context): Frame {
  const rect = centredIn(body(size), WIDTH - 8, 21);
  const { width } = inner(rect);
  const [before = '', letter = '', after = ''] = library
    .asset('tour/prologue.txt')
    .trim()
    .split(/\r?\n---\r?\n/);
  const lines = [
    '',
    ...paragraph(before, width),
    '',
    ...besidePortrait('letter', (room) => paragraph(letter, room, 'green'), width, library),
    '',
    ...besidePortrait('pippin-cross', (room) => paragraph(after, room), width, library),
  ];
  return { title: 'GRAND TOUR', panes: [box(rect, 'The blank in the timetable', lines)] };
}
