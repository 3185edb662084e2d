import { addDays } from '../../common/dates.ts';
import { capitalised, counted } from '../../common/text.ts';
import type { Profile } from '../../core/profile.ts';
import type { Scene } from '../../core/screen.ts';
import { lobbyScene } from '../../ui/lobby.ts';
import type { MenuItem } from '../../ui/menu.ts';
import { dateText } from './calendar.ts';
import { maximumOf } from './details.ts';
import { countedDays, progressSchema, scoreOn } from './progress.ts';
import type { Stop } from './stops.ts';
import { dayAt, streakOn } from './streaks.ts';
import { countsToday } from './suspension.ts';
import { rulesText, stopsText } from './wording.ts';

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

export function lobby(stops: readonly Stop[]): Scene {
  return lobbyScene('daily', progressSchema, (_, context) => {
    const today = dayAt(context.now);
    const score = scoreOn(context.profile, today.date);
    const streak = streakOn(countedDays(context.profile), today);
    const status = score === undefined ? 'Your train is waiting.' : `You scored ${score} of ${maximumOf(stops)}.`;
    const [start, startAnew] = startItems(stops, context.profile, today.date, score !== undefined);
    return {
      title: 'Daily Express',
      intro: [
        `${dateText(today.date)}. ${status}`,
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
        {
          label: '[S]cores',
          about: 'Your calendar of streaks, and players compared day by day.',
          effects: [{ type: 'open', page: 'scores', game: 'daily' }],
        },
      ],
      more: [],
      help: rulesText(stops),
    };
  });
}
