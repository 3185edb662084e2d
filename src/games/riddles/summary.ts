import { underBanner } from '../../core/banner.ts';
import { bold, centred } from '../../core/line.ts';
import { type MenuItem, menuKeys, whatNextPane } from '../../core/menu.ts';
import { box, columns, inner, rows, unboxed } from '../../core/pane.ts';
import type { Screen } from '../../core/screen.ts';
import { capitalised } from '../../core/text.ts';
import { breakdownLines } from './breakdown.ts';
import { RULES } from './play.ts';
import { outcomeOf, type Quiz } from './rules.ts';
import { verdictOf } from './verdict.ts';

interface Summary {
  quiz: Quiz;
  selected: number;
}

function itemsFor({ mode, pack }: Quiz): MenuItem[] {
  return [
    { label: '[S]cores', effects: [{ type: 'open', page: 'scores', game: 'riddles' }] },
    { label: 'A[n]other game', effects: [{ type: 'play', game: 'riddles', options: { mode, pack } }] },
    { label: '[B]ack', effects: [{ type: 'back' }] },
  ];
}

function remark(share: number): string {
  if (share === 1) return 'First class, all the way.';
  if (share >= 0.6) return 'A fine run, and nearly on time.';
  return share > 0 ? 'Some delays on the line today.' : 'Leaves on the line. It happens to the best engines.';
}

export const summaryScreen: Screen<Summary> = {
  help: () => RULES,
  keys: (state) => menuKeys(itemsFor(state.quiz), state),
  view({ quiz, selected }, { size }) {
    const [banner, rest] = underBanner('Terminus', size);
    const [top, bottom] = rows(rest, [4, 'rest']);
    const [left, right] = columns(bottom, ['rest', 22]);
    const { score, details } = outcomeOf(quiz);
    const verdict = verdictOf(quiz);
    const solved = [
      bold(`You solved ${score} of ${quiz.rounds.length}. `, 'title'),
      remark(score / quiz.rounds.length),
    ];
    return {
      title: `RIDDLES · ${capitalised(quiz.mode)}`,
      panes: [
        banner,
        unboxed(top, [centred([bold(verdict.text, verdict.tone)], top.width), '', centred(solved, top.width)]),
        box(left, 'Your journey', ['', ...breakdownLines(details, inner(left).width)]),
        whatNextPane(right, itemsFor(quiz), selected),
      ],
    };
  },
};
