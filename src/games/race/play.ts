import type { Binding } from '../../core/keys.ts';
import { untilNextBeat } from '../../core/numbers.ts';
import { body, type Frame, rows } from '../../core/pane.ts';
import { type Context, type Screen, type Step, step } from '../../core/screen.ts';
import { capitalised } from '../../core/text.ts';
import { liveWpm } from './figures.ts';
import type { RaceOptions } from './options.ts';
import { passagePane } from './passage-view.ts';
import { isCode } from './race-text.ts';
import { press, type Run } from './rules.ts';
import { type Lane, statusPane, timedTrackLength, trackPane } from './track-view.ts';
import { typeEvent, typingKeys } from './typing-input.ts';

export interface RaceState {
  run: Run;
  /** Negative during the countdown. */
  elapsedMs: number;
  /** The player's best in this mode before this race, in words per minute: the ghost's pace. */
  best: number | undefined;
  /** What deals another race of this kind. */
  options: RaceOptions;
}

export const RULES = [
  'Type the text exactly. From a mistake on, what you type shows red and underlined until you delete back to it. The ghost train runs at the pace of your best race in this mode. Leaving discards the race.',
  'Speed counts correct words with their spaces, five characters to a word; raw speed counts all you type. Accuracy counts a mistake even once it is mended. Pastes are ignored.',
];

function applyKeys(state: RaceState, keys: readonly string[]): Step<RaceState> {
  if (state.elapsedMs < 0) return step(state);
  return step({ ...state, run: keys.reduce((run, key) => press(run, key, state.elapsedMs), state.run) });
}

function keys(state: RaceState): Binding<RaceState>[] {
  const { run, options } = state;
  const skip: Binding<RaceState> = { keys: ['enter'], label: 'start now', run: () => step({ ...state, elapsedMs: 0 }) };
  const another: Binding<RaceState> = {
    keys: ['tab'],
    label: 'new passage',
    solo: true,
    run: () => step(state, { type: 'play', game: 'race', options }),
  };
  return [
    ...(state.elapsedMs < 0 ? [skip] : typingKeys(run, (pressed) => applyKeys(state, pressed))),
    // In code, a Tab pressed from habit must not throw the race away.
    ...(isCode(run.raceText) && state.elapsedMs >= 0 ? [] : [another]),
    { keys: ['escape'], label: 'leave', run: () => step(state, { type: 'back' }) },
  ];
}

function lanes({ run, elapsedMs, best }: RaceState): Lane[] {
  const charactersAt = (wpm: number, ms: number): number => (wpm * 5 * ms) / 60_000;
  const { seconds } = run.raceText;
  const length = seconds ? timedTrackLength(seconds, best ?? 0) : run.target.length;
  return [
    { name: 'You', kind: 'own', progress: run.done / length, note: `${Math.round(liveWpm(run, elapsedMs))} wpm` },
    {
      name: 'Best',
      kind: 'ghost',
      progress: charactersAt(best ?? 0, elapsedMs) / length,
      note: best ? `${Math.round(best)} wpm` : 'none yet',
    },
  ];
}

function view(state: RaceState, { size, settings }: Context): Frame {
  const { run, elapsedMs } = state;
  const [track, text, status] = rows(body(size), [7, 'rest', 3]);
  const label = run.raceText.focus ? `Drill on ${run.raceText.focus}` : isCode(run.raceText) ? 'Code' : 'Passage';
  return {
    title: `TYPE RACE · ${capitalised(run.raceText.mode)}`,
    panes: [
      trackPane(lanes(state), track, settings.animation ? Math.max(0, Math.floor(elapsedMs / 250)) : undefined),
      passagePane(run, text, label, true),
      statusPane(run, elapsedMs, status),
    ],
  };
}

export const playScreen: Screen<RaceState> = {
  keys,
  view,
  help: () => RULES,
  tickMs: ({ elapsedMs }) => untilNextBeat(elapsedMs, elapsedMs < 0 ? 1000 : 125),
  update: (state, event) =>
    event.type === 'tick'
      ? step({ ...state, elapsedMs: state.elapsedMs + event.ms })
      : typeEvent(state, event, (pressed) => applyKeys(state, pressed)),
};
