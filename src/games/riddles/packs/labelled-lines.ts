// Moodle's Aiken, and lines of "Q:" and "A:". The two differ only in whether a question has a label, or choices.

import { plainText } from '../../../common/text.ts';
import type { Findings } from '../../../content/faults.ts';
import { LIST_MARKER } from '../../../content/table.ts';
import { columnName, type Field, fieldCalled, type Question } from './question.ts';

const QUESTION = /^(?:\d+[.)] *)?(?:q|question|riddle) ?\d* ?[:.)]\s*/i;
const ANSWER = /^(?:(?:(?:correct |right )?answer|ans|correct|solution) ?\d*|a\d+) ?[:.)]\s*/i;
const CHOICE = /^\(?([a-j]) ?(?:[:)]\s*|\.\s+)/i;
const LABELLED = /^([a-z]+ ?\d?) ?:\s*(.*)/i;
const ANSWER_ON_SAME_LINE = /\s(?=(?:A|Answer|ANSWER):\s)/;
const OTHER_FIELDS: readonly (Field | undefined)[] = ['name', 'tip1', 'tip2', 'also', 'close', 'grade', 'why', 'exact'];

/** Takes a file's lines, trimmed. */
export function hasLabelledLines(lines: readonly string[]): boolean {
  const asked = lines.filter((line) => QUESTION.test(line));
  const hasLabel = (letter: string): boolean => lines.some((line) => CHOICE.exec(line)?.[1]?.toUpperCase() === letter);
  if (asked.length > 0 && (hasLabel('A') || asked.some((line) => ANSWER_ON_SAME_LINE.test(line)))) return true;
  return lines.some((line) => ANSWER.test(line));
}

export const listsChoices = (sample: string): boolean => /^ *\(?a[.)] .*\n\s*\(?b[.)] /im.test(sample);

interface Draft extends Question {
  isLabelled: boolean;
  /** The field that a line with no label carries on. */
  open: Field;
}

function draftAt(line: number, text: string, isLabelled: boolean): Draft {
  return { position: `line ${line}`, fields: { riddle: [text] }, isLabelled, open: 'riddle' };
}

function add(draft: Draft, field: Field, text: string): void {
  draft.fields[field] ??= [];
  draft.fields[field].push(text);
  draft.open = field;
}

/** Takes a line that has a label of the question's own, and says whether it was one. */
function takeLabelled(draft: Draft, text: string): boolean {
  const { choices = [], answer } = draft.fields;
  const letter = CHOICE.exec(text)?.[1]?.toUpperCase();
  const [, label = '', rest = ''] = LABELLED.exec(text) ?? [];
  const field = fieldCalled(columnName(label));
  if (ANSWER.test(text)) add(draft, 'answer', text.replace(ANSWER, ''));
  else if (letter && !answer && letter === 'ABCDEFGHIJ'[choices.length])
    add(draft, 'choices', text.replace(CHOICE, ''));
  else if (letter === 'A' && label && choices.length > 0) add(draft, 'answer', rest);
  else if (letter && !answer && choices.length > 0) draft.fault = 'its choices are not lettered A, B, C in order';
  else if (field && OTHER_FIELDS.includes(field)) add(draft, field, rest);
  else return false;
  return true;
}

/** Whether a line with no label belongs to the question before it. */
function carriesOn({ open, isLabelled }: Draft, isAfterGap: boolean): boolean {
  if (open === 'riddle') return isLabelled || !isAfterGap;
  return !isAfterGap && (isLabelled || open === 'choices');
}

export function labelledQuestions(text: string, findings: Findings): Question[] {
  const drafts: Draft[] = [];
  let isAfterGap = true;
  for (const [index, whole] of text.split('\n').entries()) {
    const line = plainText(whole).trim();
    for (const part of QUESTION.test(line) ? line.split(ANSWER_ON_SAME_LINE) : line ? [line] : []) {
      const draft = drafts.at(-1);
      if (QUESTION.test(part)) drafts.push(draftAt(index + 1, part.replace(QUESTION, ''), true));
      else if (draft && takeLabelled(draft, part)) continue;
      else if (/^(category|author|topic):|^[-=_*]{3,}$/i.test(part)) continue;
      else if (draft && carriesOn(draft, isAfterGap)) {
        const texts = draft.fields[draft.open] as string[];
        // Code in a question keeps its indentation.
        texts.push(`${texts.pop()}\n${whole.trimEnd()}`);
      } else drafts.push(draftAt(index + 1, part.replace(LIST_MARKER, ''), false));
    }
    isAfterGap = line === '';
  }
  const start = drafts.findIndex(({ open, isLabelled }) => open !== 'riddle' || isLabelled);
  for (const { position } of drafts.slice(0, Math.max(0, start)))
    findings.warnings.push(`${position} is taken for a title.`);
  return drafts.slice(Math.max(0, start)).map(finished);
}

function finished({ position, fields, fault }: Draft): Question {
  const { choices = [], answer = [] } = fields;
  // One "A:" with no "B:" after it is the answer.
  if (choices.length === 1 && !/^[a-j]$/i.test(`${answer}`))
    return { position, fault, fields: { ...fields, choices: [], answer: [...choices, ...answer] } };
  if (choices.length === 0) return { position, fields, fault };
  const missing = answer.length === 0 ? 'no line names its right choice. Add one such as "ANSWER: B"' : undefined;
  const answerBy = answer.every((each) => /^[a-j]$/i.test(each)) ? 'place' : undefined;
  return { position, fields, fault: fault ?? missing, ...(answerBy && { answerBy }) };
}
