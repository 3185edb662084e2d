import type { Settings } from '../../../core/profile.ts';
import { type Binding, type Step, step } from '../../../core/screen.ts';
import { confirmKeys } from '../../../ui/keys.ts';
import { bold, type Line } from '../../../ui/line.ts';
import { editorWith } from '../../../ui/line-editor.ts';
import type { WordEntry } from '../lexicon.ts';
import { playEntry } from '../rules.ts';
import type { ChainState } from '../state.ts';
import { applyMove } from './moves.ts';
import type { PlayState } from './play-state.ts';
import { quoted, seatName } from './wording.ts';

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
