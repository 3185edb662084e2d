import type { GameEntry } from '../../core/game.ts';
import type { Editor } from '../../ui/line-editor.ts';

export interface StationState {
  games: readonly GameEntry[];
  elapsedMs: number;
  /** The opening animation is playing, and the menu is not shown yet. */
  inIntro: boolean;
  selected: number;
  /** The name, on a first run. */
  editor: Editor;
}
