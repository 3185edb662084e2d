import { underBanner } from '../../../core/banner.ts';
import { bold, centred, type Line, paragraph, span } from '../../../core/line.ts';
import { editorText } from '../../../core/line-editor.ts';
import { type MenuItem, menuKeys, whatNextPane } from '../../../core/menu.ts';
import { box, columns, inner, rows, unboxed } from '../../../core/pane.ts';
import { type Scene, type Screen, scene, step } from '../../../core/screen.ts';
import { JUST_OPENED, onceSettled, SETTLED, type Settling, settled, settlingWait } from '../../../core/settling.ts';
import { counted } from '../../../core/text.ts';
import { wouldHaveWorked } from '../answers.ts';
import { chainWords } from '../state.ts';
import { seatLines } from './board.ts';
import { chainHelp } from './help.ts';
import type { Journey } from './journey.ts';
import { titleOf } from './play.ts';
import { TRAIN_HEIGHT, trainLines } from './train.ts';
import { endingText, linkText, newsLines } from './wording.ts';

interface Summary {
  journey: Journey;
  selected: number;
  /** The game ended under someone's fingers: the rest of their word must not work the menu. */
  settling: Settling;
}

function itemsFor({ setup }: Journey): MenuItem[] {
  return [
    { label: 'A[n]other game', effects: [{ type: 'play', game: 'chain', options: { ...setup, first: undefined } }] },
    { label: '[S]cores', effects: [{ type: 'open', page: 'scores', game: 'chain' }] },
    { label: '[B]ack', effects: [{ type: 'back' }] },
  ];
}

function missedLines({ chain, lexicon }: Journey, width: number): Line[] {
  const link = linkText(chain.link, chain.lang);
  const words = wouldHaveWorked(chain, lexicon);
  if (words.length === 0) return paragraph(`Nothing: no familiar word was left for ${link}.`, width, 'dim');
  return words.map((word) => [span(word, 'accent')]);
}

const summaryScreen: Screen<Summary> = {
  help: ({ journey }) => chainHelp(journey.chain.rules),
  keys: (summary) => onceSettled(summary, menuKeys(itemsFor(summary.journey), summary)),
  tickMs: ({ settling }) => settlingWait(settling),
  update: (summary, event) => step({ ...summary, settling: settled(summary.settling, event) }),
  view({ journey, selected }, { size }) {
    const { chain } = journey;
    const [banner, rest] = underBanner('Terminus', size);
    const [top, track, bottom] = rows(rest, [4, TRAIN_HEIGHT + 1, 'rest']);
    const [left, middle, right] = columns(bottom, [Math.floor(size.width * 0.4), 'rest', 21]);
    const { headline, reason } = endingText(chain);
    const ending: Line[] = [[bold(`${headline} `, 'title'), reason], ...newsLines(chain)];
    return {
      title: titleOf(journey),
      panes: [
        banner,
        unboxed(
          top,
          ending.map((line) => centred(line, top.width)),
        ),
        unboxed({ ...track, x: 2, width: track.width - 4 }, trainLines(chain, track.width - 4)),
        box(left, `Points · ${counted(chainWords(chain).length, 'word')}`, seatLines(chain, inner(left).width)),
        box(middle, 'Would have worked', missedLines(journey, inner(middle).width)),
        whatNextPane(right, itemsFor(journey), selected),
      ],
    };
  },
};

export function summaryScene(journey: Journey): Scene {
  return scene(summaryScreen, {
    journey,
    selected: 0,
    settling: editorText(journey.editor) ? JUST_OPENED : SETTLED,
  });
}
