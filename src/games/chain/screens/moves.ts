import { editorText, editorWith } from '../../../core/line-editor.ts';
import type { Settings } from '../../../core/profile.ts';
import { type Step, step } from '../../../core/screen.ts';
import { computerTurn } from '../computer.ts';
import { giveUp, playWord, timeOut } from '../rules.ts';
import { type ChainState, type HistoryEntry, seatToPlay } from '../state.ts';
import { atKeyboard, isHumansTurn, type Journey, timeLeftMs } from './journey.ts';
import { say, stopListening } from './voice.ts';
import { linkText, quoted, refusalText } from './wording.ts';

const BEAT_MS = { computer: 700, auto: 900, spoken: 1200 };

export function andThen(first: Step<Journey>, next: (journey: Journey) => Step<Journey>): Step<Journey> {
  const { state, effects = [] } = next(first.state);
  return step(state, ...(first.effects ?? []), ...effects);
}

/** Every move passes through here: it restarts the turn's clock, saves, and speaks the words that no person chose. */
function moved(journey: Journey, chain: ChainState, settings: Settings): Step<Journey> {
  const spokenWord = (entry: HistoryEntry): string[] =>
    entry.kind === 'fresh-word' || (entry.kind === 'played' && chain.seats[entry.seat]?.kind !== 'human')
      ? [entry.word]
      : [];
  const words = chain.history.slice(journey.chain.history.length).flatMap(spokenWord);
  return step(
    { ...journey, chain, turnMs: 0, remark: undefined, offers: undefined },
    { type: 'save' },
    ...words.flatMap((word) => say(journey, word, settings)),
  );
}

function machineMove(journey: Journey, settings: Settings): Step<Journey> {
  const typedAhead = editorText(journey.editor) !== '';
  return moved({ ...journey, typedAhead }, computerTurn(journey.chain, journey.lexicon), settings);
}

/** Cuts the computers' pauses short, up to the next human's turn. With no human left, it makes one move. */
export function hurry(journey: Journey, settings: Settings): Step<Journey> {
  if (journey.chain.outcome || isHumansTurn(journey.chain)) return step(journey);
  const next = machineMove(journey, settings);
  return atKeyboard(journey.chain) === undefined ? next : andThen(next, (after) => hurry(after, settings));
}

function answer(journey: Journey, settings: Settings): Step<Journey> {
  const { chain, lexicon } = journey;
  const typed = editorText(journey.editor);
  const cleared: Journey = { ...journey, editor: editorWith(), typedAhead: false, voiceProblems: [] };
  const refuse = (remark: string): Step<Journey> =>
    step({ ...cleared, remark, offers: typed.trim() ? { words: [typed], heard: false } : undefined });
  const { state, refusal } = playWord(chain, lexicon, typed);
  if (refusal) return refuse(refusalText(refusal, typed, chain));
  const { kind } = state.history[chain.history.length] as HistoryEntry;
  if (kind === 'played' || !journey.typedAhead) return moved(cleared, state, settings);
  const fault = kind === 'repeat' ? 'is used' : `is not for ${linkText(chain.link, chain.lang)}`;
  return refuse(`${quoted(typed)} ${fault}. You typed ahead, so no life is lost.`);
}

/** Enter. Pressed out of turn, it brings the turn round, and then plays whatever was typed. */
export function submit(journey: Journey, settings: Settings): Step<Journey> {
  if (isHumansTurn(journey.chain)) return andThen(stopListening(journey), (now) => answer(now, settings));
  return andThen(hurry(journey, settings), (now) => {
    if (!now.typedAhead) return step(now);
    return isHumansTurn(now.chain) ? answer(now, settings) : step({ ...now, editor: editorWith() });
  });
}

export function resign(journey: Journey, seat: number, settings: Settings): Step<Journey> {
  const cleared = { ...journey, editor: editorWith(), typedAhead: false, givingUp: false };
  return moved(cleared, giveUp(journey.chain, journey.lexicon, seat), settings);
}

/** How long until the game moves by itself; nothing while it waits for a person with no timer running. */
export function dueInMs(journey: Journey): number | undefined {
  const { chain, setup, turnMs, listening, givingUp } = journey;
  if (chain.outcome || listening || givingUp) return undefined;
  const { kind } = seatToPlay(chain);
  return kind === 'human' ? timeLeftMs(journey) : BEAT_MS[setup.voice ? 'spoken' : kind] - turnMs;
}

export function afterTime(journey: Journey, ms: number, settings: Settings): Step<Journey> {
  const due = dueInMs(journey);
  if (due === undefined) return step(journey);
  if (ms < due) return step({ ...journey, turnMs: journey.turnMs + ms });
  if (!isHumansTurn(journey.chain)) return machineMove(journey, settings);
  const chain = timeOut(journey.chain, journey.lexicon);
  // A half-typed word must not cost the next player a life.
  const typedAhead = journey.typedAhead || (chain.turn !== journey.chain.turn && editorText(journey.editor) !== '');
  return moved({ ...journey, typedAhead }, chain, settings);
}
