import { GENTLE_SHARE, STOP_POINTS } from '../../core/game.ts';
import type { Context } from '../../core/screen.ts';
import { giveUpQuestion } from '../../ui/keys.ts';
import { bold, type Line, paragraph, span } from '../../ui/line.ts';
import { body, box, centredIn, columns, type Frame, inner, type Pane, type Rect, rows } from '../../ui/pane.ts';
import { dateText } from './calendar.ts';
import { ROUTE_HEIGHT, routePane } from './route-view.ts';
import { seedFor } from './seed.ts';
import { currentStop, type DailyState, hasPlayedNoStop, offersGentler, withBlankProfile } from './state.ts';
import type { Stop } from './stops.ts';
import { TICKET_EXTRA_ROWS } from './ticket.ts';

const DIALOG_WIDTH = 70;

export function titleOf(practice: boolean): string {
  return practice ? 'DAILY EXPRESS · Practice' : 'DAILY EXPRESS';
}

/** The route map, over two panes that are as tall as the ticket if there is room. */
function routeLayout({ stops }: DailyState, { size }: Context): [route: Rect, left: Rect, right: Rect] {
  const height = ROUTE_HEIGHT + TICKET_EXTRA_ROWS + stops.length;
  const [route, lower] = rows(centredIn(body(size), size.width, height), [ROUTE_HEIGHT, 'rest']);
  return [route, ...columns(lower, ['rest', 'rest'])];
}

export function lastScoreLines({ legs, remark }: DailyState, width: number): Line[] {
  const points = legs.at(-1)?.points ?? 0;
  return [
    '',
    ...paragraph(remark, width),
    '',
    [bold(`${points} points`, points > 0 ? 'good' : 'dim'), ` of ${STOP_POINTS}`],
  ];
}

function betweenStopsPanes(daily: DailyState, { id, station, task, scoring }: Stop, context: Context): Pane[] {
  const { date, stops, legs } = daily;
  const [route, left, right] = routeLayout(daily, context);
  const { width } = inner(right);
  return [
    routePane(route, daily, context),
    box(left, `Last stop: ${stops[legs.length - 1]?.station ?? 'none'}`, lastScoreLines(daily, inner(left).width)),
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

function questionPane(daily: DailyState, { station }: Stop, { size }: Context): Pane {
  const { asking, date, practice, legs, stops } = daily;
  const choice = (key: string, text: string): Line => [bold(key.padEnd(7), 'key'), text];
  const dialog = (label: string, lines: Line[]): Pane =>
    box(centredIn(body(size), DIALOG_WIDTH, lines.length + 4), label, ['', ...lines]);
  if (asking === 'skip') {
    const losesDay = !practice && legs.length === stops.length - 1 && hasPlayedNoStop(daily);
    const warning = losesDay ? ['With no stop played, today will not count towards a streak.'] : [];
    return dialog('Skip this stop', [giveUpQuestion('skips it', `Skip ${station}, for no points?`), ...warning]);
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
    ? stop.game.play.view(active.state, withBlankProfile(context))
    : { panes: betweenStopsPanes(daily, stop, context) };
  return {
    title: active ? `${titleOf(practice)} · Stop ${legs.length + 1} of ${stops.length}` : titleOf(practice),
    status,
    panes: asking ? [...panes, questionPane(daily, stop, context)] : panes,
  };
}
