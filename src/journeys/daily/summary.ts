import { localDate } from '../../common/dates.ts';
import { type Binding, type Context, type Effect, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { onceSettled, type Settling, settled, settlingWait } from '../../ui/keys.ts';
import { centred, paragraph, span } from '../../ui/line.ts';
import { box, type Frame, inner, unboxed } from '../../ui/pane.ts';
import { totalOf } from './details.ts';
import { countedDays, scoreOn } from './progress.ts';
import { FRAME_MS, isMoving, routePane } from './route-view.ts';
import type { DailyState } from './state.ts';
import { streakOn } from './streaks.ts';
import { fitTicket, ticketLines } from './ticket.ts';
import { lastScoreLines, routeLayout, titleOf } from './view.ts';
import { rulesText } from './wording.ts';

interface Summary {
  daily: DailyState;
  ticket: readonly string[];
  animationMs: number;
  settling: Settling;
}

const isTodayOpen = ({ profile, now }: Context): boolean => scoreOn(profile, localDate(now)) === undefined;

function view({ daily, ticket, animationMs }: Summary, context: Context): Frame {
  const [route, left, right] = routeLayout(daily, context);
  const { width } = inner(left);
  const next = isTodayOpen(context) ? "Today's train is still waiting." : 'The next train leaves tomorrow.';
  return {
    title: titleOf(daily.practice),
    panes: [
      routePane(route, { ...daily, animationMs }, context),
      box(left, `Last stop: ${daily.stops.at(-1)?.station}`, [
        ...lastScoreLines(daily, width),
        '',
        ...paragraph(`All change! ${next} Your ticket is printed when you quit, ready to copy.`, width, 'dim'),
      ]),
      unboxed(
        right,
        fitTicket(ticket, right.height).map((line) => centred([span(line, 'accent')], right.width)),
      ),
    ],
  };
}

function keys(state: Summary, context: Context): Binding<Summary>[] {
  const key = (name: string, label: string, effect: Effect): Binding<Summary> => ({
    keys: [name],
    label,
    run: () => step(state, effect),
  });
  return onceSettled(state, [
    key('enter', 'done', { type: 'back' }),
    ...(isTodayOpen(context) ? [key('t', "today's train", { type: 'play', game: 'daily', options: {} })] : []),
    key('s', 'scores', { type: 'open', page: 'scores', game: 'daily' }),
    key('q', 'quit and print', { type: 'quit' }),
    key('escape', 'back', { type: 'back' }),
  ]);
}

const summaryScreen: Screen<Summary> = {
  view,
  keys,
  help: ({ daily }) => rulesText(daily.stops),
  update: (state, event) =>
    step({
      ...state,
      animationMs: state.animationMs + (event.type === 'tick' ? event.ms : 0),
      settling: settled(state.settling, event),
    }),
  tickMs: ({ animationMs, settling }, context) => (isMoving(animationMs, context) ? FRAME_MS : settlingWait(settling)),
};

export function summaryScene(finished: DailyState, { profile }: Context): Scene {
  // The profile already includes this result, so it shows whether another terminal finished first.
  const practice = finished.practice || scoreOn(profile, finished.date) !== totalOf(finished.legs);
  const daily = { ...finished, practice };
  const ticket = ticketLines(daily, daily.stops, streakOn(countedDays(profile), daily));
  return scene(
    summaryScreen,
    { daily, ticket, animationMs: 0, settling: daily.settling },
    { type: 'farewell', text: ticket.join('\n') },
  );
}
