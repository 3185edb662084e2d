import { counted } from '../../../common/text.ts';
import type { Summary } from '../../../core/game.ts';
import { partingLines } from '../../../ui/computers.ts';
import { bold, type Line, paragraph, span } from '../../../ui/line.ts';
import { centredIn, unboxed } from '../../../ui/pane.ts';
import { closingItems } from '../../../ui/summary.ts';
import { wouldHaveWorked } from '../answers.ts';
import { chainWords } from '../state.ts';
import { seatLines, TRAIN_HEIGHT, trainLines } from './board.ts';
import { titleOf } from './play.ts';
import type { PlayState } from './play-state.ts';
import { chainHelp, endingText, linkText, newsLines } from './wording.ts';

function missedLines({ chain, lexicon }: PlayState, width: number): Line[] {
  const link = linkText(chain.link, chain.lang);
  const words = wouldHaveWorked(chain, lexicon);
  if (words.length === 0) return paragraph(`Nothing: no familiar word was left for ${link}.`, width, 'dim');
  return words.map((word) => [span(word, 'accent')]);
}

export function summaryOf(play: PlayState): Summary {
  const { chain, setup } = play;
  const { headline, reason } = endingText(chain);
  const computer = chain.seats.findIndex(({ kind }) => kind === 'computer');
  return {
    title: titleOf(play),
    picture: {
      height: TRAIN_HEIGHT,
      draw: (rect) => unboxed(centredIn(rect, rect.width - 4, rect.height), trainLines(chain, rect.width - 4)),
    },
    headline: [
      [bold(`${headline} `, 'title'), reason],
      ...newsLines(chain),
      ...partingLines(chain.seats[computer]?.name, chain.outcome?.winners.includes(computer) ?? false),
    ],
    panels: [
      { label: `Points · ${counted(chainWords(chain).length, 'word')}`, lines: (width) => seatLines(chain, width) },
      { label: 'Would have worked', width: 27, lines: (width) => missedLines(play, width) },
    ],
    next: [
      { label: '[N]ext game', effects: [{ type: 'play', game: 'chain', options: { ...setup, first: undefined } }] },
      ...closingItems('chain'),
    ],
    help: chainHelp(chain.rules),
    interruptsTyping: chain.history.at(-1)?.kind !== 'gave-up',
  };
}
