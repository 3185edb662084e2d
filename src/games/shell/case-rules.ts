// Playing a case: its clues, what each thing costs, and the accusation.
import { foldCase, plainText, truncate } from '../../common/text.ts';
import type { Outcome } from '../../core/result.ts';
import { type Context, type Step, step } from '../../core/screen.ts';
import { CASE_FILE, type Case, type Level } from './case.ts';
import type { Row } from './job.ts';
import type { ShellDetails } from './progress.ts';
import type { CaseWork, ShellState } from './state.ts';
import { type Ended, newTerminal, remarkRows, request, widthIn } from './terminal.ts';

type CaseState = ShellState<CaseWork>;

/** In commands. */
export const COSTS = { hint: 2, wrongName: 5 };
const WRONG_NAMES_ALLOWED = 1;
const POINTS_AT_PAR = 200;
const BEST_SHARE = 1.5;

export function startCase(level: Level, seed: string, { now }: Context): Step<CaseState> {
  const { state: terminal, effects } = request(newTerminal([]), { kind: 'deal', seed, level, now });
  return { state: { work: { kind: 'case', level, seed, wrongNames: [] }, terminal, commands: 0, hints: 0 }, effects };
}

export const clueLines = ({ steps }: Case): string[] => steps.map(({ clue }, index) => `${index + 1}. ${clue}`);

export const hintLines = ({ steps }: Case): string[] =>
  steps.map(({ hint }, index) => `Hint for clue ${index + 1}: ${hint}`);

export function clueRows(dealt: Case, context: Context): Row[] {
  return clueLines(dealt).flatMap((line) => remarkRows(line, widthIn(context), 'accent'));
}

export const CASE_ADVICE = `Each clue names a folder. F3 shows them again for nothing, and ${CASE_FILE} holds them too. A pipeline is one command.`;

export function commandsCharged({ work, commands, hints }: CaseState): number {
  return commands + hints * COSTS.hint + work.wrongNames.length * COSTS.wrongName;
}

export function caseOutcome(state: CaseState): Outcome<ShellDetails> {
  const { level, ending, case: { title = '', par = 0 } = {} } = state.work;
  const [solved, commands] = [ending === 'solved', commandsCharged(state)];
  const score = solved ? Math.round(POINTS_AT_PAR * level * Math.min(BEST_SHARE, par / commands)) : 0;
  return { mode: `case ${level}`, score, details: { title, solved, commands, hints: state.hints, level, par } };
}

function accusing(state: CaseState, given: string): CaseState {
  const { work } = state;
  if (!work.case || work.ending) return state;
  const name = work.case.suspects.find((each) => foldCase(each) === foldCase(given.replace(/^.*\/|\.txt$/g, '')));
  if (name === work.case.culprit) return { ...state, work: { ...work, ending: 'solved' }, isOver: true };
  if (!name) {
    const text = `Nobody here is called ${truncate(plainText(given), 24)}. The suspects are in the folder people.`;
    return { ...state, remark: { text, tone: 'warn' } };
  }
  const wrongNames = [...work.wrongNames, name];
  if (wrongNames.length > WRONG_NAMES_ALLOWED)
    return { ...state, work: { ...work, wrongNames, ending: 'lost' }, isOver: true };
  const text = `✗ ${name} has an alibi, and a solicitor. That costs ${COSTS.wrongName} commands, and one more wrong name loses the case.`;
  return { ...state, work: { ...work, wrongNames }, remark: { text, tone: 'bad' } };
}

export function afterCaseLine(state: CaseState, { reply }: Ended): Step<CaseState> {
  return step((reply.accused ?? []).reduce(accusing, state));
}

export function withCaseHint(state: CaseState): Step<CaseState> {
  const text = state.work.case && hintLines(state.work.case)[state.hints];
  if (!text) return step(state, { type: 'notice', text: 'There are no more hints. F3 shows those that you have had.' });
  const remark = { text, tone: 'plain' } as const;
  return step({ ...state, hints: state.hints + 1, remark }, { type: 'save' });
}

export const givenUp = (state: CaseState): CaseState => ({
  ...state,
  work: { ...state.work, ending: 'lost' },
  isOver: true,
});
