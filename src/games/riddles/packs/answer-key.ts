// Works out which choices a question's answer names: by their text, their letter or their number.
import { foldCase, quoted } from '../../../common/text.ts';
import type { Question } from './question.ts';

/** The ways in which one answer can be read. Each is a list of indexes of choices, but for `numbers`. */
interface Readings {
  text?: number[];
  letters?: number[];
  /** As written, counted from 0 or from 1. */
  numbers?: number[];
}

const LABEL = /^(?:(?:option|choice|answer)[ _]?)?\(?([a-j]|\d{1,2})[.)]?$/i;
const LEADING_LABEL = /^\(?([a-j])[.):]\s+/i;
const BETWEEN_LABELS = /[,;|&/]|\band\b|(?<=^\w|\W\w) (?=\w\b)/;

const letterIndex = (letter: string): number => letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
const allFound = (indexes: number[]): number[] | undefined => (indexes.includes(-1) ? undefined : indexes);

/** Choices that are written "A) Venus", "B) Mars" lose their letters, as they will be shuffled. */
function withoutLabels(choices: string[]): string[] {
  const isLabelled = (choice: string, index: number): boolean =>
    choice === '' || letterIndex(LEADING_LABEL.exec(choice)?.[1] ?? '?') === index;
  return choices.every(isLabelled) ? choices.map((choice) => choice.replace(LEADING_LABEL, '')) : choices;
}

function indexOfText(text: string, choices: readonly string[]): number {
  if (choices.includes(text)) return choices.indexOf(text);
  const label = LEADING_LABEL.exec(text);
  if (label && choices[letterIndex(label[1] ?? '')] === text.slice(label[0].length)) return letterIndex(label[1] ?? '');
  const alike = choices.filter((choice) => foldCase(choice) === foldCase(text));
  return alike.length === 1 ? choices.indexOf(alike[0] as string) : -1;
}

function readingsOf({ fields: { answer = [] }, answerBy }: Question, choices: readonly string[]): Readings {
  const partedAt = (mark: RegExp): string[] =>
    answer.flatMap((each) => each.split(mark).map((part) => part.trim())).filter(Boolean);
  const byText = (parts: string[]): number[] | undefined =>
    parts.length > 0 ? allFound(parts.map((part) => indexOfText(part, choices))) : undefined;
  const text = byText(answer.filter(Boolean)) ?? byText(partedAt(/[|;\n]/)) ?? byText(partedAt(/,/));
  const labels = partedAt(BETWEEN_LABELS).map((part) => LABEL.exec(part)?.[1] ?? '');
  const areAll = (form: RegExp): boolean =>
    answerBy !== 'text' && labels.length > 0 && labels.every((label) => form.test(label));
  const letters = areAll(/\D/) ? labels.map(letterIndex) : undefined;
  const numbers = areAll(/\d/) ? labels.map(Number) : undefined;
  const places = {
    letters: letters?.every((index) => choices[index]) ? letters : undefined,
    numbers: numbers?.every((number) => number <= choices.length) ? numbers : undefined,
  };
  return answerBy === 'place' && (letters || numbers) ? places : { text, ...places };
}

const hasPlace = ({ letters, numbers }: Readings): boolean => Boolean(letters ?? numbers);

/** What the file's other rows show about an answer that can be read in two ways. */
interface Habits {
  usesTexts: boolean;
  usesPlaces: boolean;
  /** Some answer is 0. */
  countsFrom0: boolean;
  /** Some answer is as high as the number of choices. */
  countsFrom1: boolean;
}

type Keyed = { question: Question; choices: string[]; readings: Readings };

function habitsOf(keyed: readonly Keyed[]): Habits {
  const usesTexts = keyed.some(({ readings }) => readings.text && !hasPlace(readings));
  const usesPlaces = keyed.some(({ readings }) => !readings.text && hasPlace(readings));
  const numbered = keyed.filter(({ readings }) => !readings.text);
  return {
    usesTexts,
    usesPlaces,
    countsFrom0: numbered.some(({ readings }) => readings.numbers?.includes(0)),
    countsFrom1: numbered.some(({ readings, choices }) => readings.numbers?.includes(choices.length)),
  };
}

/** The numbers from which the question may count its choices. */
function firstNumbers({ fields, firstNumber }: Question, { countsFrom0, countsFrom1 }: Habits): number[] {
  const stated = fields.countFrom?.[0];
  if (stated === '0' || stated === '1') return [Number(stated)];
  const signs = [0, 1].filter((first) => firstNumber === first || (first === 0 ? countsFrom0 : countsFrom1));
  return signs.length > 0 ? signs : [0, 1];
}

/** The indexes of the right choices, or why they are not known. */
function rightIndexes({ question, choices, readings }: Keyed, habits: Habits): number[] | string {
  const { text, letters, numbers } = readings;
  const written = `the answer ${quoted(question.fields.answer?.join(', ').slice(0, 200) ?? '')}`;
  const firsts = firstNumbers(question, habits);
  const counted = numbers ? firsts.map((first) => numbers.map((number) => number - first)) : [];
  const places = (letters ? [letters] : counted).filter((indexes) => indexes.every((index) => choices[index]));
  const isOnlyText = places.every((indexes) => `${indexes}` === `${text}`) || (habits.usesTexts && !habits.usesPlaces);
  if (text && isOnlyText) return text;
  if (text && habits.usesTexts === habits.usesPlaces) {
    const instead = letters ? 'number' : 'letter';
    return `${written} may be a choice's text or its place. Give the right choice's ${instead} instead`;
  }
  if (numbers && firsts.length > 1) {
    return `${written} may count from 0 or from 1. Add the field "countFrom" with 0 or 1, or give the right choice's letter or text`;
  }
  return places[0] ?? `${written} is not one of the choices. Give the right choice's letter or text`;
}

/** A question that lists its own choices, as "A) Venus B) Mars", and has a letter for its answer. */
function withChoicesFromText(question: Question): Question {
  const { riddle, answer, choices, wrong } = question.fields;
  if (choices || wrong || !/^[a-j]$/i.test(`${answer}`)) return question;
  const [text = '', ...parts] = (riddle ?? [])
    .join('\n')
    .split(/\s\(?([a-j])\)\s|\n([a-j])\.\s/i)
    .filter((part) => part !== undefined);
  const labels = parts.filter((_, index) => index % 2 === 0);
  if (labels.length < 2 || labels.some((label, index) => letterIndex(label) !== index)) return question;
  const listed = parts.filter((_, index) => index % 2 === 1).map((choice) => choice.trim());
  return { ...question, answerBy: 'place', fields: { ...question.fields, riddle: [text], choices: listed } };
}

function unreadFault({ unread }: Question): string | undefined {
  const names = unread?.slice(0, 4).map((name) => quoted(name, 20));
  return (
    names &&
    `its answer seems to point to a choice in ${names.join(', ')}. Name columns of choices A, B, C, or a list of them "choices"`
  );
}

/** Each question with choices gets, as its `answer`, the texts of the right ones; or else a fault. */
export function withAnswersFound(asRead: readonly Question[]): Question[] {
  const questions = asRead.map(withChoicesFromText);
  const hasUnreadChoices = questions.every(
    ({ fields, unread }) => !fields.answer || (unread && !fields.choices && /^[a-f0-6]$/i.test(`${fields.answer}`)),
  );
  if (hasUnreadChoices) return questions.map((each) => ({ ...each, fault: each.fault ?? unreadFault(each) }));
  const keyed = new Map<Question, Keyed>();
  for (const question of questions) {
    const { fields, fault } = question;
    if (fault || !fields.choices?.some(Boolean) || !fields.answer?.some(Boolean)) continue;
    const choices = withoutLabels(fields.choices);
    keyed.set(question, { question, choices, readings: readingsOf(question, choices) });
  }
  const habits = habitsOf([...keyed.values()]);
  return questions.map((question) => {
    const found = keyed.get(question);
    if (!found) return question;
    const right = rightIndexes(found, habits);
    if (typeof right === 'string') return { ...question, fault: right };
    const { choices } = found;
    return { ...question, fields: { ...question.fields, choices, answer: right.map((index) => choices[index] ?? '') } };
  });
}
