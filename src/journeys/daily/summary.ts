import { localDate } from '../../common/dates.ts';
import type { Context, MenuItem } from '../../core/screen.ts';
import type { Summary } from '../../core/summary.ts';
import { settlingWait } from '../../ui/keys.ts';
import { centred, paragraph, span } from '../../ui/line.ts';
import { totalOf } from './details.ts';
import { countedDays, scoreOn } from './progress.ts';
import { FRAME_MS, isMoving, ROUTE_HEIGHT, routePane } from './route-view.ts';
import type { DailyState } from './state.ts';
import { streakOn } from './streaks.ts';
import { fitTicket, ticketLines } from './ticket.ts';
import { lastScoreLines, titleOf } from './view.ts';
import { rulesText } from './wording.ts';

const TODAYS_TRAIN: MenuItem = { label: "[T]oday's train", effects: [{ type: 'play', game: 'daily', options: {} }] };

export function summaryOf(finished: DailyState, context: Context): Summary {
  const { profile, now } = context;
  // The profile already includes this result, so it shows whether another terminal finished first.
  const practice = finished.practice || scoreOn(profile, finished.date) !== totalOf(finished.legs);
  const daily = { ...finished, practice };
  const ticket = ticketLines(daily, daily.stops, streakOn(countedDays(profile), daily));
  const isTodayOpen = scoreOn(profile, localDate(now)) === undefined;
  const nextTrain = isTodayOpen ? "Today's train is still waiting." : 'The next train leaves tomorrow.';
  return {
    title: titleOf(practice),
    picture: {
      height: ROUTE_HEIGHT,
      draw: (rect, animationMs) => routePane(rect, { ...daily, animationMs }, context),
      nextFrameMs: (animationMs) => (isMoving(animationMs, context) ? FRAME_MS : undefined),
    },
    headline: [],
    panels: [
      {
        label: `Last stop: ${daily.stops.at(-1)?.station}`,
        lines: (width) => [
          ...lastScoreLines(daily, width),
          '',
          ...paragraph(`All change! ${nextTrain} Your ticket is printed when you quit, ready to copy.`, width, 'dim'),
        ],
      },
      { lines: (width, height) => fitTicket(ticket, height).map((line) => centred([span(line, 'accent')], width)) },
    ],
    next: [
      { label: 'Done', effects: [{ type: 'back' }] },
      ...(isTodayOpen ? [TODAYS_TRAIN] : []),
      { label: '[S]cores', effects: [{ type: 'open', page: 'scores', game: 'daily' }] },
      { label: '[Q]uit and print', effects: [{ type: 'quit' }] },
    ],
    nextInFooter: true,
    help: rulesText(daily.stops),
    interruptsTyping: settlingWait(daily.settling) !== undefined,
    farewell: ticket.join('\n'),
  };
}
