import { capitalised, wrap } from '../../common/text.ts';
import type { Summary } from '../../core/game.ts';
import type { Context } from '../../core/screen.ts';
import { bold, span } from '../../ui/line.ts';
import { artPicture, closingItems } from '../../ui/summary.ts';
import { HELP } from './play.ts';
import { lastExplanation, outcomeOf, type SoloGame, scoreOf, setupOf, verdictOf } from './rules.ts';
import { breakdownLines } from './score-sheet.ts';

function remark(share: number): string {
  if (share === 1) return 'First class, all the way.';
  if (share >= 0.6) return 'A fine run, and nearly on time.';
  return share > 0 ? 'Some delays on the line today.' : 'Leaves on the line. It happens to the best engines.';
}

export function summaryOf(game: SoloGame, context: Context): Summary {
  const score = scoreOf(game);
  const verdict = verdictOf(game);
  const why = lastExplanation(game);
  const whyLines = why ? wrap(why, 76).slice(0, 2) : [];
  return {
    title: `RIDDLES · ${capitalised(game.mode)}`,
    picture: artPicture(context),
    headline: [
      [bold(verdict.text, verdict.tone)],
      ...whyLines.map((line) => [span(line, 'dim')]),
      '',
      [bold(`You solved ${score} of ${game.rounds.length}. `, 'title'), remark(score / game.rounds.length)],
    ],
    panels: [{ label: 'Your journey', lines: (width) => breakdownLines(outcomeOf(game).details, width) }],
    next: [
      { label: '[N]ext game', effects: [{ type: 'play', game: 'riddles', options: setupOf(game) }] },
      { label: 'B[o]ok', effects: [{ type: 'visit', game: 'riddles', page: 'book' }] },
      ...closingItems('riddles'),
    ],
    help: HELP,
    interruptsTyping: game.rounds.at(-1)?.guesses.at(-1)?.kind !== 'skip',
  };
}
