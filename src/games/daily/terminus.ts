import { localDate } from '../../core/dates.ts';
import type { Effect } from '../../core/effects.ts';
import type { Binding } from '../../core/keys.ts';
import { centred, paragraph, span } from '../../core/line.ts';
import { box, type Frame, inner, unboxed } from '../../core/pane.ts';
import { type Context, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { JUST_OPENED, onceSettled, SETTLED, type Settling, settled, settlingWait } from '../../core/settling.ts';
import { dateText } from './calendar.ts';
import { totalOf } from './details.ts';
import type { Journey } from './journey.ts';
import { daysTravelled, scoreOn } from './progress.ts';
import { FRAME_MS, isMoving, routePane } from './route-view.ts';
import { STOPS } from './stops.ts';
import { streakOn } from './streaks.ts';
import { ticketLines } from './ticket.ts';
import { platformLayout, titleOf, verdictLines } from './view.ts';
import { RULES } from './wording.ts';

interface Terminus {
  journey: Journey;
  ticket: readonly string[];
  travelMs: number;
  settling: Settling;
}

const isTodayOpen = ({ profile, now }: Context): boolean => scoreOn(profile, localDate(now)) === undefined;

function view({ journey, ticket, travelMs }: Terminus, context: Context): Frame {
  const [route, left, right] = platformLayout(context);
  const { width } = inner(left);
  const next = isTodayOpen(context) ? "Today's train is still waiting." : 'The next train leaves tomorrow.';
  return {
    title: titleOf(journey.practice),
    panes: [
      routePane(route, dateText(journey.date), journey.legs, travelMs, context),
      box(left, `Last stop: ${STOPS.at(-1)?.station}`, [
        ...verdictLines(journey, width),
        '',
        ...paragraph(`All change! ${next} Your ticket is printed when you quit, ready to copy.`, width, 'dim'),
      ]),
      unboxed(
        right,
        ticket.map((line) => centred([span(line, 'accent')], right.width)),
      ),
    ],
  };
}

function keys(state: Terminus, context: Context): Binding<Terminus>[] {
  const key = (name: string, label: string, effect: Effect): Binding<Terminus> => ({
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

const terminusScreen: Screen<Terminus> = {
  view,
  keys,
  help: () => RULES,
  update: (state, event) =>
    step({
      ...state,
      travelMs: state.travelMs + (event.type === 'tick' ? event.ms : 0),
      settling: settled(state.settling, event),
    }),
  tickMs: ({ travelMs, settling }, context) => (isMoving(travelMs, context) ? FRAME_MS : settlingWait(settling)),
};

export function terminusScene(finished: Journey, { profile }: Context): Scene {
  // The profile has just learnt the result, so it shows whether another terminal finished first.
  const practice = finished.practice || scoreOn(profile, finished.date) !== totalOf(finished.legs);
  const journey = { ...finished, practice };
  const ticket = ticketLines(journey, streakOn(daysTravelled(profile), journey));
  const settling = journey.legs.at(-1)?.ending === 'played' ? JUST_OPENED : SETTLED;
  return scene(
    terminusScreen,
    { journey, ticket, travelMs: 0, settling },
    { type: 'farewell', text: ticket.join('\n') },
  );
}
