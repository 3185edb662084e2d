import { withCommas } from '../../common/numbers.ts';
import type { Summary } from '../../core/game.ts';
import type { Context } from '../../core/screen.ts';
import { arrivalPicture } from '../../ui/art.ts';
import { bold } from '../../ui/line.ts';
import { closingItems } from '../../ui/summary.ts';
import { HELP } from './play.ts';
import { outcomeOf, type SoloGame, setupOf } from './rules.ts';
import { breakdownLines, tallyOf } from './score-sheet.ts';
import { titleOf, verdictOf } from './view.ts';

function arrivalOf(share: number): { picture: string; remark: string } {
  if (share === 1) return { picture: 'perfect', remark: 'First class, all the way.' };
  if (share >= 0.6) return { picture: 'good', remark: 'A fine run, and nearly on time.' };
  return { picture: 'poor', remark: share > 0 ? 'Some delays today.' : 'A cow on the line. It happens.' };
}

export function summaryOf(game: SoloGame, { library }: Context): Summary {
  const { details } = outcomeOf(game);
  const { solved, count, extras } = tallyOf(details);
  const { picture, remark } = arrivalOf(solved / count);
  const lastGuess = game.rounds.at(-1)?.guesses.at(-1)?.kind;
  return {
    title: titleOf(game),
    picture: arrivalPicture(library, picture),
    headline: [
      ...(lastGuess === 'right' ? [] : [[verdictOf({ game })]]),
      [
        bold(
          `You solved ${solved} of ${count}${extras > 0 ? `, and ${extras} more` : ''}: ${withCommas(details.points)} points. `,
          'title',
        ),
        remark,
      ],
    ],
    panels: [{ label: 'Your journey', lines: (width) => breakdownLines(details, width) }],
    next: [
      { label: '[N]ext game', effects: [{ type: 'play', game: 'riddles', options: setupOf(game) }] },
      { label: 'B[o]ok', effects: [{ type: 'visit', game: 'riddles', page: 'book' }] },
      ...closingItems('riddles'),
    ],
    help: HELP,
    interruptsTyping: lastGuess === 'wrong',
  };
}
