// A race as a stop of the Daily Express, and as a station of the Grand Tour.
import { counted } from '../../common/text.ts';
import { type DailyStop, defineDailyStop, defineTourStop, STOP_POINTS } from '../../core/game.ts';
import { step } from '../../core/screen.ts';
import { builtInPassages } from './deal.ts';
import type { RaceDetails } from './figures.ts';
import { playScreen, type RaceState, raceOutcomes, startRace } from './play.ts';
import { isStopped, newRun, type Run, wordStart } from './rules.ts';

const FULL_POINTS_WPM = 80;
const LONGEST_DEALT = 150;

export const raceStop: DailyStop = defineDailyStop<RaceDetails>({
  game: { play: playScreen, outcomes: raceOutcomes },
  station: 'Dash Wood',
  summary: 'a short race',
  forfeitsWhen: 'in mid-race',
  task: () => 'Type a short passage. Leaving in mid-race forfeits it.',
  scoring: `${FULL_POINTS_WPM} words per minute earns them all.`,
  start({ random, rotate }, context) {
    const passages = builtInPassages(context.library);
    const [text = ''] = rotate(passages.filter(({ length }) => length <= LONGEST_DEALT));
    return startRace({ raceText: { mode: 'passage', text } }, random, context);
  },
  score: ({ details: { wpm, accuracy } }) => ({
    points: (STOP_POINTS * wpm) / FULL_POINTS_WPM,
    remark: `${Math.round(wpm)} words per minute, ${Math.round(accuracy)}% accurate.`,
  }),
});

const SEEN_IN_FOG = 3;

/** Each takes the text that is still to type, and gives what is shown of it, at the same length. */
const VEILS = {
  fog: (rest: string): string => rest.slice(0, SEEN_IN_FOG) + rest.slice(SEEN_IN_FOG).replace(/\S/g, '~'),
  moths: (rest: string): string => rest.replace(/[aeiou]/g, '_'),
  mirror: (rest: string): string => rest.replace(/[a-z]+/gi, (word) => [...word].reverse().join('')),
  dark: (rest: string, { keystrokes }: Run): string =>
    keystrokes.length > 0 ? rest.replace(/(?<!\s)[a-z]/gi, '_') : rest,
};

interface RaceSetup {
  text: string;
  rivals: [name: string, wpm: number, manner: string][];
  veil?: keyof typeof VEILS;
}

/** A wrong key uncovers the character that was due, so that nobody is stuck. */
function veiled(run: Run, veil: keyof typeof VEILS): Run {
  const { target, done } = run;
  const from = done + Number(isStopped(run));
  return { ...run, target: [...target.slice(0, from), ...VEILS[veil](target.slice(from).join(''), run)] };
}

/** The words with a wrong key. Someone who types on after one would otherwise be charged for every key. */
function slipsIn({ target, keystrokes }: Run): number {
  return new Set(keystrokes.flatMap(({ mark, position }) => (mark === 'missed' ? wordStart(target, position) : [])))
    .size;
}

export const raceTourStop = defineTourStop<RaceSetup, RaceState>(({ text, rivals, veil }) => ({
  game: {
    play: {
      ...playScreen,
      view: (state, context) => playScreen.view(veil ? { ...state, run: veiled(state.run, veil) } : state, context),
      help: () => [
        'The clock starts at your first key. A wrong key does not move you on: the line under the text names the right one, and there is nothing to delete. A slip is a word with a wrong key. Leaving ends the race.',
      ],
    },
    outcomes: raceOutcomes,
  },
  start: () =>
    step({
      run: newRun({ mode: 'passage', text, errors: 'stop' }),
      rivals: rivals.map(([name, wpm, manner]) => ({
        wpm,
        character: { name, manner, lean: 0, greeting: '', won: '', lost: '' },
      })),
      hidesGhost: true,
      best: undefined,
      elapsedMs: 0,
      options: { clock: 'first-key' },
    }),
  judge(state) {
    const { wpm = 0 } = raceOutcomes(state)?.[0]?.details ?? {};
    const mistakes = slipsIn(state.run);
    return {
      figures: { wpm, mistakes },
      remark: `${Math.floor(wpm)} words per minute, with ${counted(mistakes, 'slip')}.`,
    };
  },
}));
