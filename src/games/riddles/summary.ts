import { clamp } from '../../common/numbers.ts';
import { capitalised } from '../../common/text.ts';
import { type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import { JUST_OPENED, onceSettled, SETTLED, type Settling, settled, settlingWait } from '../../ui/keys.ts';
import { bold, centred, type Line, paragraph } from '../../ui/line.ts';
import { type MenuItem, menuKeys, whatNextPane } from '../../ui/menu.ts';
import {
  columns,
  inner,
  lastTop,
  type Pane,
  type Rect,
  rows,
  type Size,
  scrolledBox,
  unboxed,
  underBanner,
} from '../../ui/pane.ts';
import { breakdownLines } from './breakdown.ts';
import { RULES } from './play.ts';
import { outcomeOf, type Quiz, scoreOf, setupOf } from './rules.ts';
import { lastExplanation, verdictOf } from './verdict.ts';

interface Summary {
  quiz: Quiz;
  selected: number;
  /** The first line shown of a list too long for its pane. */
  top: number;
  settling: Settling;
}

function itemsFor(quiz: Quiz): MenuItem[] {
  return [
    { label: '[N]ext game', effects: [{ type: 'play', game: 'riddles', options: setupOf(quiz) }] },
    { label: 'B[o]ok', effects: [{ type: 'visit', game: 'riddles', page: 'book' }] },
    { label: '[S]cores', effects: [{ type: 'open', page: 'scores', game: 'riddles' }] },
    { label: '[B]ack', effects: [{ type: 'back' }] },
  ];
}

function remark(share: number): string {
  if (share === 1) return 'First class, all the way.';
  if (share >= 0.6) return 'A fine run, and nearly on time.';
  return share > 0 ? 'Some delays on the line today.' : 'Leaves on the line. It happens to the best engines.';
}

function layout(quiz: Quiz, size: Size): { banner: Pane; heading: Rect; list: Rect; menu: Rect; lines: Line[] } {
  const [banner, rest] = underBanner('Terminus', size);
  const [heading, bottom] = rows(rest, [5, 'rest']);
  const [list, menu] = columns(bottom, ['rest', 22]);
  return { banner, heading, list, menu, lines: ['', ...breakdownLines(outcomeOf(quiz).details, inner(list).width)] };
}

const summaryScreen: Screen<Summary> = {
  help: () => RULES,
  tickMs: ({ settling }) => settlingWait(settling),
  update: (state, event) => step({ ...state, settling: settled(state.settling, event) }),
  keys(state, { size }) {
    const { list, lines } = layout(state.quiz, size);
    const last = lastTop(lines, list);
    const run = (key: string): Step<Summary> =>
      step({ ...state, top: clamp(state.top + inner(list).height * (key === 'pageup' ? -1 : 1), 0, last) });
    const paging = last > 0 ? [{ keys: ['pagedown', 'pageup'], label: 'more riddles', run }] : [];
    return onceSettled(state, [...menuKeys(itemsFor(state.quiz), state), ...paging]);
  },
  view({ quiz, selected, top }, { size }) {
    const { banner, heading, list, menu, lines } = layout(quiz, size);
    const score = scoreOf(quiz);
    const verdict = verdictOf(quiz);
    const why = lastExplanation(quiz);
    const whyLines = why ? paragraph(why, heading.width - 4, 'dim').slice(0, 2) : [];
    const solved = [
      bold(`You solved ${score} of ${quiz.rounds.length}. `, 'title'),
      remark(score / quiz.rounds.length),
    ];
    const headingLines = [[bold(verdict.text, verdict.tone)], ...whyLines, '', solved];
    return {
      title: `RIDDLES · ${capitalised(quiz.mode)}`,
      panes: [
        banner,
        unboxed(
          heading,
          headingLines.map((line) => centred(line, heading.width)),
        ),
        scrolledBox(list, 'Your journey', lines, top),
        whatNextPane(menu, itemsFor(quiz), selected),
      ],
    };
  },
};

export function summaryScene(quiz: Quiz): Scene {
  const wasTyping = quiz.rounds.at(-1)?.guesses.at(-1)?.kind !== 'skip';
  return scene(summaryScreen, { quiz, selected: 0, top: 0, settling: wasTyping ? JUST_OPENED : SETTLED });
}
