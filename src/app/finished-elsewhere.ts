import type { GameEntry } from '../core/game.ts';
import { type Scene, type Screen, scene, step } from '../core/screen.ts';
import { paragraph } from '../ui/line.ts';
import { withoutBrackets } from '../ui/menu.ts';
import { box, centredIn } from '../ui/pane.ts';

const WIDTH = 60;

/** It has no letter keys, as it may open while the player is typing the next answer. */
export function finishedElsewhereScene(entry: GameEntry): Scene {
  const text = `This game of ${withoutBrackets(entry.menuLabel)} was finished in another terminal. That result stands, and the moves made here do not count.`;
  const screen: Screen<null> = {
    keys: () => [{ keys: ['enter', 'escape'], label: 'back', run: () => step(null, { type: 'back' }) }],
    help: () => ['Terminals that resume the same suspended game share one result: that of the first to finish.'],
    view(_, { size }) {
      const lines = paragraph(text, WIDTH - 4);
      const rect = centredIn({ x: 0, y: 0, ...size }, WIDTH, lines.length + 2);
      return { title: 'ALREADY ARRIVED', panes: [box(rect, 'Finished elsewhere', lines)] };
    },
  };
  return scene(screen, null);
}
