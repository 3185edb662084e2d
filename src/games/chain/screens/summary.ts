import { counted } from '../../../common/text.ts';
import { type Scene, type Screen, scene, step } from '../../../core/screen.ts';
import { JUST_OPENED, onceSettled, SETTLED, type Settling, settled, settlingWait } from '../../../ui/keys.ts';
import { bold, centred, type Line, paragraph, span } from '../../../ui/line.ts';
import { type MenuItem, menuKeys, whatNextPane } from '../../../ui/menu.ts';
import { box, columns, inner, rows, unboxed, underBanner } from '../../../ui/pane.ts';
import { wouldHaveWorked } from '../answers.ts';
import { chainWords } from '../state.ts';
import { seatLines, TRAIN_HEIGHT, trainLines } from './board.ts';
import { titleOf } from './play.ts';
import type { PlayState } from './play-state.ts';
import { chainHelp, endingText, linkText, newsLines } from './wording.ts';

interface Summary {
  play: PlayState;
  selected: number;
  /** The game ended while someone was typing: the rest of their word must not choose from the menu. */
  settling: Settling;
}

function itemsFor({ setup }: PlayState): MenuItem[] {
  return [
    { label: '[N]ext game', effects: [{ type: 'play', game: 'chain', options: { ...setup, first: undefined } }] },
    { label: '[S]cores', effects: [{ type: 'open', page: 'scores', game: 'chain' }] },
    { label: '[B]ack', effects: [{ type: 'back' }] },
  ];
}

function missedLines({ chain, lexicon }: PlayState, width: number): Line[] {
  const link = linkText(chain.link, chain.lang);
  const words = wouldHaveWorked(chain, lexicon);
  if (words.length === 0) return paragraph(`Nothing: no familiar word was left for ${link}.`, width, 'dim');
  return words.map((word) => [span(word, 'accent')]);
}

const summaryScreen: Screen<Summary> = {
  help: ({ play }) => chainHelp(play.chain.rules),
  keys: (summary) => onceSettled(summary, menuKeys(itemsFor(summary.play), summary)),
  tickMs: ({ settling }) => settlingWait(settling),
  update: (summary, event) => step({ ...summary, settling: settled(summary.settling, event) }),
  view({ play, selected }, { size }) {
    const { chain } = play;
    const [banner, rest] = underBanner('Terminus', size);
    const [top, track, bottom] = rows(rest, [4, TRAIN_HEIGHT + 1, 'rest']);
    const [left, middle, right] = columns(bottom, [Math.floor(size.width * 0.4), 'rest', 21]);
    const { headline, reason } = endingText(chain);
    const ending: Line[] = [[bold(`${headline} `, 'title'), reason], ...newsLines(chain)];
    return {
      title: titleOf(play),
      panes: [
        banner,
        unboxed(
          top,
          ending.map((line) => centred(line, top.width)),
        ),
        unboxed({ ...track, x: 2, width: track.width - 4 }, trainLines(chain, track.width - 4)),
        box(left, `Points · ${counted(chainWords(chain).length, 'word')}`, seatLines(chain, inner(left).width)),
        box(middle, 'Would have worked', missedLines(play, inner(middle).width)),
        whatNextPane(right, itemsFor(play), selected),
      ],
    };
  },
};

export function summaryScene(play: PlayState): Scene {
  const gaveUp = play.chain.history.at(-1)?.kind === 'gave-up';
  return scene(summaryScreen, { play, selected: 0, settling: gaveUp ? SETTLED : JUST_OPENED });
}
