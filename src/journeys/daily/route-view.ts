import type { Context } from '../../core/screen.ts';
import { bold, centred, type Line, padLine, span } from '../../ui/line.ts';
import { box, inner, type Pane, type Rect } from '../../ui/pane.ts';
import { dateText } from './calendar.ts';
import { maximumOf, type StopResult, totalOf } from './details.ts';
import type { DailyState } from './state.ts';

export const ROUTE_HEIGHT = 10;
export const FRAME_MS = 80;
const ANIMATION_MS = 1600;
const SMOKE_FRAME_MS = 240;

export function isMoving(animationMs: number, { settings }: Context): boolean {
  return settings.animation && animationMs < ANIMATION_MS;
}

function resultLine({ ending, points }: StopResult, passMark = 1): Line {
  if (ending !== 'played') return [span(`- ${ending}`, 'dim')];
  return [points >= passMark ? bold(`✓ ${points}`, 'good') : bold(`✗ ${points}`, 'bad')];
}

function trainLines(middle: number, frame: number, { library }: Context): Line[] {
  const frames = library
    .asset('art/daily-train.txt')
    .trimEnd()
    .split(/\r?\n\r?\n/);
  const art = (frames[frame % frames.length] ?? '').split(/\r?\n/);
  const indent = ' '.repeat(Math.max(0, middle - ((art.at(-1)?.length ?? 0) >> 1)));
  return art.map((row, index) => [indent, span(row, index === 0 ? 'dim' : index === art.length - 1 ? 'gold' : 'red')]);
}

/** The map of the stops, with the train drawn moving from the last one to the next. */
export function routePane(rect: Rect, { date, stops, legs, animationMs }: DailyState, context: Context): Pane {
  const stations = [...stops.map(({ station }) => station), 'Terminus'];
  const { width } = inner(rect);
  const cell = Math.floor(width / stations.length);
  const moving = legs.length > 0 && isMoving(animationMs, context);
  const toGo = moving ? (1 - animationMs / ANIMATION_MS) ** 2 : 0;
  const middle = Math.round((legs.length - toGo) * cell) + (cell >> 1);
  const track = Array.from({ length: width }, (_, x) => (x % cell === cell >> 1 ? 'O' : x < middle ? '=' : '-')).join(
    '',
  );
  const row = (cells: readonly Line[]): Line => cells.flatMap((line) => padLine(centred(line, cell), cell));
  const pointsLine = (index: number): Line => {
    const result = legs[index];
    if (index === stops.length) return [bold(`${totalOf(legs)}`, 'accent'), ` of ${maximumOf(stops)}`];
    return result
      ? resultLine(result, stops[index]?.passMark)
      : [span(index === legs.length ? 'next stop' : '', 'key')];
  };
  return box(rect, dateText(date), [
    ...trainLines(middle, moving ? Math.floor(animationMs / SMOKE_FRAME_MS) : 0, context),
    [span(track.slice(0, middle), 'accent'), span(track.slice(middle), 'dim')],
    row(stations.map((name, index) => (index === legs.length ? [bold(name, 'title')] : name))),
    row([...stops.map(({ title }) => title), 'Total'].map((name) => [span(name, 'dim')])),
    row(stations.map((_, index) => pointsLine(index))),
  ]);
}
