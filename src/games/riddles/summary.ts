import { capitalised, wrap } from '../../common/text.ts';
import type { Context } from '../../core/screen.ts';
import type { Summary } from '../../core/summary.ts';
import { bold, span } from '../../ui/line.ts';
import { artPicture, closingItems } from '../../ui/summary.ts';
import { breakdownLines } from './breakdown.ts';
import { RULES } from './play.ts';
import { outcomeOf, type Quiz, scoreOf, setupOf } from './rules.ts';
import { lastExplanation, verdictOf } from './verdict.ts';

function remark(share: number): string {
  if (share === 1) return 'First class, all the way.';
  if (share >= 0.6) return 'A fine run, and nearly on time.';
  return share > 0 ? 'Some delays on the line today.' : 'Leaves on the line. It happens to the best engines.';
}

export function summaryOf(quiz: Quiz, context: Context): Summary {
  const score = scoreOf(quiz);
  const verdict = verdictOf(quiz);
  const why = lastExplanation(quiz);
  const whyLines = why ? wrap(why, 76).slice(0, 2) : [];
  return {
    title: `RIDDLES · ${capitalised(quiz.mode)}`,
    picture: artPicture(context),
    headline: [
      [bold(verdict.text, verdict.tone)],
      ...whyLines.map((line) => [span(line, 'dim')]),
      '',
      [bold(`You solved ${score} of ${quiz.rounds.length}. `, 'title'), remark(score / quiz.rounds.length)],
    ],
    panels: [{ label: 'Your journey', lines: (width) => breakdownLines(outcomeOf(quiz).details, width) }],
    next: [
      { label: '[N]ext game', effects: [{ type: 'play', game: 'riddles', options: setupOf(quiz) }] },
      { label: 'B[o]ok', effects: [{ type: 'visit', game: 'riddles', page: 'book' }] },
      ...closingItems('riddles'),
    ],
    help: RULES,
    interruptsTyping: quiz.rounds.at(-1)?.guesses.at(-1)?.kind !== 'skip',
  };
}
