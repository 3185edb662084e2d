import { addDays } from '../../core/dates.ts';
import type { MenuItem } from '../../core/menu.ts';
import { menuScene } from '../../core/menu-screen.ts';
import type { Profile } from '../../core/profile.ts';
import type { Scene } from '../../core/screen.ts';
import { counted } from '../../core/text.ts';
import { dateText } from './calendar.ts';
import { JOURNEY_POINTS } from './details.ts';
import { daysTravelled, scoreOn } from './progress.ts';
import { dayAt, streakOn } from './streaks.ts';
import { isTodaysTrain } from './suspension.ts';
import { RULES } from './wording.ts';

function boarding({ suspended: { daily } }: Profile, today: string, travelled: boolean): MenuItem[] {
  const play = { type: 'play', game: 'daily', options: {} } as const;
  const about = travelled
    ? 'For practice: your first finish stands.'
    : 'A riddle, a regex puzzle, a short chain and a short race: about five minutes, and the same for everyone.';
  const board: MenuItem = { label: `[T]oday's train${travelled ? ', again' : ''}`, about, effects: [play] };
  if (!daily) return [board];
  const resume = { label: '[R]esume', note: `(${daily.label})`, about: 'Carry on where you stopped.', effects: [play] };
  if (isTodaysTrain(daily, today)) return [resume];
  return [
    resume,
    { ...board, about: 'Ends the suspended journey as it stands.', effects: [{ ...play, suspended: 'end' }] },
  ];
}

export function lobby(): Scene {
  return menuScene((context) => {
    const today = dayAt(context.now);
    const score = scoreOn(context.profile, today.date);
    const streak = streakOn(daysTravelled(context.profile), today);
    const news = score === undefined ? 'Your train is waiting.' : `You scored ${score} of ${JOURNEY_POINTS}.`;
    return {
      title: 'Daily Express',
      intro: `${dateText(today.date)}. ${news}\n${streak > 0 ? `Streak: ${counted(streak, 'day')}.` : 'Finish the journey to start a streak.'}`,
      label: 'Platform one',
      items: [
        ...boarding(context.profile, today.date, score !== undefined),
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
      help: RULES,
    };
  });
}
