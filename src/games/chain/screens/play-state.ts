import { type Editor, editorWith } from '../../../ui/line-editor.ts';
import type { Lexicon, WordEntry } from '../lexicon.ts';
import type { Companion, LocalSetup } from '../setup.ts';
import { type ChainState, seatsStillIn, seatToPlay } from '../state.ts';

/** What a suspended game keeps. */
export interface GameInProgress {
  chain: ChainState;
  lexicon: Lexicon;
  setup: LocalSetup;
  /** By seat. */
  companions: (Companion | null)[];
  /** How long this turn has lasted. */
  turnMs: number;
}

/** A game on screen. */
export interface PlayState extends GameInProgress {
  editor: Editor;
  /** The input was begun before the link was known, so it cannot cost a life. */
  typedAhead: boolean;
  /** Why the last word typed was not played. */
  remark?: string;
  /** What the arrows put in the input: the recogniser's guesses, or the nearest word and the refused one. */
  suggestions?: { words: readonly string[]; heard: boolean };
  /** The last try, if the list lacks it and it could otherwise be played. */
  unlisted?: WordEntry;
  /** The word that the other players are being asked to allow. */
  agreeing?: WordEntry;
  givingUp: boolean;
  listening: boolean;
  /** The id of the latest request to listen. */
  listened: number;
  /** What voice lacks, shown until a person's next try. */
  voiceProblems: readonly string[];
  /** Speaking has failed, and is not tried again. */
  mute: boolean;
}

export function playStateFrom(saved: GameInProgress): PlayState {
  const voice = { listening: false, listened: 0, voiceProblems: [], mute: false };
  return { ...saved, ...voice, editor: editorWith(), typedAhead: false, givingUp: false };
}

export function isHumansTurn(chain: ChainState): boolean {
  return !chain.outcome && seatToPlay(chain).kind === 'human';
}

/** The human who plays now or next, and so has the keyboard. */
export function atKeyboard(chain: ChainState): number | undefined {
  const humans = seatsStillIn(chain).filter((seat) => chain.seats[seat]?.kind === 'human');
  return humans.find((seat) => seat >= chain.turn) ?? humans[0];
}

export function timeLeftMs({ chain, turnMs }: PlayState): number | undefined {
  return chain.rules.timer > 0 && isHumansTurn(chain) ? chain.rules.timer * 1000 - turnMs : undefined;
}
