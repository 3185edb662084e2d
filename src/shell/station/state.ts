import type { GameEntry } from '../../core/game.ts';
import type { Editor } from '../../core/line-editor.ts';
import type { StationArt } from './art.ts';

export interface StationState {
  games: readonly GameEntry[];
  art: StationArt;
  elapsedMs: number;
  /** The opening animation is playing, and the menu is not shown yet. */
  inIntro: boolean;
  selected: number;
  /** The name, on a first run. */
  editor: Editor;
}
