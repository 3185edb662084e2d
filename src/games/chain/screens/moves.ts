import type { Settings } from '../../../core/profile.ts';
import { andThen, type Binding, type Step, step } from '../../../core/screen.ts';
import { confirmKeys } from '../../../ui/keys.ts';
import { bold, type Line } from '../../../ui/line.ts';
import { editorText, editorWith } from '../../../ui/line-editor.ts';
import { computerTurn } from '../computer.ts';
import type { WordEntry } from '../lexicon.ts';
import { agreeableEntry, giveUp, playEntry, playWord, timeOut } from '../rules.ts';
import { type ChainState, type HistoryEntry, seatToPlay } from '../state.ts';
import { atKeyboard, isHumansTurn, type PlayState, timeLeftMs } from './play-state.ts';
import { say, stopListening } from './voice.ts';
import { linkText, quoted, rejectionText, seatName } from './wording.ts';

const PAUSE_MS = { computer: 700, auto: 900, spoken: 1200 };

/** Every move passes through here: it restarts the turn's clock, saves, and speaks the words that no person chose. */
function applyMove(play: PlayState, chain: ChainState, settings: Settings): Step<PlayState> {
  const spokenWord = (entry: HistoryEntry): string[] =>
    entry.kind === 'fresh-word' || (entry.kind === 'played' && chain.seats[entry.seat]?.kind !== 'human')
      ? [entry.word]
      : [];
  const words = chain.history.slice(play.chain.history.length).flatMap(spokenWord);
  return step(
    { ...play, chain, turnMs: 0, remark: undefined, suggestions: undefined, unlisted: undefined },
    { type: 'save' },
    ...words.flatMap((word) => say(play, word, settings)),
  );
}

function playComputerMove(play: PlayState, settings: Settings): Step<PlayState> {
  const typedAhead = editorText(play.editor) !== '';
  return applyMove({ ...play, typedAhead }, computerTurn(play.chain, play.lexicon), settings);
}

/** Cuts the computers' pauses short, up to the next human's turn. With no human left, it makes one move. */
export function skipPauses(play: PlayState, settings: Settings): Step<PlayState> {
  if (play.chain.outcome || isHumansTurn(play.chain)) return step(play);
  const next = playComputerMove(play, settings);
  return atKeyboard(play.chain) === undefined ? next : andThen(next, (after) => skipPauses(after, settings));
}

function answer(play: PlayState, settings: Settings): Step<PlayState> {
  const { chain, lexicon } = play;
  const typed = editorText(play.editor);
  const cleared: PlayState = {
    ...play,
    editor: editorWith(),
    typedAhead: false,
    voiceProblems: [],
    unlisted: undefined,
  };
  const refuse = (remark: string, words = [typed], unlisted?: WordEntry): Step<PlayState> =>
    step({ ...cleared, remark, unlisted, suggestions: typed.trim() ? { words, heard: false } : undefined });
  const { state, rejection } = playWord(chain, lexicon, typed);
  if (rejection?.reason === 'unlisted') {
    const nearest = rejection.nearest && !rejection.nearest.broken ? [rejection.nearest.word] : [];
    return refuse(rejectionText(rejection, typed, chain), [...nearest, typed], agreeableEntry(chain, lexicon, typed));
  }
  if (rejection) return refuse(rejectionText(rejection, typed, chain));
  const { kind } = state.history[chain.history.length] as HistoryEntry;
  if (kind === 'played' || !play.typedAhead) return applyMove(cleared, state, settings);
  const reason = kind === 'repeat' ? 'is used' : `is not for ${linkText(chain.link, chain.lang)}`;
  return refuse(`${quoted(typed)} ${reason}. You typed ahead, so no life is lost.`);
}

/** Enter. Pressed out of turn, it plays the computers' turns, and then plays whatever was typed. */
export function submit(play: PlayState, settings: Settings): Step<PlayState> {
  if (isHumansTurn(play.chain)) return andThen(stopListening(play), (now) => answer(now, settings));
  return andThen(skipPauses(play, settings), (now) => {
    if (!now.typedAhead) return step(now);
    return isHumansTurn(now.chain) ? answer(now, settings) : step({ ...now, editor: editorWith() });
  });
}

export function giveUpSeat(play: PlayState, seat: number, settings: Settings): Step<PlayState> {
  const cleared = { ...play, editor: editorWith(), typedAhead: false, givingUp: false };
  return applyMove(cleared, giveUp(play.chain, play.lexicon, seat), settings);
}

/** How long until the game moves by itself; nothing while it waits for a person with no timer running. */
export function dueInMs(play: PlayState): number | undefined {
  const { chain, setup, turnMs, listening, givingUp, agreeing } = play;
  if (chain.outcome || listening || givingUp || agreeing) return undefined;
  const { kind } = seatToPlay(chain);
  return kind === 'human' ? timeLeftMs(play) : PAUSE_MS[setup.voice ? 'spoken' : kind] - turnMs;
}

export function afterTime(play: PlayState, ms: number, settings: Settings): Step<PlayState> {
  const due = dueInMs(play);
  if (due === undefined) return step(play);
  if (ms < due) return step({ ...play, turnMs: play.turnMs + ms });
  if (!isHumansTurn(play.chain)) return playComputerMove(play, settings);
  const chain = timeOut(play.chain, play.lexicon);
  // A half-typed word must not cost the next player a life.
  const typedAhead = play.typedAhead || (chain.turn !== play.chain.turn && editorText(play.editor) !== '');
  return applyMove({ ...play, typedAhead }, chain, settings);
}

/** The other people at the keyboard, whether they are still in or not. */
function otherHumans({ seats, turn }: ChainState): number[] {
  return seats.flatMap(({ kind }, seat) => (kind === 'human' && seat !== turn ? seat : []));
}

export function canAskOthers({ chain, unlisted }: PlayState): boolean {
  return unlisted !== undefined && otherHumans(chain).length > 0;
}

export function askOthersKeys(play: PlayState): Binding<PlayState>[] {
  return canAskOthers(play)
    ? [{ keys: ['f3'], label: 'allow it', run: () => step({ ...play, agreeing: play.unlisted }) }]
    : [];
}

export function agreementKeys(play: PlayState, entry: WordEntry, settings: Settings): Binding<PlayState>[] {
  const answered = { ...play, agreeing: undefined, unlisted: undefined };
  const allow = (): Step<PlayState> =>
    applyMove(
      { ...answered, editor: editorWith() },
      playEntry(play.chain, play.lexicon, entry, { agreed: true }),
      settings,
    );
  const remark = `${quoted(entry.word)} was not allowed. No life lost: try another.`;
  return confirmKeys(
    { label: 'allow it', run: allow },
    { label: 'refuse it', run: () => step({ ...answered, remark }) },
  );
}

export function agreementLines(chain: ChainState, { word }: WordEntry): Line[] {
  const names = otherHumans(chain).map((seat) => seatName(chain, seat));
  return [
    [bold(`${names.length > 1 ? 'Everyone' : names[0]}, do you allow ${quoted(word)}?`, 'warn')],
    'Enter allows it, for no points. Esc refuses it.',
  ];
}
