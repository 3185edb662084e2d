import { InputError } from '../../common/errors.ts';
import { untilNextBeat } from '../../common/numbers.ts';
import type { Random } from '../../common/random.ts';
import { capitalised } from '../../common/text.ts';
import { progressOf } from '../../core/profile.ts';
import type { Outcome } from '../../core/result.ts';
import { type Binding, type Context, type Screen, type Step, step, withEffects } from '../../core/screen.ts';
import { body, box, type Frame, rows } from '../../ui/pane.ts';
import type { ErrorRule } from './choices.ts';
import { dealRaceText } from './deal.ts';
import { disqualification, liveWpm, outcomeOf, type RaceDetails, seriesOf } from './figures.ts';
import { kindsIn, type RaceOptions, resolveOptions } from './options.ts';
import { inAscii } from './plain-forms.ts';
import { progressSchema } from './progress.ts';
import { charactersBy, dealRivals, type Rival } from './rivals.ts';
import { COUNTDOWN_MS, finishTime, isCode, labelOf, newRun, typeKeys } from './rules.ts';
import { DISCARD_QUESTION, type Discardable, type Exit, LEAVE, typeEvent, typingKeys, withExits } from './typing.ts';
import { passagePane, passageRows, statusPane, type Train, timedTrackLength, trackPane } from './view.ts';

export interface RaceState extends Discardable {
  /** Negative during the countdown. */
  elapsedMs: number;
  /** The player's best in this mode before this race, in words per minute. */
  best: number | undefined;
  rivals: readonly Rival[];
  /** The track has no lane for the player's best. */
  hidesGhost?: boolean;
  /** What deals another race of this kind. */
  options: RaceOptions;
}

export const ERROR_RULE_TEXT: Record<ErrorRule, string> = {
  fix: 'From a mistake on, what you type shows red and underlined until you delete back to it.',
  skip: 'A space moves on to the next word. A word left wrong earns nothing, and the rest still count.',
  stop: 'A wrong key does not move you on: type the right one. There is nothing to delete.',
};

export function rulesText(errors: ErrorRule = 'fix'): string[] {
  return [
    `Type the text exactly. ${ERROR_RULE_TEXT[errors]} Two computers race you, near your recent speed. The ghost train runs at your best speed in this mode, or at a pace that you set. Leaving discards the race.`,
    'Speed counts correct words with their spaces, five characters to a word; raw speed counts wrong words too. Accuracy counts a mistake even once it is mended. Pastes are ignored.',
  ];
}

function applyKeys(state: RaceState, keys: readonly string[]): Step<RaceState> {
  if (state.elapsedMs < 0) return step(state);
  return step({ ...state, exit: undefined, run: typeKeys(state.run, keys, state.elapsedMs).run });
}

function keys(state: RaceState): Binding<RaceState>[] {
  const { run, options, elapsedMs } = state;
  const skip: Binding<RaceState> = { keys: ['enter'], label: 'start now', run: () => step({ ...state, elapsedMs: 0 }) };
  const another: Exit = { key: 'tab', label: 'new text', solo: true, effect: { type: 'play', game: 'race', options } };
  const typing = elapsedMs < 0 ? [skip] : typingKeys(run, (pressed) => applyKeys(state, pressed));
  // In code, Tab is pressed from habit, and Enter often follows it.
  return withExits(state, typing, isCode(run.raceText) && run.keystrokes.length > 0 ? [LEAVE] : [another, LEAVE]);
}

function lanes({ run, elapsedMs, best, rivals, hidesGhost, options: { pace } }: RaceState): Train[] {
  const ghostWpm = pace || best || 0;
  const { seconds } = run.raceText;
  const length = seconds
    ? timedTrackLength(seconds, Math.max(ghostWpm, best ?? 0, ...rivals.map(({ wpm }) => wpm)))
    : run.target.length;
  const trains: Train[] = [
    { name: 'You', kind: 'own', progress: run.done / length, note: `${Math.round(liveWpm(run, elapsedMs))} wpm` },
    ...rivals.map(
      (rival): Train => ({
        name: rival.character.name,
        kind: 'rival',
        progress: charactersBy(rival, run, elapsedMs) / length,
        note: `${Math.round(rival.wpm)} wpm`,
        manner: elapsedMs <= 0 ? rival.character.manner : undefined,
      }),
    ),
    {
      name: pace ? 'Pace' : 'Best',
      kind: 'ghost',
      progress: (ghostWpm * 5 * elapsedMs) / 60_000 / length,
      note: ghostWpm ? `${Math.round(ghostWpm)} wpm` : 'none yet',
    },
  ];
  return hidesGhost ? trains.slice(0, -1) : trains;
}

/** The text's box is as tall as on the smallest screen, or as its text, so that the status stays near it. */
const LEAST_TEXT_HEIGHT = 12;

function view(state: RaceState, { size, settings }: Context): Frame {
  const { run, elapsedMs } = state;
  const area = body(size);
  const trackHeight = area.height >= 28 && state.rivals.length > 0 ? 10 : 7;
  const textHeight = Math.min(area.height - trackHeight - 3, Math.max(LEAST_TEXT_HEIGHT, passageRows(run, area) + 4));
  const [, track, text, status] = rows(area, ['rest', trackHeight, textHeight, 3, 'rest']);
  return {
    title: `TYPE RACE · ${capitalised(run.raceText.mode)}`,
    panes: [
      trackPane(lanes(state), track, settings.animation ? Math.max(0, Math.floor(elapsedMs / 250)) : undefined),
      passagePane(run, text, labelOf(run.raceText), true),
      state.exit ? box(status, '', [DISCARD_QUESTION]) : statusPane(run, elapsedMs, status),
    ],
  };
}

export const playScreen: Screen<RaceState> = {
  keys,
  view,
  help: ({ run }) => rulesText(run.raceText.errors),
  tickMs({ elapsedMs, run, options }) {
    if (options.clock === 'first-key' && run.keystrokes.length === 0) return undefined;
    return untilNextBeat(elapsedMs, elapsedMs < 0 ? 1000 : 125);
  },
  update: (state, event) =>
    event.type === 'tick'
      ? step({ ...state, elapsedMs: state.elapsedMs + event.ms })
      : typeEvent(state, event, (pressed) => applyKeys(state, pressed)),
};

function dealRace(asked: RaceOptions, random: Random, { profile, library, settings }: Context): Step<RaceState> {
  const known = progressOf(profile, 'race', progressSchema);
  const options = resolveOptions(asked, known);
  const { raceText: dealt, progress } = dealRaceText(options, known, random, library);
  const raceText = settings.ascii ? { ...dealt, text: inAscii(dealt.text) } : dealt;
  const series = seriesOf(raceText.mode, raceText.file);
  const state = {
    rivals: options.rivals ? dealRivals(known, series, random) : [],
    run: newRun(raceText),
    elapsedMs: options.clock === 'first-key' ? 0 : -COUNTDOWN_MS,
    best: known.bests[series],
    options: { ...options, raceText: undefined },
  };
  return progress ? step(state, { type: 'remember', game: 'race', progress }) : step(state);
}

/** If the saved file cannot be read and the command named no kind of race, a built-in passage is dealt. */
export function startRace(asked: RaceOptions, random: Random, context: Context): Step<RaceState> {
  try {
    return dealRace(asked, random, context);
  } catch (error) {
    if (!(error instanceof InputError) || kindsIn(asked).length > 0) throw error;
    const started = dealRace({ ...asked, passage: true }, random, context);
    return withEffects(started, { type: 'notice', text: 'Your own text cannot be read, so here is a passage.' });
  }
}

export function raceOutcomes({ run, elapsedMs }: RaceState): Outcome<RaceDetails>[] | undefined {
  const ms = finishTime(run, elapsedMs);
  return ms === undefined ? undefined : [outcomeOf(run, ms)].filter(({ details }) => !disqualification(details));
}
