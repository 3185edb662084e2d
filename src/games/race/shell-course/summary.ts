import { counted, pad } from '../../../common/text.ts';
import type { Summary } from '../../../core/game.ts';
import type { Context } from '../../../core/screen.ts';
import { arrivalPicture } from '../../../ui/art.ts';
import { bold, type Line, span } from '../../../ui/line.ts';
import type { MenuItem } from '../../../ui/menu.ts';
import { SHELL_CHAPTERS } from '../choices.ts';
import { disqualification } from '../figures.ts';
import { CLOSING_ITEMS, playItem } from '../summary.ts';
import { SHELL_RULES } from './play.ts';
import { passMark, type ShellDetails } from './standing.ts';
import { isUnaided, UNTRIED, type Visit, visitOutcome } from './visit.ts';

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

export function visitSummary(visit: Visit, context: Context): Summary {
  const { details } = visitOutcome(visit);
  const { wpm, accuracy, shell } = details;
  const figures = `${wpm} wpm · ${accuracy}% accuracy · ${counted(shell.tries, 'try', 'tries')} · ${counted(shell.hints, 'hint')}`;
  return {
    title: `TYPE RACE · ${shell.title}`,
    picture: arrivalPicture(context.library, 'plain'),
    headline: [verdict(details), [span(figures, 'dim')]],
    panels: [{ label: 'Your commands', lines: () => commandLines(visit) }],
    next: itemsFor(details),
    help: SHELL_RULES,
    interruptsTyping: true,
  };
}
