import { counted, pad } from '../../../common/text.ts';
import { type Scene, type Screen, scene, step } from '../../../core/screen.ts';
import { JUST_OPENED, onceSettled, type Settling, settled, settlingWait } from '../../../ui/keys.ts';
import { bold, centred, type Line, span } from '../../../ui/line.ts';
import { type MenuItem, menuKeys, whatNextPane } from '../../../ui/menu.ts';
import { box, centredIn, columns, rows, unboxed, underBanner } from '../../../ui/pane.ts';
import { SHELL_CHAPTERS } from '../choices.ts';
import { disqualification } from '../figures.ts';
import { CLOSING_ITEMS, playItem } from '../summary.ts';
import { SHELL_RULES } from './play.ts';
import { passMark, type ShellDetails } from './standing.ts';
import { isUnaided, UNTRIED, type Visit, visitOutcome } from './visit.ts';

interface Summary {
  visit: Visit;
  details: ShellDetails;
  selected: number;
  settling: Settling;
}

function itemsFor({ shell: { chapter, passed } }: ShellDetails): MenuItem[] {
  const next = chapter < SHELL_CHAPTERS ? [playItem('[N]ext chapter', { chapter: chapter + 1 })] : [];
  const again = playItem('[A]gain', { chapter });
  const list: MenuItem = { label: '[C]hapters', effects: [{ type: 'visit', game: 'race', page: 'shell' }] };
  return [...(passed ? [...next, again] : [again, ...next]), list, ...CLOSING_ITEMS];
}

function verdict(details: ShellDetails): Line {
  const { asked, recalled, unaided, passed } = details.shell;
  const problem = disqualification(details);
  if (problem) return [bold(`✗ ${problem}`, 'bad')];
  if (unaided === asked) return [bold(`★ All ${asked} from memory, without a hint!`, 'good')];
  if (passed) return [bold(`✓ Passed: you recalled ${recalled} of ${asked}.`, 'good')];
  return `You recalled ${recalled} of ${asked}, and ${passMark(asked)} is a pass. A second time round is easier.`;
}

function commandLines({ chapter, answers }: Visit): Line[] {
  return chapter.commands.map(({ command }, index) => {
    const answer = answers[index] ?? UNTRIED;
    const mark = answer.shown ? span('shown', 'bad') : isUnaided(answer) ? span('✓', 'good') : span('hint', 'warn');
    return [{ ...mark, text: pad(mark.text, 6) }, command];
  });
}

const summaryScreen: Screen<Summary> = {
  help: () => SHELL_RULES,
  keys: (state) => onceSettled(state, menuKeys(itemsFor(state.details), state)),
  tickMs: ({ settling }) => settlingWait(settling),
  update: (state, event) => step({ ...state, settling: settled(state.settling, event) }),
  view({ visit, details, selected }, { size }) {
    const { wpm, accuracy, shell } = details;
    const figures = `${wpm} wpm · ${accuracy}% accuracy · ${counted(shell.tries, 'try', 'tries')} · ${counted(shell.hints, 'hint')}`;
    const [banner, rest] = underBanner('Arrived', size);
    const [top, bottom] = rows(centredIn(rest, 80, shell.asked + 5), [3, 'rest']);
    const [commands, next] = columns(bottom, ['rest', 24]);
    return {
      title: `TYPE RACE · ${shell.title}`,
      panes: [
        banner,
        unboxed(top, [centred(verdict(details), top.width), centred([span(figures, 'dim')], top.width)]),
        box(commands, 'Your commands', commandLines(visit)),
        whatNextPane(next, itemsFor(details), selected),
      ],
    };
  },
};

export function visitSummary(visit: Visit): Scene {
  return scene(summaryScreen, { visit, details: visitOutcome(visit).details, selected: 0, settling: JUST_OPENED });
}
