// The route map with its train, over the last stop's points and the next stop's task.

import { addDays } from '../../common/dates.ts';
import { GENTLE_SHARE, STOP_POINTS } from '../../core/game.ts';
import type { Context } from '../../core/screen.ts';
import { type Art, artNamed, inARow, layered, sizeOf } from '../../ui/art.ts';
import { giveUpQuestion } from '../../ui/keys.ts';
import { bold, centred, type Line, padLine, paragraph, type Span, span } from '../../ui/line.ts';
import { body, box, centredIn, columns, type Frame, inner, type Pane, type Rect, rows } from '../../ui/pane.ts';
import { type Day, dateText, journeyName, WEEKDAYS, weekdayOf } from './calendar.ts';
import { maximumOf, type StopResult, totalOf } from './results.ts';
import { atStop, currentStop, type DailyState, hasPlayedNoStop, offersGentler } from './rules.ts';
import { type Stop, seedFor } from './stops.ts';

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

function trainLines(middle: number, frame: number, width: number, { library }: Context): Line[] {
  const smokes = artNamed(library, 'ride', 'smoke');
  const train = artNamed(library, 'ride', 'daily-train');
  const { width: length, height } = sizeOf(train);
  const x = Math.max(0, middle - (length >> 1));
  const smoke = { ...(smokes[frame % smokes.length] as Art), x: x + 7, y: 0 };
  return layered({ width, height: height + 1 }, [smoke, ...inARow(train, x, height + 1)]);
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
  return box(rect, journeyName(date), [
    ...trainLines(middle, moving ? Math.floor(animationMs / SMOKE_FRAME_MS) : 0, width, context),
    [span(track.slice(0, middle), 'accent'), span(track.slice(middle), 'dim')],
    row(stations.map((name, index) => (index === legs.length ? [bold(name, 'title')] : name))),
    row([...stops.map(({ title }) => title), 'Total'].map((name) => [span(name, 'dim')])),
    row(stations.map((_, index) => pointsLine(index))),
  ]);
}

const DIALOG_WIDTH = 70;
const CARD_HEIGHT = 12;

export function titleOf(practice: boolean): string {
  return practice ? 'DAILY EXPRESS · Practice' : 'DAILY EXPRESS';
}

export function lastScoreLines({ legs, remark }: DailyState, width: number): Line[] {
  const points = legs.at(-1)?.points ?? 0;
  return [
    ...paragraph(remark, width),
    '',
    [bold(`${points} points`, points > 0 ? 'good' : 'dim'), ` of ${STOP_POINTS}`],
  ];
}

const CALENDAR_WEEKS = 4;

/** A row for each of the latest weeks, with a star for each day of a streak. */
export function calendarLines(days: readonly Day[], today: string): Line[] {
  const mark = (date: string): Span =>
    days.some((day) => day.date === date && !day.idle)
      ? bold(' ★  ', 'good')
      : span(date <= today ? ' ·  ' : '', 'dim');
  const first = addDays(today, -7 * (CALENDAR_WEEKS - 1) - weekdayOf(today));
  return [
    WEEKDAYS.map((name) => span(`${name.slice(0, 3)} `, 'dim')),
    ...Array.from({ length: CALENDAR_WEEKS }, (_, week) =>
      WEEKDAYS.map((_, day) => mark(addDays(first, 7 * week + day))),
    ),
  ];
}

function betweenStopsPanes(daily: DailyState, { id, station, task, scoring }: Stop, context: Context): Pane[] {
  const { date, stops, legs } = daily;
  const { size } = context;
  const [route, lower] = rows(centredIn(body(size), size.width, ROUTE_HEIGHT + CARD_HEIGHT), [ROUTE_HEIGHT, 'rest']);
  const [left, right] = columns(lower, ['rest', 'rest']);
  const { width } = inner(right);
  return [
    routePane(route, daily, context),
    box(left, `Last stop: ${stops[legs.length - 1]?.station ?? 'none'}`, [
      '',
      ...lastScoreLines(daily, inner(left).width),
    ]),
    box(right, `Next stop: ${station}`, [
      '',
      ...paragraph(task(seedFor(id, date)), width),
      '',
      ...paragraph(`Up to ${STOP_POINTS} points. ${scoring}`, width, 'dim'),
      '',
      ['Press ', bold('Enter', 'key'), ' when you are ready.'],
      ...(offersGentler(daily)
        ? [[bold('G', 'key'), `: a gentler one, for up to ${STOP_POINTS * GENTLE_SHARE}.`]]
        : []),
    ]),
  ];
}

function questionPane(daily: DailyState, { id, station, task }: Stop, { size }: Context): Pane {
  const { asking, date, practice, legs, stops } = daily;
  const choice = (key: string, text: string): Line => [bold(key.padEnd(7), 'key'), text];
  const dialog = (label: string, lines: Line[]): Pane =>
    box(centredIn(body(size), DIALOG_WIDTH, lines.length + 4), label, ['', ...lines]);
  if (asking === 'skip') {
    const losesDay = !practice && legs.length === stops.length - 1 && hasPlayedNoStop(daily);
    const warning = losesDay ? ['With no stop played, today will not count towards a streak.'] : [];
    return dialog('Skip this stop', [giveUpQuestion('skips it', `Skip ${station}, for no points?`), ...warning]);
  }
  if (asking === 'gentler') {
    return dialog('New to this?', [
      ...paragraph(`${task(seedFor(id, date))} It is not meant for a beginner.`, DIALOG_WIDTH - 4, 'warn'),
      '',
      choice('G', `take a gentler one, for up to ${STOP_POINTS * GENTLE_SHARE} points`),
      choice('Enter', `take the day's own, for up to ${STOP_POINTS}`),
    ]);
  }
  return dialog("Today's train is waiting", [
    [bold(`You are aboard the train of ${dateText(date)}.`, 'warn')],
    [span(practice ? 'It is a practice run.' : 'It still counts for that day.', 'plain')],
    '',
    choice('Enter', 'carry on with it'),
    choice('T', "end it as it stands, and board today's"),
  ]);
}

export function playView(daily: DailyState, context: Context): Frame {
  const { active, stops, legs, practice, asking } = daily;
  const stop = currentStop(daily) as Stop;
  const { status, panes }: Frame = active
    ? atStop.view(daily, context)
    : { panes: betweenStopsPanes(daily, stop, context) };
  return {
    title: active ? `${titleOf(practice)} · Stop ${legs.length + 1} of ${stops.length}` : titleOf(practice),
    status,
    panes: asking ? [...panes, questionPane(daily, stop, context)] : panes,
  };
}
