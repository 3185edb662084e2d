// The Daily Express as a game: its lobby, its start and its summary.
import * as v from 'valibot';
import { addDays, localDate } from '../../common/dates.ts';
import { InputError } from '../../common/errors.ts';
import { capitalised, counted, truncate } from '../../common/text.ts';
import { defineGame, type Game, type GameEntry, type Summary } from '../../core/game.ts';
import type { Profile } from '../../core/profile.ts';
import type { Context, MenuItem, Scene } from '../../core/screen.ts';
import { SETTLED, settlingWait } from '../../ui/keys.ts';
import { paragraph, span, spread } from '../../ui/line.ts';
import { lobbyScene } from '../../ui/lobby.ts';
import { scoresItem } from '../../ui/menu.ts';
import { dateSchema, dayAt, journeyName, longestStreak, streakOn } from './calendar.ts';
import { playScreen } from './play.ts';
import { countedDays, learn, maximumOf, type Progress, progressSchema, scoreOn, totalOf } from './results.ts';
import {
  countsToday,
  currentStop,
  type DailyState,
  dealStop,
  outcomeOf,
  suspensionFor,
  withPracticeChecked,
} from './rules.ts';
import { loadStops, rulesText, type Stop, stopsText } from './stops.ts';
import { ticketLines } from './ticket.ts';
import { calendarLines, FRAME_MS, isMoving, lastScoreLines, ROUTE_HEIGHT, routePane, titleOf } from './view.ts';

function startItems(
  stops: readonly Stop[],
  { suspended: { daily } }: Profile,
  today: string,
  finishedToday: boolean,
): [first: MenuItem, second?: MenuItem] {
  const play = { type: 'play', game: 'daily', options: {} } as const;
  const about = finishedToday
    ? 'For practice: your first finish stands.'
    : `${capitalised(stopsText(stops))}: about five minutes, and the same for everyone.`;
  const start: MenuItem = { label: `[T]oday's train${finishedToday ? ', again' : ''}`, about, effects: [play] };
  if (!daily) return [start];
  const resume = { label: '[R]esume', note: `(${daily.label})`, about: 'Carry on where you stopped.', effects: [play] };
  if (countsToday(daily, today)) return [resume];
  return [
    resume,
    { ...start, about: 'Ends the suspended journey as it stands.', effects: [{ ...play, suspended: 'end' }] },
  ];
}

function lobby(stops: readonly Stop[]): Scene {
  return lobbyScene('daily', progressSchema, (_, context) => {
    const today = dayAt(context.now);
    const score = scoreOn(context.profile, today.date);
    const streak = streakOn(countedDays(context.profile), today);
    const status = score === undefined ? 'Your train is waiting.' : `You scored ${score} of ${maximumOf(stops)}.`;
    const [start, startAnew] = startItems(stops, context.profile, today.date, score !== undefined);
    return {
      title: 'Daily Express',
      intro: [
        `${journeyName(today.date)}. ${status}`,
        streak > 0 ? `Streak: ${counted(streak, 'day')}.` : 'Play a stop and finish the journey to start a streak.',
      ],
      label: 'Platform one',
      start,
      choices: [
        startAnew,
        {
          label: "[Y]esterday's train",
          about: 'For practice: it leaves your streak alone.',
          effects: [{ type: 'play', game: 'daily', options: { date: addDays(today.date, -1) } }],
        },
        scoresItem('daily', 'Your calendar of streaks, and players compared day by day.'),
      ],
      more: [],
      help: rulesText(stops),
    };
  });
}

const TODAYS_TRAIN: MenuItem = { label: "[T]oday's train", effects: [{ type: 'play', game: 'daily', options: {} }] };

const CALENDAR_WIDTH = 32;
const COPY_ADVICE = [span('← click, then drag to copy', 'dim')];

function summaryOf(finished: DailyState, context: Context): Summary {
  const { profile, now, settings } = context;
  const days = countedDays(profile);
  // The profile already includes this result, so it shows whether another terminal finished first.
  const practice = finished.practice || scoreOn(profile, finished.date) !== totalOf(finished.legs);
  const daily = { ...finished, practice };
  const ticket = ticketLines(daily, daily.stops, streakOn(days, daily));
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
    // With no box and no indent, a selection takes the ticket alone.
    widePanel: {
      lines: (width) =>
        ticket.map((line, row) =>
          spread(
            [span(line, 'accent', { bold: true, copyable: true })],
            row === 2 && settings.mouse ? COPY_ADVICE : '',
            width,
          ),
        ),
    },
    panels: [
      {
        label: `Last stop: ${daily.stops.at(-1)?.station}`,
        lines: (width) => [...lastScoreLines(daily, width), ...paragraph(nextTrain, width, 'dim')],
      },
      {
        label: `Streak ${streakOn(days, dayAt(now))} · longest ${longestStreak(days)}`,
        width: CALENDAR_WIDTH,
        lines: () => calendarLines(days, localDate(now)),
      },
    ],
    next: [
      { label: 'Done', effects: [{ type: 'back' }] },
      ...(isTodayOpen ? [TODAYS_TRAIN] : []),
      scoresItem('daily'),
      { label: '[Q]uit and print', effects: [{ type: 'quit' }] },
    ],
    nextInFooter: true,
    help: rulesText(daily.stops),
    interruptsTyping: settlingWait(daily.settling) !== undefined,
    farewell: ticket.join('\n'),
  };
}

export async function loadDailyGame(games: readonly GameEntry[]): Promise<Game> {
  const stops = await loadStops(games);
  return defineGame<DailyState, { date?: string }, Progress>({
    progress: progressSchema,
    pages: { lobby: () => lobby(stops) },
    // The app's random source is not used: only the date decides what is dealt.
    start({ date }, _random, context) {
      if (date !== undefined && !v.is(dateSchema, date)) {
        throw new InputError(`--date must be a real day, written as YYYY-MM-DD, not "${truncate(date, 30)}".`);
      }
      const today = dayAt(context.now);
      const daily = {
        ...today,
        stops,
        date: date ?? today.date,
        begun: today.date,
        practice: date !== undefined,
        legs: [],
        remark: '',
        animationMs: 0,
        settling: SETTLED,
      };
      return dealStop(withPracticeChecked(daily, context), context);
    },
    play: playScreen,
    outcomes: (daily) => (currentStop(daily) ? undefined : [outcomeOf(daily)]),
    summary: summaryOf,
    learn,
    suspension: suspensionFor(stops),
  });
}
